"""Server-Sent Events that resume where they broke off."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import httpx

from gamenight_client.errors import GamenightError, unreachable
from gamenight_client.retries import Backoff

SILENCE_SECONDS = 45
"""The server sends a heartbeat every 15 seconds, so this much silence is a dead connection."""


def messages(
    http: httpx.Client, request: Mapping[str, Any], after: int | str | None, patience: float
) -> Iterator[tuple[str, Any]]:
    """Each message's name and data, until the server answers 204: there is no more. `request` holds httpx's arguments.

    Each new connection names the last id that was received, so a message with an id comes exactly once.
    """
    backoff = Backoff(patience)
    while True:
        try:
            headers = {} if after is None else {"Last-Event-ID": str(after)}
            with http.stream(**{**request, "headers": headers}, timeout=SILENCE_SECONDS) as response:
                if response.status_code == 204:
                    return
                for message in _split(response.iter_bytes()):
                    backoff.reset()
                    if "data" in message:
                        after = message.get("id", after)
                        yield message.get("event", "message"), json.loads(message["data"])
            time.sleep(0.05)  # a server that is stopping ends each stream at once
        except httpx.TransportError as error:
            backoff.pause(unreachable(str(http.base_url), error))
        except GamenightError as error:
            backoff.pause(error)


def _split(chunks: Iterable[bytes]) -> Iterator[dict[str, str]]:
    """Split a stream into messages, each a dict of its fields.

    Only a line feed ends a line. httpx's `iter_lines` also breaks at characters that people's text may hold.
    """
    rest = b""
    for chunk in chunks:
        *blocks, rest = (rest + chunk).split(b"\n\n")
        for block in blocks:
            yield {name: value for name, _, value in (line.partition(": ") for line in block.decode().split("\n"))}
