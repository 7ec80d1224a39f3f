from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.roster_problem import RosterProblem
from ...models.roster_report import RosterReport
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: File,
    dry_run: bool | Unset = UNSET,
    encoding: str | Unset = UNSET,
    name_column: str | Unset = UNSET,
    first_name_column: str | Unset = UNSET,
    last_name_column: str | Unset = UNSET,
    player_column: str | Unset = UNSET,
    id_column: str | Unset = UNSET,
    email_column: str | Unset = UNSET,
    team_column: str | Unset = UNSET,
    bot_column: str | Unset = UNSET,
    seed_column: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    params: dict[str, Any] = {}

    params["dry_run"] = dry_run

    params["encoding"] = encoding

    params["name_column"] = name_column

    params["first_name_column"] = first_name_column

    params["last_name_column"] = last_name_column

    params["player_column"] = player_column

    params["id_column"] = id_column

    params["email_column"] = email_column

    params["team_column"] = team_column

    params["bot_column"] = bot_column

    params["seed_column"] = seed_column

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{id}/roster".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    _kwargs["content"] = body.payload
    headers["Content-Type"] = "text/csv"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | RosterProblem | RosterReport:
    if response.status_code == 200:
        response_200 = RosterReport.from_dict(response.json())

        return response_200

    if response.status_code == 422:
        response_422 = RosterProblem.from_dict(response.json())

        return response_422

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | RosterProblem | RosterReport]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: File,
    dry_run: bool | Unset = UNSET,
    encoding: str | Unset = UNSET,
    name_column: str | Unset = UNSET,
    first_name_column: str | Unset = UNSET,
    last_name_column: str | Unset = UNSET,
    player_column: str | Unset = UNSET,
    id_column: str | Unset = UNSET,
    email_column: str | Unset = UNSET,
    team_column: str | Unset = UNSET,
    bot_column: str | Unset = UNSET,
    seed_column: str | Unset = UNSET,
) -> Response[Problem | RosterProblem | RosterReport]:
    """Import a roster

     For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with,
    if you like,
    `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.

    Args:
        id (str):
        dry_run (bool | Unset):
        encoding (str | Unset):
        name_column (str | Unset):
        first_name_column (str | Unset):
        last_name_column (str | Unset):
        player_column (str | Unset):
        id_column (str | Unset):
        email_column (str | Unset):
        team_column (str | Unset):
        bot_column (str | Unset):
        seed_column (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RosterProblem | RosterReport]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        dry_run=dry_run,
        encoding=encoding,
        name_column=name_column,
        first_name_column=first_name_column,
        last_name_column=last_name_column,
        player_column=player_column,
        id_column=id_column,
        email_column=email_column,
        team_column=team_column,
        bot_column=bot_column,
        seed_column=seed_column,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    body: File,
    dry_run: bool | Unset = UNSET,
    encoding: str | Unset = UNSET,
    name_column: str | Unset = UNSET,
    first_name_column: str | Unset = UNSET,
    last_name_column: str | Unset = UNSET,
    player_column: str | Unset = UNSET,
    id_column: str | Unset = UNSET,
    email_column: str | Unset = UNSET,
    team_column: str | Unset = UNSET,
    bot_column: str | Unset = UNSET,
    seed_column: str | Unset = UNSET,
) -> Problem | RosterProblem | RosterReport | None:
    """Import a roster

     For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with,
    if you like,
    `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.

    Args:
        id (str):
        dry_run (bool | Unset):
        encoding (str | Unset):
        name_column (str | Unset):
        first_name_column (str | Unset):
        last_name_column (str | Unset):
        player_column (str | Unset):
        id_column (str | Unset):
        email_column (str | Unset):
        team_column (str | Unset):
        bot_column (str | Unset):
        seed_column (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RosterProblem | RosterReport
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
        dry_run=dry_run,
        encoding=encoding,
        name_column=name_column,
        first_name_column=first_name_column,
        last_name_column=last_name_column,
        player_column=player_column,
        id_column=id_column,
        email_column=email_column,
        team_column=team_column,
        bot_column=bot_column,
        seed_column=seed_column,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: File,
    dry_run: bool | Unset = UNSET,
    encoding: str | Unset = UNSET,
    name_column: str | Unset = UNSET,
    first_name_column: str | Unset = UNSET,
    last_name_column: str | Unset = UNSET,
    player_column: str | Unset = UNSET,
    id_column: str | Unset = UNSET,
    email_column: str | Unset = UNSET,
    team_column: str | Unset = UNSET,
    bot_column: str | Unset = UNSET,
    seed_column: str | Unset = UNSET,
) -> Response[Problem | RosterProblem | RosterReport]:
    """Import a roster

     For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with,
    if you like,
    `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.

    Args:
        id (str):
        dry_run (bool | Unset):
        encoding (str | Unset):
        name_column (str | Unset):
        first_name_column (str | Unset):
        last_name_column (str | Unset):
        player_column (str | Unset):
        id_column (str | Unset):
        email_column (str | Unset):
        team_column (str | Unset):
        bot_column (str | Unset):
        seed_column (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RosterProblem | RosterReport]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        dry_run=dry_run,
        encoding=encoding,
        name_column=name_column,
        first_name_column=first_name_column,
        last_name_column=last_name_column,
        player_column=player_column,
        id_column=id_column,
        email_column=email_column,
        team_column=team_column,
        bot_column=bot_column,
        seed_column=seed_column,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    body: File,
    dry_run: bool | Unset = UNSET,
    encoding: str | Unset = UNSET,
    name_column: str | Unset = UNSET,
    first_name_column: str | Unset = UNSET,
    last_name_column: str | Unset = UNSET,
    player_column: str | Unset = UNSET,
    id_column: str | Unset = UNSET,
    email_column: str | Unset = UNSET,
    team_column: str | Unset = UNSET,
    bot_column: str | Unset = UNSET,
    seed_column: str | Unset = UNSET,
) -> Problem | RosterProblem | RosterReport | None:
    """Import a roster

     For the organiser. The body is a CSV, `.xlsx` or `.ods` file: a class list, or a column `name` with,
    if you like,
    `bot`, `seed` and `team`. Every row is imported or none is, and the same file twice adds nothing.

    Args:
        id (str):
        dry_run (bool | Unset):
        encoding (str | Unset):
        name_column (str | Unset):
        first_name_column (str | Unset):
        last_name_column (str | Unset):
        player_column (str | Unset):
        id_column (str | Unset):
        email_column (str | Unset):
        team_column (str | Unset):
        bot_column (str | Unset):
        seed_column (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RosterProblem | RosterReport
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
            dry_run=dry_run,
            encoding=encoding,
            name_column=name_column,
            first_name_column=first_name_column,
            last_name_column=last_name_column,
            player_column=player_column,
            id_column=id_column,
            email_column=email_column,
            team_column=team_column,
            bot_column=bot_column,
            seed_column=seed_column,
        )
    ).parsed
