"""What a bot logged in each turn. Only those who manage the bot may read it."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.referee import Referee

TURN_LOG_BYTES = 4_096
SEAT_LOG_BYTES = 65_536
"""Of text, for one seat in one game. Later turns keep their CPU time and their fault, but lose their text."""
LOG_IS_FULL = "[The log of this game is full.]"


class TurnFault(Struct, frozen=True):
    """Why a bot did not make its own move."""

    kind: Annotated[
        str,
        Meta(description="Such as `exception`, `crash`, `timeout`, `stalled`, `bad_output` or `illegal_move`."),
    ]
    message: str


class TurnLog(Struct, frozen=True, gc=False):
    """One turn of one bot."""

    seat: int
    turn: int
    log: Annotated[str, Meta(description="A hosted bot's standard error, or what a remote bot attached.")]
    cpu_seconds: Annotated[
        float | None, Meta(description="Null for a remote bot. The first turn of a process includes its start.")
    ]
    fault: TurnFault | None


class RecentFault(Struct, frozen=True):
    """A turn in which a bot failed."""

    game: str
    turn: int
    seat: int
    version: Annotated[int | None, Meta(description="Null if the bot was remote.")]
    kind: str
    message: str
    at: Time


def shortened(text: str, limit: int = TURN_LOG_BYTES) -> str:
    """The text, or its start and its end if it has more than `limit` bytes."""
    data = text.encode(errors="replace")
    if len(data) <= limit:
        return data.decode()
    half = limit // 2 - 20
    start, end = data[:half].decode(errors="ignore"), data[-half:].decode(errors="ignore")
    return f"{start}\n[{len(data) - 2 * half} bytes left out]\n{end}"


def admit_text(referee: Referee, seat: int, text: str) -> str:
    """Count a turn's text towards its seat's limit, and give as much of it as may be kept."""
    used = referee.game.seats[seat].log_bytes
    if not text or used >= SEAT_LOG_BYTES:
        return ""
    text = shortened(text)
    used += len(text.encode())
    referee.change_seat(seat, log_bytes=used)
    return f"{text}\n{LOG_IS_FULL}" if used >= SEAT_LOG_BYTES else text
