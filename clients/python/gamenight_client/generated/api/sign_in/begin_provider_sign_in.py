from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.new_provider_redirect import NewProviderRedirect
from ...models.problem import Problem
from ...models.provider_redirect import ProviderRedirect
from ...types import Response


def _get_kwargs(
    *,
    body: NewProviderRedirect,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/sign-in/provider/redirect",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | ProviderRedirect:
    if response.status_code == 200:
        response_200 = ProviderRedirect.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | ProviderRedirect]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: NewProviderRedirect,
) -> Response[Problem | ProviderRedirect]:
    """Begin a sign-in through the OpenID Connect provider

     Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and
    a `state`.

    Args:
        body (NewProviderRedirect): Where the provider is to send the browser back to.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | ProviderRedirect]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: NewProviderRedirect,
) -> Problem | ProviderRedirect | None:
    """Begin a sign-in through the OpenID Connect provider

     Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and
    a `state`.

    Args:
        body (NewProviderRedirect): Where the provider is to send the browser back to.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | ProviderRedirect
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: NewProviderRedirect,
) -> Response[Problem | ProviderRedirect]:
    """Begin a sign-in through the OpenID Connect provider

     Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and
    a `state`.

    Args:
        body (NewProviderRedirect): Where the provider is to send the browser back to.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | ProviderRedirect]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: NewProviderRedirect,
) -> Problem | ProviderRedirect | None:
    """Begin a sign-in through the OpenID Connect provider

     Keep the `secret`, and send the browser to `url`. It comes back to `redirect_uri` with a `code` and
    a `state`.

    Args:
        body (NewProviderRedirect): Where the provider is to send the browser back to.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | ProviderRedirect
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
