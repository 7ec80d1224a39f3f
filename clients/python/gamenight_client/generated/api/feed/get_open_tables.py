from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.open_tables import OpenTables
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    ruleset: str | Unset = UNSET,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["ruleset"] = ruleset

    params["after"] = after

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/open-tables",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> OpenTables | Problem:
    if response.status_code == 200:
        response_200 = OpenTables.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[OpenTables | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
) -> Response[OpenTables | Problem]:
    """Wait for open tables

     The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.

    Args:
        ruleset (str | Unset):
        after (str | Unset):
        wait (float | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[OpenTables | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        after=after,
        wait=wait,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
) -> OpenTables | Problem | None:
    """Wait for open tables

     The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.

    Args:
        ruleset (str | Unset):
        after (str | Unset):
        wait (float | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        OpenTables | Problem
    """

    return sync_detailed(
        client=client,
        ruleset=ruleset,
        after=after,
        wait=wait,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
) -> Response[OpenTables | Problem]:
    """Wait for open tables

     The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.

    Args:
        ruleset (str | Unset):
        after (str | Unset):
        wait (float | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[OpenTables | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        after=after,
        wait=wait,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    after: str | Unset = UNSET,
    wait: float | Unset = UNSET,
) -> OpenTables | Problem | None:
    """Wait for open tables

     The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.

    Args:
        ruleset (str | Unset):
        after (str | Unset):
        wait (float | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        OpenTables | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            ruleset=ruleset,
            after=after,
            wait=wait,
        )
    ).parsed
