from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.entrant import Entrant
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    entrant_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{id}/entrants/{entrant_id}/reinstatement".format(
            id=quote(str(id), safe=""),
            entrant_id=quote(str(entrant_id), safe=""),
        ),
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Entrant | Problem:
    if response.status_code == 200:
        response_200 = Entrant.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Entrant | Problem]:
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
    client: AuthenticatedClient,
) -> Response[Entrant | Problem]:
    """Bring back an entrant that withdrew or was dropped

     For the organiser, and for members who left of their own accord. Its results and claim codes stay.

    Args:
        id (str):
        entrant_id (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Entrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant_id=entrant_id,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient,
) -> Entrant | Problem | None:
    """Bring back an entrant that withdrew or was dropped

     For the organiser, and for members who left of their own accord. Its results and claim codes stay.

    Args:
        id (str):
        entrant_id (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Entrant | Problem
    """

    return sync_detailed(
        id=id,
        entrant_id=entrant_id,
        client=client,
    ).parsed


async def asyncio_detailed(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient,
) -> Response[Entrant | Problem]:
    """Bring back an entrant that withdrew or was dropped

     For the organiser, and for members who left of their own accord. Its results and claim codes stay.

    Args:
        id (str):
        entrant_id (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Entrant | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        entrant_id=entrant_id,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient,
) -> Entrant | Problem | None:
    """Bring back an entrant that withdrew or was dropped

     For the organiser, and for members who left of their own accord. Its results and claim codes stay.

    Args:
        id (str):
        entrant_id (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Entrant | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            entrant_id=entrant_id,
            client=client,
        )
    ).parsed
