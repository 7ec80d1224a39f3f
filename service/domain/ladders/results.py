"""A contender's results by rival. They are packed as bytes, so that numpy reads a big ladder's without a loop."""

import struct
from collections.abc import Mapping

from service.domain.ladders.model import LadderScore

_RECORD = struct.Struct("<4I")
"""A rival's number, then the wins, draws and losses against it."""

NUMPY_RECORD = "(4,)<u4"


def unpack(packed: bytes) -> dict[int, LadderScore]:
    return {rival: LadderScore(wins, draws, losses) for rival, wins, draws, losses in _RECORD.iter_unpack(packed)}


def pack(scores: Mapping[int, LadderScore]) -> bytes:
    return b"".join(_RECORD.pack(rival, score.wins, score.draws, score.losses) for rival, score in scores.items())
