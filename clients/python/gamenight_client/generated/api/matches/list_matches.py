from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.list_matches_format import ListMatchesFormat
from ...models.match_page import MatchPage
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: ListMatchesFormat | Unset = UNSET,
    round_: int | Unset = UNSET,
    entrant: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["cursor"] = cursor

    params["limit"] = limit

    json_format_: str | Unset = UNSET
    if not isinstance(format_, Unset):
        json_format_ = format_

    params["format"] = json_format_

    params["round"] = round_

    params["entrant"] = entrant

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{id}/matches".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> MatchPage | Problem:
    if response.status_code == 200:
        response_200 = MatchPage.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[MatchPage | Problem]:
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
    format_: ListMatchesFormat | Unset = UNSET,
    round_: int | Unset = UNSET,
    entrant: str | Unset = UNSET,
) -> Response[MatchPage | Problem]:
    """List the matches

     As CSV there is a row for each entrant of each match.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (ListMatchesFormat | Unset):
        round_ (int | Unset):
        entrant (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[MatchPage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        cursor=cursor,
        limit=limit,
        format_=format_,
        round_=round_,
        entrant=entrant,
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
    format_: ListMatchesFormat | Unset = UNSET,
    round_: int | Unset = UNSET,
    entrant: str | Unset = UNSET,
) -> MatchPage | Problem | None:
    """List the matches

     As CSV there is a row for each entrant of each match.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (ListMatchesFormat | Unset):
        round_ (int | Unset):
        entrant (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        MatchPage | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        cursor=cursor,
        limit=limit,
        format_=format_,
        round_=round_,
        entrant=entrant,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: ListMatchesFormat | Unset = UNSET,
    round_: int | Unset = UNSET,
    entrant: str | Unset = UNSET,
) -> Response[MatchPage | Problem]:
    """List the matches

     As CSV there is a row for each entrant of each match.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (ListMatchesFormat | Unset):
        round_ (int | Unset):
        entrant (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[MatchPage | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        cursor=cursor,
        limit=limit,
        format_=format_,
        round_=round_,
        entrant=entrant,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    cursor: int | Unset = UNSET,
    limit: int | Unset = UNSET,
    format_: ListMatchesFormat | Unset = UNSET,
    round_: int | Unset = UNSET,
    entrant: str | Unset = UNSET,
) -> MatchPage | Problem | None:
    """List the matches

     As CSV there is a row for each entrant of each match.

    Args:
        id (str):
        cursor (int | Unset):
        limit (int | Unset):
        format_ (ListMatchesFormat | Unset):
        round_ (int | Unset):
        entrant (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        MatchPage | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            cursor=cursor,
            limit=limit,
            format_=format_,
            round_=round_,
            entrant=entrant,
        )
    ).parsed
