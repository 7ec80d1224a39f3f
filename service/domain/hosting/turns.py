"""Playing what a hosted bot answered, and logging what a remote bot attached to its move."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json

from gamenight.kit.schema import Move
from service.domain.errors import Refusal
from service.domain.hosting.logs import TurnFault, TurnLog, admit_text, shortened
from service.domain.referee import Referee


class Decision(Struct, frozen=True):
    """What came of asking a hosted bot for one turn."""

    seat: int
    turn: int
    move: dict[str, Any] | None
    """Not yet checked against the rules. None if there is a fault."""
    fault: TurnFault | None
    log: str
    cpu_seconds: float
    said: Sequence[tuple[Any, Any]] = ()
    """Table talk, not yet checked: each text, and whom it is for."""


class Remarks(Struct, frozen=True):
    """What a remote bot may attach to a move."""

    log: str | None
    label: str | None
    fallback: str | None


def play_decision(referee: Referee, decision: Decision) -> TurnLog:
    """Play the bot's move, or the default move if it failed. The seat must still be to move in that turn."""
    seat, fault = decision.seat, decision.fault
    referee.change_seat(seat, cpu_seconds=referee.game.seats[seat].cpu_seconds + decision.cpu_seconds)
    text = admit_text(referee, seat, decision.log)
    if fault is None:
        try:
            move: Move = referee.game.rules.parse_move(decision.move)
            referee.play(seat, decision.turn, move)
        except Refusal as refusal:
            answer = shortened(json.encode(decision.move).decode(), 500)
            fault = TurnFault("illegal_move", shortened(f"It answered {answer}, which was refused: {refusal.detail}"))
    if fault:
        referee.play_after_fault(seat, fault.kind)
    return TurnLog(seat, decision.turn, text, round(decision.cpu_seconds, 6), fault)


def note_remarks(referee: Referee, seat: int, turn: int, remarks: Remarks) -> TurnLog | None:
    """Record what a remote bot attached to the move that it has just made. Gives the entry for its log, if any."""
    held = referee.game.seats[seat]
    if remarks.label and remarks.label != held.label:
        referee.change_seat(seat, label=remarks.label)
    text, fault = admit_text(referee, seat, remarks.log or ""), None
    if remarks.fallback:
        referee.change_seat(seat, faults=held.faults + 1)
        fault = TurnFault(remarks.fallback, text.strip().rpartition("\n")[2][:200] or "A fallback move was played.")
    return TurnLog(seat, turn, text, None, fault) if text or fault else None
