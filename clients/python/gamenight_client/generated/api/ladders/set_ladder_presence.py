from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.ladder_presence import LadderPresence
from ...models.new_ladder_presence import NewLadderPresence
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    *,
    body: NewLadderPresence,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/ladders/{id}/presence".format(
            id=quote(str(id), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> LadderPresence | Problem:
    if response.status_code == 200:
        response_200 = LadderPresence.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[LadderPresence | Problem]:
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
    body: NewLadderPresence,
) -> Response[LadderPresence | Problem]:
    """Say that a remote bot is running

     With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them
    in `/v1/turns`.

    Args:
        id (str):
        body (NewLadderPresence): That a remote bot is running.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderPresence | Problem]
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
    body: NewLadderPresence,
) -> LadderPresence | Problem | None:
    """Say that a remote bot is running

     With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them
    in `/v1/turns`.

    Args:
        id (str):
        body (NewLadderPresence): That a remote bot is running.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderPresence | Problem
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
    body: NewLadderPresence,
) -> Response[LadderPresence | Problem]:
    """Say that a remote bot is running

     With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them
    in `/v1/turns`.

    Args:
        id (str):
        body (NewLadderPresence): That a remote bot is running.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderPresence | Problem]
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
    body: NewLadderPresence,
) -> LadderPresence | Problem | None:
    """Say that a remote bot is running

     With the token of a bot that has entered. It is dealt games until `seconds` are over, and finds them
    in `/v1/turns`.

    Args:
        id (str):
        body (NewLadderPresence): That a remote bot is running.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderPresence | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
        )
    ).parsed
