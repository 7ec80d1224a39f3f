from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.competition_entrant import CompetitionEntrant
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    entrant: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/competitions/{id}/entrants/{entrant}".format(
            id=quote(str(id), safe=""),
            entrant=quote(str(entrant), safe=""),
        ),
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> CompetitionEntrant | Problem:
    if response.status_code == 200:
        response_200 = CompetitionEntrant.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[CompetitionEntrant | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    entrant: str,
    *,
    client: AuthenticatedClient | Client,
) -> Response[CompetitionEntrant | Problem]:
    """Read an entrant, and where it stands

     `entrant` is its id, its name, a member's name, or `me`.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CompetitionEntrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant=entrant,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    entrant: str,
    *,
    client: AuthenticatedClient | Client,
) -> CompetitionEntrant | Problem | None:
    """Read an entrant, and where it stands

     `entrant` is its id, its name, a member's name, or `me`.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CompetitionEntrant | Problem
    """

    return sync_detailed(
        id=id,
        entrant=entrant,
        client=client,
    ).parsed


async def asyncio_detailed(
    id: str,
    entrant: str,
    *,
    client: AuthenticatedClient | Client,
) -> Response[CompetitionEntrant | Problem]:
    """Read an entrant, and where it stands

     `entrant` is its id, its name, a member's name, or `me`.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CompetitionEntrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant=entrant,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    entrant: str,
    *,
    client: AuthenticatedClient | Client,
) -> CompetitionEntrant | Problem | None:
    """Read an entrant, and where it stands

     `entrant` is its id, its name, a member's name, or `me`.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CompetitionEntrant | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            entrant=entrant,
            client=client,
        )
    ).parsed
