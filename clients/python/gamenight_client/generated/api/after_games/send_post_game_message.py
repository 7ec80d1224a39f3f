from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.new_post_game_message import NewPostGameMessage
from ...models.post_game_message import PostGameMessage
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: NewPostGameMessage,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/games/{id}/post-game-talk".format(
            id=quote(str(id), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> PostGameMessage | Problem:
    if response.status_code == 201:
        response_201 = PostGameMessage.from_dict(response.json())

        return response_201

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[PostGameMessage | Problem]:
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
    body: NewPostGameMessage,
    idempotency_key: str | Unset = UNSET,
) -> Response[PostGameMessage | Problem]:
    """Say something after the game

     For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in
    the replay.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewPostGameMessage): Something to say after the game.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PostGameMessage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewPostGameMessage,
    idempotency_key: str | Unset = UNSET,
) -> PostGameMessage | Problem | None:
    """Say something after the game

     For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in
    the replay.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewPostGameMessage): Something to say after the game.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PostGameMessage | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewPostGameMessage,
    idempotency_key: str | Unset = UNSET,
) -> Response[PostGameMessage | Problem]:
    """Say something after the game

     For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in
    the replay.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewPostGameMessage): Something to say after the game.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PostGameMessage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewPostGameMessage,
    idempotency_key: str | Unset = UNSET,
) -> PostGameMessage | Problem | None:
    """Say something after the game

     For its players, for 15 minutes. All who may see the game can read it. It is no event, and is not in
    the replay.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewPostGameMessage): Something to say after the game.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PostGameMessage | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
            idempotency_key=idempotency_key,
        )
    ).parsed
