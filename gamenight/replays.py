"""Replay files."""

import json
from pathlib import Path

import msgspec
from msgspec.structs import replace

from service.domain.errors import Invalid
from service.domain.replay import Replay, frames_of, parse_replay


def read_replay(path: Path) -> Replay:
    try:
        # Given bytes, `json` recognises UTF-16 and byte order marks, which a shell on Windows adds to what it saves.
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise Invalid("replay", f"This is not JSON: {error}.") from None
    if isinstance(data, dict) and {"code", "detail"} <= data.keys():
        raise Invalid("replay", f"This is a server's refusal, not a replay: {data['detail']}")
    return parse_replay(data)


def write_replay(path: Path, replay: Replay) -> None:
    """With its frames, so that the browser can show it."""
    path.write_bytes(msgspec.json.encode(replace(replay, frames=list(frames_of(replay)))))
