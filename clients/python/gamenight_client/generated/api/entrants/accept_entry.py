from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.acceptance import Acceptance
from ...models.new_acceptance import NewAcceptance
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    entrant_id: str,
    *,
    body: NewAcceptance | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{id}/entrants/{entrant_id}/acceptance".format(
            id=quote(str(id), safe=""),
            entrant_id=quote(str(entrant_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Acceptance | Problem:
    if response.status_code == 200:
        response_200 = Acceptance.from_dict(response.json())

        return response_200

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Acceptance | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
) -> Response[Acceptance | Problem]:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.

    Args:
        id (str):
        entrant_id (str):
        body (NewAcceptance | Unset): The codes that a new name needs. An invited player sends
            none.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Acceptance | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant_id=entrant_id,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
) -> Acceptance | Problem | None:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.

    Args:
        id (str):
        entrant_id (str):
        body (NewAcceptance | Unset): The codes that a new name needs. An invited player sends
            none.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Acceptance | Problem
    """

    return sync_detailed(
        id=id,
        entrant_id=entrant_id,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
) -> Response[Acceptance | Problem]:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.

    Args:
        id (str):
        entrant_id (str):
        body (NewAcceptance | Unset): The codes that a new name needs. An invited player sends
            none.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Acceptance | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant_id=entrant_id,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
) -> Acceptance | Problem | None:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.

    Args:
        id (str):
        entrant_id (str):
        body (NewAcceptance | Unset): The codes that a new name needs. An invited player sends
            none.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Acceptance | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            entrant_id=entrant_id,
            client=client,
            body=body,
        )
    ).parsed
