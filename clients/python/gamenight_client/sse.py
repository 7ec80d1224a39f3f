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
    http: httpx.Client, path: str, params: Mapping[str, Any], after: int, patience: float
) -> Iterator[tuple[str, Any]]:
    """Each message's name and data, each numbered one exactly once, until the server says that there is no more."""
    backoff = Backoff(patience)
    while True:
        try:
            headers = {"Last-Event-ID": str(after)}
            with http.stream("GET", path, params=params, headers=headers, timeout=SILENCE_SECONDS) as response:
                if response.status_code == 204:
                    return
                for message in _split(response.iter_bytes()):
                    backoff.reset()
                    if "data" in message:
                        after = int(message.get("id", after))
                        yield message.get("event", "message"), json.loads(message["data"])
            time.sleep(0.05)  # a server that is stopping ends each stream at once
        except httpx.TransportError as error:
            backoff.pause(unreachable(str(http.base_url), error))
        except GamenightError as error:
            backoff.pause(error)


def _split(chunks: Iterable[bytes]) -> Iterator[dict[str, str]]:
    """Only a line feed ends a line here: people's text may hold the other characters that Unicode breaks lines at."""
    rest = b""
    for chunk in chunks:
        *blocks, rest = (rest + chunk).split(b"\n\n")
        for block in blocks:
            yield {name: value for name, _, value in (line.partition(": ") for line in block.decode().split("\n"))}
