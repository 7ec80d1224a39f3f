from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.feed import Feed
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["wait"] = wait

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/feed",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Feed | Problem:
    if response.status_code == 200:
        response_200 = Feed.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Feed | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[Feed | Problem]:
    """Wait for your news

     Your turns, invitations, endings and all else that you should be told. A cursor that the store does
    not know is
    409 `resync`: ask again without it.

    Args:
        after (str | Unset):
        wait (float | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Feed | Problem]
    """

    kwargs = _get_kwargs(
        after=after,
        wait=wait,
        limit=limit,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Feed | Problem | None:
    """Wait for your news

     Your turns, invitations, endings and all else that you should be told. A cursor that the store does
    not know is
    409 `resync`: ask again without it.

    Args:
        after (str | Unset):
        wait (float | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Feed | Problem
    """

    return sync_detailed(
        client=client,
        after=after,
        wait=wait,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[Feed | Problem]:
    """Wait for your news

     Your turns, invitations, endings and all else that you should be told. A cursor that the store does
    not know is
    409 `resync`: ask again without it.

    Args:
        after (str | Unset):
        wait (float | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Feed | Problem]
    """

    kwargs = _get_kwargs(
        after=after,
        wait=wait,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Feed | Problem | None:
    """Wait for your news

     Your turns, invitations, endings and all else that you should be told. A cursor that the store does
    not know is
    409 `resync`: ask again without it.

    Args:
        after (str | Unset):
        wait (float | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Feed | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            after=after,
            wait=wait,
            limit=limit,
        )
    ).parsed
