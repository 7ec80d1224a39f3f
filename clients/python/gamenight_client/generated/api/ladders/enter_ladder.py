from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.ladder_entrant import LadderEntrant
from ...models.new_ladder_entrant import NewLadderEntrant
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    *,
    body: NewLadderEntrant,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/ladders/{id}/entrants".format(
            id=quote(str(id), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> LadderEntrant | Problem:
    if response.status_code == 201:
        response_201 = LadderEntrant.from_dict(response.json())

        return response_201

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[LadderEntrant | Problem]:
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
    body: NewLadderEntrant,
) -> Response[LadderEntrant | Problem]:
    """Enter a bot on a ladder

     It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by
    themselves.

    Args:
        id (str):
        body (NewLadderEntrant): A bot to enter.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderEntrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewLadderEntrant,
) -> LadderEntrant | Problem | None:
    """Enter a bot on a ladder

     It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by
    themselves.

    Args:
        id (str):
        body (NewLadderEntrant): A bot to enter.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderEntrant | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewLadderEntrant,
) -> Response[LadderEntrant | Problem]:
    """Enter a bot on a ladder

     It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by
    themselves.

    Args:
        id (str):
        body (NewLadderEntrant): A bot to enter.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderEntrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    body: NewLadderEntrant,
) -> LadderEntrant | Problem | None:
    """Enter a bot on a ladder

     It is safe to repeat, and takes a bot off the bench. A hosted bot's later versions enter by
    themselves.

    Args:
        id (str):
        body (NewLadderEntrant): A bot to enter.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderEntrant | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
        )
    ).parsed
