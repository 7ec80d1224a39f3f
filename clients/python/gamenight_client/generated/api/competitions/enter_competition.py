from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.competition_entrant import CompetitionEntrant
from ...models.new_competition_entrant import NewCompetitionEntrant
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: NewCompetitionEntrant | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/competitions/{id}/entrants".format(
            id=quote(str(id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> CompetitionEntrant | Problem:
    if response.status_code == 201:
        response_201 = CompetitionEntrant.from_dict(response.json())

        return response_201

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
    *,
    client: AuthenticatedClient,
    body: NewCompetitionEntrant | Unset = UNSET,
) -> Response[CompetitionEntrant | Problem]:
    """Enter a competition, or accept an invitation

     It is safe to repeat, and holds for every stage. An organiser may enter others: a club's members at
    once, and
    anybody else by invitation.

    Args:
        id (str):
        body (NewCompetitionEntrant | Unset): Who is to enter. With no fields it is you, with your
            team if you have one in the competition's club.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CompetitionEntrant | Problem]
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
    body: NewCompetitionEntrant | Unset = UNSET,
) -> CompetitionEntrant | Problem | None:
    """Enter a competition, or accept an invitation

     It is safe to repeat, and holds for every stage. An organiser may enter others: a club's members at
    once, and
    anybody else by invitation.

    Args:
        id (str):
        body (NewCompetitionEntrant | Unset): Who is to enter. With no fields it is you, with your
            team if you have one in the competition's club.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CompetitionEntrant | Problem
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
    body: NewCompetitionEntrant | Unset = UNSET,
) -> Response[CompetitionEntrant | Problem]:
    """Enter a competition, or accept an invitation

     It is safe to repeat, and holds for every stage. An organiser may enter others: a club's members at
    once, and
    anybody else by invitation.

    Args:
        id (str):
        body (NewCompetitionEntrant | Unset): Who is to enter. With no fields it is you, with your
            team if you have one in the competition's club.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[CompetitionEntrant | Problem]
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
    body: NewCompetitionEntrant | Unset = UNSET,
) -> CompetitionEntrant | Problem | None:
    """Enter a competition, or accept an invitation

     It is safe to repeat, and holds for every stage. An organiser may enter others: a club's members at
    once, and
    anybody else by invitation.

    Args:
        id (str):
        body (NewCompetitionEntrant | Unset): Who is to enter. With no fields it is you, with your
            team if you have one in the competition's club.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        CompetitionEntrant | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
        )
    ).parsed
