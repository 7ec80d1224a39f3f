from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.provider_sign_in import ProviderSignIn
from ...models.signed_in import SignedIn
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    body: ProviderSignIn,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/sign-in/provider",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | SignedIn:
    if response.status_code == 201:
        response_201 = SignedIn.from_dict(response.json())

        return response_201

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Problem | SignedIn]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: ProviderSignIn,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | SignedIn]:
    """Finish a sign-in through the OpenID Connect provider

     If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same
    request then works
    with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.

    Args:
        idempotency_key (str | Unset):
        body (ProviderSignIn): The provider's answer, and what a new player needs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | SignedIn]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: ProviderSignIn,
    idempotency_key: str | Unset = UNSET,
) -> Problem | SignedIn | None:
    """Finish a sign-in through the OpenID Connect provider

     If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same
    request then works
    with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.

    Args:
        idempotency_key (str | Unset):
        body (ProviderSignIn): The provider's answer, and what a new player needs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | SignedIn
    """

    return sync_detailed(
        client=client,
        body=body,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: ProviderSignIn,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | SignedIn]:
    """Finish a sign-in through the OpenID Connect provider

     If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same
    request then works
    with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.

    Args:
        idempotency_key (str | Unset):
        body (ProviderSignIn): The provider's answer, and what a new player needs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | SignedIn]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: ProviderSignIn,
    idempotency_key: str | Unset = UNSET,
) -> Problem | SignedIn | None:
    """Finish a sign-in through the OpenID Connect provider

     If no player is linked to the identity, the answer is `name_needed`. For ten minutes the same
    request then works
    with a `name`, which signs up, or at `PUT /v1/account/identity`, which links an existing player.

    Args:
        idempotency_key (str | Unset):
        body (ProviderSignIn): The provider's answer, and what a new player needs.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | SignedIn
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            idempotency_key=idempotency_key,
        )
    ).parsed
