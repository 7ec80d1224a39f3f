from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.match import Match
from ...models.new_match_result import NewMatchResult
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    match_id: str,
    *,
    body: NewMatchResult,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/tournaments/{id}/matches/{match_id}/result".format(
            id=quote(str(id), safe=""),
            match_id=quote(str(match_id), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Match | Problem:
    if response.status_code == 200:
        response_200 = Match.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Match | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    match_id: str,
    *,
    client: AuthenticatedClient,
    body: NewMatchResult,
) -> Response[Match | Problem]:
    """Correct a result

     For the organiser. It changes the standings, not ratings, and is refused once a knockout has built
    on it.

    Args:
        id (str):
        match_id (str):
        body (NewMatchResult): The result that a match is to have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Match | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        match_id=match_id,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    match_id: str,
    *,
    client: AuthenticatedClient,
    body: NewMatchResult,
) -> Match | Problem | None:
    """Correct a result

     For the organiser. It changes the standings, not ratings, and is refused once a knockout has built
    on it.

    Args:
        id (str):
        match_id (str):
        body (NewMatchResult): The result that a match is to have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Match | Problem
    """

    return sync_detailed(
        id=id,
        match_id=match_id,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    id: str,
    match_id: str,
    *,
    client: AuthenticatedClient,
    body: NewMatchResult,
) -> Response[Match | Problem]:
    """Correct a result

     For the organiser. It changes the standings, not ratings, and is refused once a knockout has built
    on it.

    Args:
        id (str):
        match_id (str):
        body (NewMatchResult): The result that a match is to have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Match | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        match_id=match_id,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    match_id: str,
    *,
    client: AuthenticatedClient,
    body: NewMatchResult,
) -> Match | Problem | None:
    """Correct a result

     For the organiser. It changes the standings, not ratings, and is refused once a knockout has built
    on it.

    Args:
        id (str):
        match_id (str):
        body (NewMatchResult): The result that a match is to have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Match | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            match_id=match_id,
            client=client,
            body=body,
        )
    ).parsed
