from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.invitation import Invitation
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    member_id: str,
    *,
    base_url: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["base_url"] = base_url

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/clubs/{id}/members/{member_id}/claim-code".format(
            id=quote(str(id), safe=""),
            member_id=quote(str(member_id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Invitation | Problem:
    if response.status_code == 200:
        response_200 = Invitation.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Invitation | Problem]:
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
    base_url: str | Unset = UNSET,
) -> Response[Invitation | Problem]:
    """Replace a member's claim code

     For the club's organisers, when a link has gone astray. The old one stops working.

    Args:
        id (str):
        member_id (str):
        base_url (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Invitation | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member_id=member_id,
        base_url=base_url,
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
    base_url: str | Unset = UNSET,
) -> Invitation | Problem | None:
    """Replace a member's claim code

     For the club's organisers, when a link has gone astray. The old one stops working.

    Args:
        id (str):
        member_id (str):
        base_url (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Invitation | Problem
    """

    return sync_detailed(
        id=id,
        member_id=member_id,
        client=client,
        base_url=base_url,
    ).parsed


async def asyncio_detailed(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    base_url: str | Unset = UNSET,
) -> Response[Invitation | Problem]:
    """Replace a member's claim code

     For the club's organisers, when a link has gone astray. The old one stops working.

    Args:
        id (str):
        member_id (str):
        base_url (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Invitation | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member_id=member_id,
        base_url=base_url,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    member_id: str,
    *,
    client: AuthenticatedClient,
    base_url: str | Unset = UNSET,
) -> Invitation | Problem | None:
    """Replace a member's claim code

     For the club's organisers, when a link has gone astray. The old one stops working.

    Args:
        id (str):
        member_id (str):
        base_url (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Invitation | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            member_id=member_id,
            client=client,
            base_url=base_url,
        )
    ).parsed
