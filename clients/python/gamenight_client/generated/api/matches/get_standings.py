from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.get_standings_format import (
    GetStandingsFormat,
)
from ...models.problem import Problem
from ...models.standing_page import StandingPage
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetStandingsFormat | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["cursor"] = cursor

    params["limit"] = limit

    json_format_: str | Unset = UNSET
    if not isinstance(format_, Unset):
        json_format_ = format_

    params["format"] = json_format_

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{id}/standings".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Problem | StandingPage:
    if response.status_code == 200:
        response_200 = StandingPage.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | StandingPage]:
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
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetStandingsFormat | Unset = UNSET,
) -> Response[Problem | StandingPage]:
    """Read the standings

     They are worked out from the finished matches, with each tie-break shown. An organiser's CSV also
    has the
    `external_id` and `email` of each entrant, if any are known.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StandingPage]
    """

    kwargs = _get_kwargs(
        id=id,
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
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetStandingsFormat | Unset = UNSET,
) -> Problem | StandingPage | None:
    """Read the standings

     They are worked out from the finished matches, with each tie-break shown. An organiser's CSV also
    has the
    `external_id` and `email` of each entrant, if any are known.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StandingPage
    """

    return sync_detailed(
        id=id,
        client=client,
        cursor=cursor,
        limit=limit,
        format_=format_,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetStandingsFormat | Unset = UNSET,
) -> Response[Problem | StandingPage]:
    """Read the standings

     They are worked out from the finished matches, with each tie-break shown. An organiser's CSV also
    has the
    `external_id` and `email` of each entrant, if any are known.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StandingPage]
    """

    kwargs = _get_kwargs(
        id=id,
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
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: GetStandingsFormat | Unset = UNSET,
) -> Problem | StandingPage | None:
    """Read the standings

     They are worked out from the finished matches, with each tie-break shown. An organiser's CSV also
    has the
    `external_id` and `email` of each entrant, if any are known.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (GetStandingsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StandingPage
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            cursor=cursor,
            limit=limit,
            format_=format_,
        )
    ).parsed
