from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.login_outcome import LoginOutcome
from ...models.login_secret import LoginSecret
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    code: str,
    *,
    body: LoginSecret,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/logins/{code}/token".format(
            code=quote(str(code), safe=""),
        ),
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> LoginOutcome | Problem:
    if response.status_code == 200:
        response_200 = LoginOutcome.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[LoginOutcome | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    code: str,
    *,
    client: AuthenticatedClient | Client,
    body: LoginSecret,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[LoginOutcome | Problem]:
    """Collect the token of an approved login

     It is given once. A login that was refused or has expired is 404.

    Args:
        code (str):
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (LoginSecret): The proof that this is the terminal that asked.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LoginOutcome | Problem]
    """

    kwargs = _get_kwargs(
        code=code,
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    code: str,
    *,
    client: AuthenticatedClient | Client,
    body: LoginSecret,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> LoginOutcome | Problem | None:
    """Collect the token of an approved login

     It is given once. A login that was refused or has expired is 404.

    Args:
        code (str):
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (LoginSecret): The proof that this is the terminal that asked.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LoginOutcome | Problem
    """

    return sync_detailed(
        code=code,
        client=client,
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    code: str,
    *,
    client: AuthenticatedClient | Client,
    body: LoginSecret,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[LoginOutcome | Problem]:
    """Collect the token of an approved login

     It is given once. A login that was refused or has expired is 404.

    Args:
        code (str):
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (LoginSecret): The proof that this is the terminal that asked.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LoginOutcome | Problem]
    """

    kwargs = _get_kwargs(
        code=code,
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    code: str,
    *,
    client: AuthenticatedClient | Client,
    body: LoginSecret,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> LoginOutcome | Problem | None:
    """Collect the token of an approved login

     It is given once. A login that was refused or has expired is 404.

    Args:
        code (str):
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (LoginSecret): The proof that this is the terminal that asked.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LoginOutcome | Problem
    """

    return (
        await asyncio_detailed(
            code=code,
            client=client,
            body=body,
            wait=wait,
            idempotency_key=idempotency_key,
        )
    ).parsed
