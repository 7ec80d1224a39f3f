from http import HTTPStatus
from typing import Any, cast
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    entrant: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/competitions/{id}/entrants/{entrant}".format(
            id=quote(str(id), safe=""),
            entrant=quote(str(entrant), safe=""),
        ),
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Any | Problem:
    if response.status_code == 204:
        response_204 = cast(Any, None)
        return response_204

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Response[Any | Problem]:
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
    client: AuthenticatedClient,
) -> Response[Any | Problem]:
    """Withdraw an entrant

     For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in
    line.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Any | Problem]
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
    client: AuthenticatedClient,
) -> Any | Problem | None:
    """Withdraw an entrant

     For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in
    line.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Any | Problem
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
    client: AuthenticatedClient,
) -> Response[Any | Problem]:
    """Withdraw an entrant

     For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in
    line.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Any | Problem]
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
    client: AuthenticatedClient,
) -> Any | Problem | None:
    """Withdraw an entrant

     For its members and the organisers. Its place in a stage that is yet to be drawn goes to the next in
    line.

    Args:
        id (str):
        entrant (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Any | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            entrant=entrant,
            client=client,
        )
    ).parsed
