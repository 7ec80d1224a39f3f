from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.ladder_page import LadderPage
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    ruleset: str | Unset = UNSET,
    player: str | Unset = UNSET,
    club: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["ruleset"] = ruleset

    params["player"] = player

    params["club"] = club

    params["cursor"] = cursor

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/ladders",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> LadderPage | Problem:
    if response.status_code == 200:
        response_200 = LadderPage.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[LadderPage | Problem]:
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
    player: str | Unset = UNSET,
    club: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[LadderPage | Problem]:
    """List ladders

     List ladders.

    Args:
        ruleset (str | Unset):
        player (str | Unset):
        club (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderPage | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        player=player,
        club=club,
        cursor=cursor,
        limit=limit,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    player: str | Unset = UNSET,
    club: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> LadderPage | Problem | None:
    """List ladders

     List ladders.

    Args:
        ruleset (str | Unset):
        player (str | Unset):
        club (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderPage | Problem
    """

    return sync_detailed(
        client=client,
        ruleset=ruleset,
        player=player,
        club=club,
        cursor=cursor,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    player: str | Unset = UNSET,
    club: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[LadderPage | Problem]:
    """List ladders

     List ladders.

    Args:
        ruleset (str | Unset):
        player (str | Unset):
        club (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderPage | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        player=player,
        club=club,
        cursor=cursor,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    player: str | Unset = UNSET,
    club: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> LadderPage | Problem | None:
    """List ladders

     List ladders.

    Args:
        ruleset (str | Unset):
        player (str | Unset):
        club (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderPage | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            ruleset=ruleset,
            player=player,
            club=club,
            cursor=cursor,
            limit=limit,
        )
    ).parsed
