from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ...client import AuthenticatedClient, Client
from ...models.bot_version import BotVersion
from ...models.problem import Problem
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    name: str,
    *,
    body: File,
    filename: str | Unset = UNSET,
    label: str | Unset = UNSET,
    ruleset: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["filename"] = filename

    params["label"] = label

    params["ruleset"] = ruleset

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/bots/{name}/versions".format(
            name=quote(str(name), safe=""),
        ),
        "params": params,
    }

    _kwargs["content"] = body.payload
    headers["Content-Type"] = "application/octet-stream"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(*, client: AuthenticatedClient | Client, response: httpx.Response) -> BotVersion | Problem:
    if response.status_code == 201:
        response_201 = BotVersion.from_dict(response.json())

        return response_201

    if 400 <= response.status_code <= 499:
        response_4xx = Problem.from_dict(response.json())

        return response_4xx

    response_default = Problem.from_dict(response.json())

    return response_default


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[BotVersion | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    name: str,
    *,
    client: AuthenticatedClient,
    body: File,
    filename: str | Unset = UNSET,
    label: str | Unset = UNSET,
    ruleset: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[BotVersion | Problem]:
    """Upload a version

     The body is one source file, or a zip. The bot is made if its name is free. The version is built and
    plays a trial
    game, and becomes current only if both succeed.

    Args:
        name (str):
        filename (str | Unset):
        label (str | Unset):
        ruleset (str | Unset):
        idempotency_key (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[BotVersion | Problem]
    """

    kwargs = _get_kwargs(
        name=name,
        body=body,
        filename=filename,
        label=label,
        ruleset=ruleset,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    name: str,
    *,
    client: AuthenticatedClient,
    body: File,
    filename: str | Unset = UNSET,
    label: str | Unset = UNSET,
    ruleset: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> BotVersion | Problem | None:
    """Upload a version

     The body is one source file, or a zip. The bot is made if its name is free. The version is built and
    plays a trial
    game, and becomes current only if both succeed.

    Args:
        name (str):
        filename (str | Unset):
        label (str | Unset):
        ruleset (str | Unset):
        idempotency_key (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        BotVersion | Problem
    """

    return sync_detailed(
        name=name,
        client=client,
        body=body,
        filename=filename,
        label=label,
        ruleset=ruleset,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    name: str,
    *,
    client: AuthenticatedClient,
    body: File,
    filename: str | Unset = UNSET,
    label: str | Unset = UNSET,
    ruleset: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[BotVersion | Problem]:
    """Upload a version

     The body is one source file, or a zip. The bot is made if its name is free. The version is built and
    plays a trial
    game, and becomes current only if both succeed.

    Args:
        name (str):
        filename (str | Unset):
        label (str | Unset):
        ruleset (str | Unset):
        idempotency_key (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[BotVersion | Problem]
    """

    kwargs = _get_kwargs(
        name=name,
        body=body,
        filename=filename,
        label=label,
        ruleset=ruleset,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    name: str,
    *,
    client: AuthenticatedClient,
    body: File,
    filename: str | Unset = UNSET,
    label: str | Unset = UNSET,
    ruleset: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> BotVersion | Problem | None:
    """Upload a version

     The body is one source file, or a zip. The bot is made if its name is free. The version is built and
    plays a trial
    game, and becomes current only if both succeed.

    Args:
        name (str):
        filename (str | Unset):
        label (str | Unset):
        ruleset (str | Unset):
        idempotency_key (str | Unset):
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        BotVersion | Problem
    """

    return (
        await asyncio_detailed(
            name=name,
            client=client,
            body=body,
            filename=filename,
            label=label,
            ruleset=ruleset,
            idempotency_key=idempotency_key,
        )
    ).parsed
