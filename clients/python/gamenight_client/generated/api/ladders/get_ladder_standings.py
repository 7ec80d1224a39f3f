from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.get_ladder_standings_format import (
    GetLadderStandingsFormat,
)
from ...models.ladder_standing_page import LadderStandingPage
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    after: int | Unset = UNSET,
    wait: float | Unset = UNSET,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetLadderStandingsFormat | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["wait"] = wait

    params["cursor"] = cursor

    params["limit"] = limit

    json_format_: str | Unset = UNSET
    if not isinstance(format_, Unset):
        json_format_ = format_

    params["format"] = json_format_

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/ladders/{id}/standings".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> LadderStandingPage | Problem:
    if response.status_code == 200:
        response_200 = LadderStandingPage.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[LadderStandingPage | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    after: int | Unset = UNSET,
    wait: float | Unset = UNSET,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetLadderStandingsFormat | Unset = UNSET,
) -> Response[LadderStandingPage | Problem]:
    """Read a ladder's standings

     With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.

    Args:
        id (str):
        after (int | Unset):
        wait (float | Unset):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetLadderStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderStandingPage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        wait=wait,
        cursor=cursor,
        limit=limit,
        format_=format_,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    after: int | Unset = UNSET,
    wait: float | Unset = UNSET,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetLadderStandingsFormat | Unset = UNSET,
) -> LadderStandingPage | Problem | None:
    """Read a ladder's standings

     With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.

    Args:
        id (str):
        after (int | Unset):
        wait (float | Unset):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetLadderStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderStandingPage | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        after=after,
        wait=wait,
        cursor=cursor,
        limit=limit,
        format_=format_,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    after: int | Unset = UNSET,
    wait: float | Unset = UNSET,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetLadderStandingsFormat | Unset = UNSET,
) -> Response[LadderStandingPage | Problem]:
    """Read a ladder's standings

     With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.

    Args:
        id (str):
        after (int | Unset):
        wait (float | Unset):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetLadderStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[LadderStandingPage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        wait=wait,
        cursor=cursor,
        limit=limit,
        format_=format_,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    after: int | Unset = UNSET,
    wait: float | Unset = UNSET,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetLadderStandingsFormat | Unset = UNSET,
) -> LadderStandingPage | Problem | None:
    """Read a ladder's standings

     With `after` and `wait` this is a long-poll. They are final once the ladder has `ended`.

    Args:
        id (str):
        after (int | Unset):
        wait (float | Unset):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetLadderStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        LadderStandingPage | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            after=after,
            wait=wait,
            cursor=cursor,
            limit=limit,
            format_=format_,
        )
    ).parsed
