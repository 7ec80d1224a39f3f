from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.club_acceptance import ClubAcceptance
from ...models.new_club_claim import NewClubClaim
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: NewClubClaim,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/clubs/{id}/claim".format(
            id=quote(str(id), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> ClubAcceptance | Problem:
    if response.status_code == 200:
        response_200 = ClubAcceptance.from_dict(response.json())

        return response_200

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[ClubAcceptance | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewClubClaim,
    idempotency_key: str | Unset = UNSET,
) -> Response[ClubAcceptance | Problem]:
    """Claim a place in a club

     With a token, for that account. Without one, or with a `name`, for a new account. That can be
    repeated as a sign-up
    can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club's contests.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewClubClaim): A claim of a place on a club's list.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubAcceptance | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewClubClaim,
    idempotency_key: str | Unset = UNSET,
) -> ClubAcceptance | Problem | None:
    """Claim a place in a club

     With a token, for that account. Without one, or with a `name`, for a new account. That can be
    repeated as a sign-up
    can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club's contests.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewClubClaim): A claim of a place on a club's list.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubAcceptance | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewClubClaim,
    idempotency_key: str | Unset = UNSET,
) -> Response[ClubAcceptance | Problem]:
    """Claim a place in a club

     With a token, for that account. Without one, or with a `name`, for a new account. That can be
    repeated as a sign-up
    can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club's contests.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewClubClaim): A claim of a place on a club's list.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ClubAcceptance | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient | Client,
    body: NewClubClaim,
    idempotency_key: str | Unset = UNSET,
) -> ClubAcceptance | Problem | None:
    """Claim a place in a club

     With a token, for that account. Without one, or with a `name`, for a new account. That can be
    repeated as a sign-up
    can, under a secret `Idempotency-Key` of at least 32 characters. You consent to the club's contests.

    Args:
        id (str):
        idempotency_key (str | Unset):
        body (NewClubClaim): A claim of a place on a club's list.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ClubAcceptance | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            body=body,
            idempotency_key=idempotency_key,
        )
    ).parsed
