from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.club_member import ClubMember
from ...models.club_member_change import ClubMemberChange
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    member_id: str,
    *,
    body: ClubMemberChange | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/clubs/{id}/members/{member_id}".format(
            id=quote(str(id), safe=""),
            member_id=quote(str(member_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> ClubMember | Problem:
    if response.status_code == 200:
        response_200 = ClubMember.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[ClubMember | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    body: ClubMemberChange | Unset = UNSET,
) -> Response[ClubMember | Problem]:
    """Change a member

     For the club's organisers. What is left out stays as it is. A member may send `team` alone: with
    `me` as the member
    to form a new team or leave theirs, and for a member who has no team to take them in.

    Args:
        id (str):
        member_id (str):
        body (ClubMemberChange | Unset): What can be changed of a member. Null clears a field.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubMember | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member_id=member_id,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    body: ClubMemberChange | Unset = UNSET,
) -> ClubMember | Problem | None:
    """Change a member

     For the club's organisers. What is left out stays as it is. A member may send `team` alone: with
    `me` as the member
    to form a new team or leave theirs, and for a member who has no team to take them in.

    Args:
        id (str):
        member_id (str):
        body (ClubMemberChange | Unset): What can be changed of a member. Null clears a field.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubMember | Problem
    """

    return sync_detailed(
        id=id,
        member_id=member_id,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    body: ClubMemberChange | Unset = UNSET,
) -> Response[ClubMember | Problem]:
    """Change a member

     For the club's organisers. What is left out stays as it is. A member may send `team` alone: with
    `me` as the member
    to form a new team or leave theirs, and for a member who has no team to take them in.

    Args:
        id (str):
        member_id (str):
        body (ClubMemberChange | Unset): What can be changed of a member. Null clears a field.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubMember | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member_id=member_id,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    body: ClubMemberChange | Unset = UNSET,
) -> ClubMember | Problem | None:
    """Change a member

     For the club's organisers. What is left out stays as it is. A member may send `team` alone: with
    `me` as the member
    to form a new team or leave theirs, and for a member who has no team to take them in.

    Args:
        id (str):
        member_id (str):
        body (ClubMemberChange | Unset): What can be changed of a member. Null clears a field.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubMember | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            member_id=member_id,
            client=client,
            body=body,
        )
    ).parsed
