"""Replay files."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from service.domain.errors import Invalid
from service.domain.replay import Replay, frames_of, parse_replay


def read_replay(path: Path) -> Replay:
    return decode_replay(path.read_bytes())


def replay_texts(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each replay in a file, after where it is. An export has one on each line, and may be compressed."""
    with path.open("rb") as raw:
        is_compressed = raw.peek(2).startswith(b"\x1f\x8b")
        if not is_compressed and path.suffix.lower() != ".jsonl":
            yield str(path), raw.read()
            return
        for number, line in enumerate(gzip.GzipFile(fileobj=raw) if is_compressed else raw, 1):
            if line.strip():
                yield f"Line {number} of {path}", line


def decode_replay(text: bytes) -> Replay:
    try:
        # Given bytes, `json` recognises UTF-16 and byte order marks, which a shell on Windows adds to what it saves.
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Invalid("replay", f"This is not JSON: {error}.") from None
    if isinstance(data, dict) and {"code", "detail"} <= data.keys():
        raise Invalid("replay", f"This is a server's refusal, not a replay: {data['detail']}")
    return parse_replay(data)


def write_replay(path: Path, replay: Replay) -> None:
    """With its frames, so that the browser can show it."""
    path.write_bytes(msgspec.json.encode(replace(replay, frames=list(frames_of(replay)))))
