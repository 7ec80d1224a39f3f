from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.game import Game
from ...models.new_move import NewMove
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: NewMove,
    wait: float | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    params: dict[str, Any] = {}

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/games/{id}/moves".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Game | Problem:
    if response.status_code == 200:
        response_200 = Game.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Game | Problem]:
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
    body: NewMove,
    wait: float | Unset = UNSET,
) -> Response[Game | Problem]:
    """Make a move

     The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are
    `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move`
    and
    `invalid_request` (422). A refused move costs nothing.

    Args:
        id (str):
        wait (float | Unset):
        body (NewMove): A move for one turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Game | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        wait=wait,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewMove,
    wait: float | Unset = UNSET,
) -> Game | Problem | None:
    """Make a move

     The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are
    `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move`
    and
    `invalid_request` (422). A refused move costs nothing.

    Args:
        id (str):
        wait (float | Unset):
        body (NewMove): A move for one turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Game | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
        wait=wait,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewMove,
    wait: float | Unset = UNSET,
) -> Response[Game | Problem]:
    """Make a move

     The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are
    `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move`
    and
    `invalid_request` (422). A refused move costs nothing.

    Args:
        id (str):
        wait (float | Unset):
        body (NewMove): A move for one turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Game | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        wait=wait,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewMove,
    wait: float | Unset = UNSET,
) -> Game | Problem | None:
    """Make a move

     The same move for the same turn is answered with 200 and changes nothing, however late. Refusals are
    `turn_already_played`, `turn_timed_out`, `not_your_turn` and `game_over` (409), and `illegal_move`
    and
    `invalid_request` (422). A refused move costs nothing.

    Args:
        id (str):
        wait (float | Unset):
        body (NewMove): A move for one turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Game | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
            wait=wait,
        )
    ).parsed
