"""The secrecy suite's check of moves: make another move instead, and see who can tell.

A move is face down while its turn is sealed, or if `is_face_down` says so. Rivals must then see no difference at all.
A move is also taken to be face down if no view ever shows which of its kind was made. The log must then not tell.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gamenight.kit import AnyRuleset, Chance, Move
from gamenight.testing.failures import as_json, is_same, require_same
from gamenight.testing.moves import random_game, random_move
from gamenight.testing.report import Report
from gamenight.testing.tables import Position, Table
from gamenight.testing.viewers import After, play, shown, who

IsFaceDown = Callable[[Any], bool]

GAMES_TO_SEARCH = 4
"""The games that are searched for a view that shows a kind of move, before that kind is taken to be face down."""


class Swap(NamedTuple):
    """A move and another made in its place, and the game after each."""

    move: Move
    another: Move
    one: After
    other: After
    still_sealed: bool

    @property
    def kind(self) -> object:
        """Swaps of one kind change the same fields, between moves with the same types, flags and lengths of lists."""
        return _differing_fields(self.move, self.another), _shape_of(self.move), _shape_of(self.another)


class MoveCheck:
    def __init__(
        self, rules: AnyRuleset, table: Table, rng: Chance, report: Report, is_face_down: IsFaceDown | None
    ) -> None:
        self.rules = rules
        self.table = table
        self.rng = rng
        self.report = report
        self.is_face_down = is_face_down or (lambda move: False)
        self.face_up_kinds: set[object] = set()

    def check(self, position: Position, viewers: list[int | None]) -> None:
        for swap in self._swaps(position):
            declared = self.is_face_down(swap.move) and self.is_face_down(swap.another)
            if declared:
                self.report.comparisons["is_face_down"] += 1
            for viewer in viewers:
                leak = f"A move leaks: {who(viewer)} can tell it from {as_json(swap.another)}"
                if declared or swap.still_sealed:
                    problem = f"{leak}, though both are face down. `view` and `score` must not show it."
                    require_same(shown(swap.one.game, viewer), shown(swap.other.game, viewer), "game", problem)
                elif not self._is_hidden_from(viewer, swap):
                    continue
                problem = (
                    f"{leak} by the log alone. Withhold it in `view_move` and `view_event`. "
                    "If it is played face up, show it in the view too."
                )
                require_same(swap.one.told(viewer), swap.other.told(viewer), "events", problem)
                self.report.comparisons["moves"] += 1

    def _is_hidden_from(self, viewer: int | None, swap: Swap) -> bool:
        """Whether the swap changes a secret from this viewer, and is not a face-up move that views do not keep."""
        if swap.one.game.state == swap.other.game.state or not swap.one.looks_like(swap.other, viewer):
            return False
        # The search is slow, so it is made only when the log would fail the check.
        return is_same(swap.one.told(viewer), swap.other.told(viewer)) or not self._is_face_up(swap)

    def _is_face_up(self, swap: Swap) -> bool:
        """Whether a spectator's view ever shows a swap of this kind, as it does a card that is led to a trick."""
        if swap.kind in self.face_up_kinds:
            return True
        for _ in range(GAMES_TO_SEARCH):
            positions, _log = random_game(self.rules, self.table, self.rng)
            alike = (position for position in positions if _shape_of(position.move) == _shape_of(swap.move))
            swaps = (other for position in alike for other in self._swaps(position) if other.kind == swap.kind)
            if any(not other.one.looks_like(other.other, None) for other in swaps):
                self.face_up_kinds.add(swap.kind)
                return True
        return False

    def _swaps(self, position: Position) -> Iterator[Swap]:
        """In a sealed turn, each swap comes twice: before and after the other seats have moved."""
        game, mover, move = position
        rest = {seat: random_move(game, seat, self.rng) for seat in game.to_move if seat != mover}
        one = play(game, {mover: move})
        for another in self._similar_moves(position):
            other = play(game, {mover: another})
            yield Swap(move, another, one, other, still_sealed=bool(rest))
            if rest:
                yield Swap(move, another, play(one.game, rest), play(other.game, rest), still_sealed=False)

    def _similar_moves(self, position: Position) -> list[Move]:
        """A few other legal moves, each differing from the one played in other fields, and in as few as possible."""
        game, mover, move = position
        drawn = [random_move(game, mover, self.rng) for _ in range(12)]
        by_difference: dict[tuple[str, ...], Move] = {}
        for other in [*drawn, *game.rules.legal_moves(game.state, mover)]:
            if other != move:
                by_difference.setdefault(_differing_fields(move, other), other)
        return [by_difference[names] for names in sorted(by_difference, key=len)[:3]]


def _differing_fields(move: Move, other: Move) -> tuple[str, ...]:
    fields = move.to_dict()
    return tuple(name for name, value in other.to_dict().items() if value != fields.get(name))


def _shape_of(move: Move) -> tuple[object, ...]:
    def shape(value: object) -> object:
        if isinstance(value, list):
            return len(value)
        return value if isinstance(value, bool) else type(value)

    return move.type_, *map(shape, move.to_dict().values())
