"""Replay files."""

import json
from pathlib import Path

from service.domain.errors import Invalid
from service.domain.replay import Replay, parse_replay


def read_replay(path: Path) -> Replay:
    try:
        # Given bytes, `json` recognises UTF-16 and byte order marks, which a shell on Windows adds to what it saves.
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise Invalid("replay", f"This is not JSON: {error}.") from None
    return parse_replay(data)
