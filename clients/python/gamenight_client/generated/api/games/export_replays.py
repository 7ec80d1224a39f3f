import datetime
from http import HTTPStatus
from io import BytesIO
from typing import Any

import httpx

from ...client import AuthenticatedClient, Client
from ...models.export_replays_outcome import (
    ExportReplaysOutcome,
)
from ...models.export_replays_status_type_1 import (
    ExportReplaysStatusType1,
)
from ...models.problem import Problem
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    ruleset: str | Unset = UNSET,
    status: ExportReplaysStatusType1 | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ExportReplaysOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    frames: bool | Unset = UNSET,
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

    params["frames"] = frames

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/replays",
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> File | Problem:
    if response.status_code == 200:
        response_200 = File(payload=BytesIO(response.content))

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[File | Problem]:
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
    status: ExportReplaysStatusType1 | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ExportReplaysOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    frames: bool | Unset = UNSET,
) -> Response[File | Problem]:
    """Export replays

     The replay of each ended game that the same filters would list, newest first, as JSON lines in one
    gzip file.
    The file is streamed. If it is cut short, decompressing it fails at that point.

    Args:
        ruleset (str | Unset):
        status (ExportReplaysStatusType1 | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ExportReplaysOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        frames (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[File | Problem]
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
        frames=frames,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    status: ExportReplaysStatusType1 | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ExportReplaysOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    frames: bool | Unset = UNSET,
) -> File | Problem | None:
    """Export replays

     The replay of each ended game that the same filters would list, newest first, as JSON lines in one
    gzip file.
    The file is streamed. If it is cut short, decompressing it fails at that point.

    Args:
        ruleset (str | Unset):
        status (ExportReplaysStatusType1 | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ExportReplaysOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        frames (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        File | Problem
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
        frames=frames,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    status: ExportReplaysStatusType1 | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ExportReplaysOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    frames: bool | Unset = UNSET,
) -> Response[File | Problem]:
    """Export replays

     The replay of each ended game that the same filters would list, newest first, as JSON lines in one
    gzip file.
    The file is streamed. If it is cut short, decompressing it fails at that point.

    Args:
        ruleset (str | Unset):
        status (ExportReplaysStatusType1 | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ExportReplaysOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        frames (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[File | Problem]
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
        frames=frames,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    ruleset: str | Unset = UNSET,
    status: ExportReplaysStatusType1 | str | Unset = UNSET,
    player: str | Unset = UNSET,
    rival: str | Unset = UNSET,
    outcome: ExportReplaysOutcome | Unset = UNSET,
    tournament: str | Unset = UNSET,
    ladder: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    frames: bool | Unset = UNSET,
) -> File | Problem | None:
    """Export replays

     The replay of each ended game that the same filters would list, newest first, as JSON lines in one
    gzip file.
    The file is streamed. If it is cut short, decompressing it fails at that point.

    Args:
        ruleset (str | Unset):
        status (ExportReplaysStatusType1 | str | Unset):
        player (str | Unset):
        rival (str | Unset):
        outcome (ExportReplaysOutcome | Unset):
        tournament (str | Unset):
        ladder (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        frames (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        File | Problem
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
            frames=frames,
        )
    ).parsed
