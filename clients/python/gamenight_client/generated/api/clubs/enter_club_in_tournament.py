from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.club_entries import ClubEntries
from ...models.new_club_entries import NewClubEntries
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: NewClubEntries | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{id}/club-entries".format(
            id=quote(str(id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> ClubEntries | Problem:
    if response.status_code == 200:
        response_200 = ClubEntries.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[ClubEntries | Problem]:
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
    body: NewClubEntries | Unset = UNSET,
) -> Response[ClubEntries | Problem]:
    """Enter all of a club's members in its tournament

     For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.

    Args:
        id (str):
        body (NewClubEntries | Unset): How a club's members are to be entered.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubEntries | Problem]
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
    body: NewClubEntries | Unset = UNSET,
) -> ClubEntries | Problem | None:
    """Enter all of a club's members in its tournament

     For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.

    Args:
        id (str):
        body (NewClubEntries | Unset): How a club's members are to be entered.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubEntries | Problem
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
    body: NewClubEntries | Unset = UNSET,
) -> Response[ClubEntries | Problem]:
    """Enter all of a club's members in its tournament

     For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.

    Args:
        id (str):
        body (NewClubEntries | Unset): How a club's members are to be entered.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubEntries | Problem]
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
    body: NewClubEntries | Unset = UNSET,
) -> ClubEntries | Problem | None:
    """Enter all of a club's members in its tournament

     For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.

    Args:
        id (str):
        body (NewClubEntries | Unset): How a club's members are to be entered.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubEntries | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
        )
    ).parsed
