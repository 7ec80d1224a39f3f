from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.invitation_list import InvitationList
from ...models.list_tournament_invitations_format import (
    ListTournamentInvitationsFormat,
)
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    base_url: str | Unset = UNSET,
    format_: ListTournamentInvitationsFormat | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["base_url"] = base_url

    json_format_: str | Unset = UNSET
    if not isinstance(format_, Unset):
        json_format_ = format_

    params["format"] = json_format_

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{id}/invitations".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> InvitationList | Problem:
    if response.status_code == 200:
        response_200 = InvitationList.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[InvitationList | Problem]:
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
    base_url: str | Unset = UNSET,
    format_: ListTournamentInvitationsFormat | Unset = UNSET,
) -> Response[InvitationList | Problem]:
    """List the places that wait to be claimed

     For the organiser. As CSV it is ready for a mail merge. The links are the same each time.

    Args:
        id (str):
        base_url (str | Unset):
        format_ (ListTournamentInvitationsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[InvitationList | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        base_url=base_url,
        format_=format_,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    base_url: str | Unset = UNSET,
    format_: ListTournamentInvitationsFormat | Unset = UNSET,
) -> InvitationList | Problem | None:
    """List the places that wait to be claimed

     For the organiser. As CSV it is ready for a mail merge. The links are the same each time.

    Args:
        id (str):
        base_url (str | Unset):
        format_ (ListTournamentInvitationsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        InvitationList | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        base_url=base_url,
        format_=format_,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    base_url: str | Unset = UNSET,
    format_: ListTournamentInvitationsFormat | Unset = UNSET,
) -> Response[InvitationList | Problem]:
    """List the places that wait to be claimed

     For the organiser. As CSV it is ready for a mail merge. The links are the same each time.

    Args:
        id (str):
        base_url (str | Unset):
        format_ (ListTournamentInvitationsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[InvitationList | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        base_url=base_url,
        format_=format_,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    base_url: str | Unset = UNSET,
    format_: ListTournamentInvitationsFormat | Unset = UNSET,
) -> InvitationList | Problem | None:
    """List the places that wait to be claimed

     For the organiser. As CSV it is ready for a mail merge. The links are the same each time.

    Args:
        id (str):
        base_url (str | Unset):
        format_ (ListTournamentInvitationsFormat | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        InvitationList | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            base_url=base_url,
            format_=format_,
        )
    ).parsed
