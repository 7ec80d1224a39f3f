from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.competition import Competition
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    stage: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/competitions/{id}/stages/{stage}/confirm".format(
            id=quote(str(id), safe=""),
            stage=quote(str(stage), safe=""),
        ),
    }

    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> Competition | Problem:
    if response.status_code == 200:
        response_200 = Competition.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Competition | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    stage: str,
    *,
    client: AuthenticatedClient,
) -> Response[Competition | Problem]:
    """Confirm a stage's result

     For the organisers. The stages that follow it are then drawn.

    Args:
        id (str):
        stage (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Competition | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        stage=stage,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    stage: str,
    *,
    client: AuthenticatedClient,
) -> Competition | Problem | None:
    """Confirm a stage's result

     For the organisers. The stages that follow it are then drawn.

    Args:
        id (str):
        stage (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Competition | Problem
    """

    return sync_detailed(
        id=id,
        stage=stage,
        client=client,
    ).parsed


async def asyncio_detailed(
    id: str,
    stage: str,
    *,
    client: AuthenticatedClient,
) -> Response[Competition | Problem]:
    """Confirm a stage's result

     For the organisers. The stages that follow it are then drawn.

    Args:
        id (str):
        stage (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Competition | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        stage=stage,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    stage: str,
    *,
    client: AuthenticatedClient,
) -> Competition | Problem | None:
    """Confirm a stage's result

     For the organisers. The stages that follow it are then drawn.

    Args:
        id (str):
        stage (str):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Competition | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            stage=stage,
            client=client,
        )
    ).parsed
