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
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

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

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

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
    idempotency_key: str | Unset = UNSET,
) -> Response[Acceptance | Problem]:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.
    A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32
    characters.

    Args:
        id (str):
        entrant_id (str):
        idempotency_key (str | Unset):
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
        idempotency_key=idempotency_key,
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
    idempotency_key: str | Unset = UNSET,
) -> Acceptance | Problem | None:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.
    A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32
    characters.

    Args:
        id (str):
        entrant_id (str):
        idempotency_key (str | Unset):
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
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Acceptance | Problem]:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.
    A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32
    characters.

    Args:
        id (str):
        entrant_id (str):
        idempotency_key (str | Unset):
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
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    entrant_id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewAcceptance | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Acceptance | Problem | None:
    """Accept an invitation

     As the invited player, or with the claim code. A team is active once all its members have accepted.
    A claim
    that signs you up can be repeated as a sign-up can, under a secret `Idempotency-Key` of at least 32
    characters.

    Args:
        id (str):
        entrant_id (str):
        idempotency_key (str | Unset):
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
            idempotency_key=idempotency_key,
        )
    ).parsed
