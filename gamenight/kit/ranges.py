"""Moves with continuous fields, such as the angle of a shot. Each is listed once, with a range for each such field."""

from collections.abc import Callable, Mapping, Sequence

from gamenight.kit.errors import IllegalMove
from gamenight.kit.schema import Move, MoveRange, MoveT

Limits = Mapping[str, tuple[int, int]]
"""The least and the most of each continuous field of a move."""


def check_limits(move: Move, limits: Limits, reasons: Mapping[str, str] | None = None) -> None:
    """Refuse a move with a field out of range. `reasons` may say why in the game's words, by field."""
    for field, (least, most) in limits.items():
        if not least <= (value := getattr(move, field)) <= most:
            why = f"{reasons[field]}: " if reasons else ""
            raise IllegalMove(f"{why}`{field}` must be from {least} to {most}, not {value}.")


def ranges_of(moves: Sequence[MoveT], limits_of: Callable[[MoveT], Limits]) -> list[MoveRange]:
    """The `move_ranges` for these legal moves, given a function that tells one move's limits."""
    return [MoveRange(n, field, *ends) for n, move in enumerate(moves) for field, ends in limits_of(move).items()]


def limits_at(ranges: Sequence[MoveRange], index: int) -> Limits:
    """The limits of the legal move with this index."""
    return {span.field: (span.min, span.max) for span in ranges if span.move == index}
