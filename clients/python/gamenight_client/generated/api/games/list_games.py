import datetime
from http import HTTPStatus
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.game_page import GamePage
from ...models.list_games_outcome import ListGamesOutcome
from ...models.list_games_status import ListGamesStatus
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    ruleset: str | Unset = UNSET,
    status: ListGamesStatus | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    open_: bool | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["ruleset"] = ruleset

    json_status: str | Unset
    if isinstance(status, Unset):
        json_status = UNSET
    elif isinstance(status, str):
        json_status = status
    else:
        json_status = status
    params["status"] = json_status

    params["player"] = player

    params["rival"] = rival

    json_outcome: str | Unset = UNSET
    if not isinstance(outcome, Unset):
        json_outcome = outcome

    params["outcome"] = json_outcome

    params["tournament"] = tournament

    params["ladder"] = ladder

    json_since: str | Unset = UNSET
    if not isinstance(since, Unset):
        json_since = since.isoformat()
    params["since"] = json_since

    json_until: str | Unset = UNSET
    if not isinstance(until, Unset):
        json_until = until.isoformat()
    params["until"] = json_until

    params["open"] = open_

    params["cursor"] = cursor

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/games",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> GamePage | Problem:
    if response.status_code == 200:
        response_200 = GamePage.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[GamePage | Problem]:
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
    status: ListGamesStatus | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    open_: bool | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[GamePage | Problem]:
    """List games

     Public games, newest first. With `player` or `tournament`, also those private ones that you may see.

    Args:
        ruleset (str | Unset):
        status (ListGamesStatus | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ListGamesOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        open_ (bool | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GamePage | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        status=status,
        player=player,
        rival=rival,
        outcome=outcome,
        tournament=tournament,
        ladder=ladder,
        since=since,
        until=until,
        open_=open_,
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
    status: ListGamesStatus | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    open_: bool | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> GamePage | Problem | None:
    """List games

     Public games, newest first. With `player` or `tournament`, also those private ones that you may see.

    Args:
        ruleset (str | Unset):
        status (ListGamesStatus | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ListGamesOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        open_ (bool | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GamePage | Problem
    """

    return sync_detailed(
        client=client,
        ruleset=ruleset,
        status=status,
        player=player,
        rival=rival,
        outcome=outcome,
        tournament=tournament,
        ladder=ladder,
        since=since,
        until=until,
        open_=open_,
        cursor=cursor,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    status: ListGamesStatus | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    open_: bool | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> Response[GamePage | Problem]:
    """List games

     Public games, newest first. With `player` or `tournament`, also those private ones that you may see.

    Args:
        ruleset (str | Unset):
        status (ListGamesStatus | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ListGamesOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        open_ (bool | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GamePage | Problem]
    """

    kwargs = _get_kwargs(
        ruleset=ruleset,
        status=status,
        player=player,
        rival=rival,
        outcome=outcome,
        tournament=tournament,
        ladder=ladder,
        since=since,
        until=until,
        open_=open_,
        cursor=cursor,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    status: ListGamesStatus | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    open_: bool | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = UNSET,
) -> GamePage | Problem | None:
    """List games

     Public games, newest first. With `player` or `tournament`, also those private ones that you may see.

    Args:
        ruleset (str | Unset):
        status (ListGamesStatus | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ListGamesOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        open_ (bool | Unset):
        cursor (str | Unset):
        limit (int | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GamePage | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            ruleset=ruleset,
            status=status,
            player=player,
            rival=rival,
            outcome=outcome,
            tournament=tournament,
            ladder=ladder,
            since=since,
            until=until,
            open_=open_,
            cursor=cursor,
            limit=limit,
        )
    ).parsed
