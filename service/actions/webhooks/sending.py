"""Posting one signed message to a receiver."""

import asyncio
import socket
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from ssl import SSLContext

import httpx
from msgspec import Struct
from standardwebhooks.webhooks import Webhook as Signer

from service.domain.webhooks.destinations import REFUSED, Network, is_allowed
from service.domain.webhooks.model import Message, Webhook
from service.domain.webhooks.payloads import body_of

TIMEOUT_SECONDS = 10
"""For the whole attempt, so that a receiver cannot hold the worker by answering a byte at a time."""
_LONGEST_RETRY_AFTER = 3600


class Attempt(Struct, frozen=True):
    detail: str
    status: int | None = None
    retry_after: int = 0
    """The seconds for which the receiver asked to be left alone."""

    @property
    def delivered(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


async def resolve(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


async def send(webhook: Webhook, message: Message, networks: Sequence[Network]) -> Attempt:
    """Look the host up, check its addresses, and connect to one of those, so that a second look-up cannot differ."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            url = httpx.URL(webhook.url)
            *others, last = addresses = await resolve(url.raw_host.decode())
            if not all(is_allowed(address, networks) for address in addresses):
                return Attempt(f"{url.host} {REFUSED}")
            for address in others:
                try:
                    return await _post(webhook, message, url, address)
                except (httpx.ConnectError, httpx.ConnectTimeout):
                    continue  # such as an IPv6 address, on a host without IPv6
            return await _post(webhook, message, url, last)
    except (TimeoutError, httpx.TimeoutException):
        return Attempt("The receiver did not answer in time.")
    except (socket.gaierror, UnicodeError, httpx.InvalidURL):
        return Attempt("The receiver's name could not be looked up.")
    except (httpx.HTTPError, OSError):
        return Attempt("The connection to the receiver failed, or its certificate is not valid.")


async def _post(webhook: Webhook, message: Message, url: httpx.URL, address: str) -> Attempt:
    body, now = body_of(message.announcement, webhook.format), datetime.now(UTC)
    headers = {
        "Host": url.netloc.decode(),
        "User-Agent": "Gamenight",
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(message.id, now, body.decode()),
    }
    # No proxy and no redirect is followed, since either would lead to an address that has not been checked.
    client = httpx.AsyncClient(trust_env=False, verify=_tls(), timeout=httpx.Timeout(None, connect=3))
    tls_name = {"sni_hostname": url.raw_host.decode()}
    request = client.stream("POST", url.copy_with(host=address), content=body, headers=headers, extensions=tls_name)
    async with client, request as answer:
        asked = answer.headers.get("Retry-After", "")
        retry_after = min(int(asked[:9]), _LONGEST_RETRY_AFTER) if asked.isascii() and asked.isdigit() else 0
        advice = " Redirects are not followed: give the final address." if answer.is_redirect else ""
        return Attempt(f"The receiver answered {answer.status_code}.{advice}", answer.status_code, retry_after)


@cache
def _tls() -> SSLContext:
    """Loading the authorities' certificates takes longer than a delivery, so it is done once."""
    return httpx.create_ssl_context()
