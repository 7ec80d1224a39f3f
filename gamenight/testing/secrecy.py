"""The secrecy suite: change only what a viewer may not know, and nothing that the viewer is sent may change.

A *twin* of a game is the same game with the secrets from one viewer drawn again. The view is the measure of what a
viewer may know, so an event may tell no more than the view after it does. A comparison counts only if the two games
really differ. Moves are checked in `face_down`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.kit import Box, Chance, Event, IllegalMove, Move, seed_from
from gamenight.testing.face_down import IsFaceDown, MoveCheck
from gamenight.testing.failures import as_json, during, require_same
from gamenight.testing.moves import random_game
from gamenight.testing.report import Report
from gamenight.testing.tables import Position, Table
from gamenight.testing.viewers import After, play, shown, who
from service.domain.game import AnyGame
from service.domain.games import registered

ChangeSecrets = Callable[[Any, int | None, Chance], Any]

POSITIONS = 16
"""The positions of a game that are looked at."""
MOST_GAMES = 6
"""Further games are played, up to this many, while some type of event has yet to be compared."""
TWINS = 60
"""The twins that are drawn, at most, to find one in which a rival's move is still legal."""


def check_secrecy(
    box: Box,
    table: Table,
    *,
    seed: int = 0,
    change_secrets: ChangeSecrets | None = None,
    is_face_down: IsFaceDown | None = None,
) -> Report:
    """Look for leaks in views, refusals, events and moves at one table. Raises `CheckFailed`. See `check_game`."""
    rng = Chance(seed_from("secrecy", seed))
    report = Report(tables=[table])
    twins, moves = _TwinCheck(rng, report, change_secrets), MoveCheck(box.rules, table, rng, report, is_face_down)
    with registered(box), during(f"In a game of {box.rules.id} played by random moves, with {table} (seed {seed})."):
        for number in range(MOST_GAMES):
            positions, log = random_game(box.rules, table, rng)
            played = [position.move for position in positions]
            kinds = _group_by_kind(positions, log, rng)
            if number > 0:
                kinds = {kind: group for kind, group in kinds.items() if kind & report.unchecked_events}
            # Take one of each kind in turn, so that a rare showdown is among them.
            sample = filter(None, chain.from_iterable(zip_longest(*kinds.values())))
            for position in islice(sample, max(POSITIONS, len(kinds))):
                game, mover, move = position
                with during(f"On turn {game.turn}, as seat {mover} plays {as_json(move)}."):
                    rivals = [seat for side in box.rules.sides(game.state) if mover not in side for seat in side]
                    outsiders, after = [None, *rng.shuffled(rivals)[:2]], play(game, {mover: move})
                    twins.check(position, after, outsiders, played)
                    if len(game.to_move) > 1 or twins.has_secrets(after.game):
                        moves.check(position, outsiders)
            if not report.unchecked_events:
                break
    return report


def _group_by_kind(
    positions: list[Position], log: Sequence[Event], rng: Chance
) -> dict[frozenset[str], list[Position]]:
    """The positions, shuffled, by the types of their move and of the events that it led to."""
    kinds: dict[frozenset[str], list[Position]] = {}
    ends = [position.game.version for position in positions[1:]] + [len(log)]
    for position, end in rng.shuffled(zip(positions, ends, strict=True)):
        kind = frozenset([position.move.type_, *(event.type_ for event in log[position.game.version : end])])
        kinds.setdefault(kind, []).append(position)
    return kinds


class _TwinCheck:
    """Checks views, refusals and events against those of twins."""

    def __init__(self, rng: Chance, report: Report, change_secrets: ChangeSecrets | None) -> None:
        self.rng = rng
        self.report = report
        self.change_secrets = change_secrets

    def check(self, position: Position, after: After, outsiders: list[int | None], played: list[Move]) -> None:
        game, mover, _ = position
        for viewer in dict.fromkeys([mover, *outsiders, self.rng.below(len(game.seats))]):
            for twins in self._twin_sources(game, viewer):
                if twin := next(twins, None):
                    self._check_view(game, twin, viewer)
                    if viewer == mover:
                        self._check_refusals(game, twin, mover, played)
                    self._check_events(position, after, chain([twin], twins), viewer)
        if len(game.to_move) == 1 and self.has_secrets(after.game):
            self._check_draws(position, outsiders)

    def has_secrets(self, game: AnyGame) -> bool:
        return any(next(twins, None) for twins in self._twin_sources(game, None))

    def _twin_sources(self, game: AnyGame, viewer: int | None) -> Iterator[Iterator[AnyGame]]:
        """A stream of twins from `imagine`, and one from `change_secrets` if there is that."""
        view = game.rules.view(game.state, viewer)
        yield self._twins(game, "imagine", lambda: game.rules.imagine(view, self.rng))
        if change_secrets := self.change_secrets:
            yield self._twins(game, "change_secrets", lambda: change_secrets(game.state, viewer, self.rng))

    def _twins(self, game: AnyGame, source: str, draw_state: Callable[[], object]) -> Iterator[AnyGame]:
        """Twins that differ from the game. If the first few draws do not, there is taken to be no secret."""
        real, unchanged = _fields_of(game.state), 0
        for _ in range(TWINS):
            state = draw_state()
            if changed := {name for name, value in _fields_of(state).items() if value != real[name]}:
                self.report.secrets |= changed
                self.report.comparisons[source] += 1
                yield replace(game, state=state)
            elif (unchanged := unchanged + 1) == 4:
                return

    def _check_view(self, game: AnyGame, twin: AnyGame, viewer: int | None) -> None:
        problem = (
            f"A view leaks: what {who(viewer)} is shown changes with a secret. `view`, `score`, `sides` and "
            "`legal_moves` may use only what the viewer knows."
        )
        require_same(shown(game, viewer), shown(twin, viewer), "game", problem)
        self.report.comparisons["views"] += 1

    def _check_refusals(self, game: AnyGame, twin: AnyGame, mover: int, played: list[Move]) -> None:
        """Try moves from the rest of the game, most of which are illegal here."""
        for move in self.rng.shuffled(played)[:12]:
            refusal = _refusal_of(game, mover, move)
            problem = (
                f"A refusal leaks: the answer to {as_json(move)} changes with what seat {mover} cannot see. `check` "
                "may use only what that seat knows, in its verdict and in its words."
            )
            require_same(refusal, _refusal_of(twin, mover, move), "refusal", problem)
            if refusal:
                self.report.comparisons["refusals"] += 1

    def _check_events(self, position: Position, after: After, twins: Iterator[AnyGame], viewer: int | None) -> None:
        """Make the same move in a twin. Most twins deal a rival other cards, so look for one that allows it."""
        _, mover, move = position
        if viewer is None:
            self.report.seen_events |= {event.type_ for event in after.events}
        playable = (twin for twin in twins if not any(_refusal_of(twin, *pair) for pair in _moves_of(position).items()))
        for twin in islice(playable, 3):
            if self._compare_events(after, play(twin, {mover: move}), viewer):
                return

    def _check_draws(self, position: Position, viewers: list[int | None]) -> None:
        """Make the same move with other luck, for the secrets that `apply` draws, such as new dice."""
        game = position.game

        def with_new_luck() -> After:
            # A shaking hand is there for all to see, so it is held steady.
            chance = Chance(self.rng.new_seed(), steady=True)
            state, events = game.rules.apply(game.state, _moves_of(position), chance)
            return After(replace(game, state=state, to_move=game.rules.to_move(state)), list(events))

        one, other = with_new_luck(), with_new_luck()
        if one.game.state != other.game.state:
            for viewer in viewers:
                self._compare_events(one, other, viewer)

    def _compare_events(self, one: After, other: After, viewer: int | None) -> bool:
        """If two games look the same to a viewer, so must their events. Returns whether they could be compared."""
        if not one.looks_like(other, viewer):
            return False
        problem = (
            f"An event leaks: it tells {who(viewer)} something that the view after it does not show. "
            "Withhold that in `view_event`. If the viewer may know it, put it in the view too."
        )
        require_same(one.told(viewer), other.told(viewer), "events", problem)
        self.report.comparisons["events"] += 1
        if viewer is None:
            self.report.compared_events |= {event.type_ for event in one.events}
        return True


def _moves_of(position: Position) -> dict[int, Move]:
    """The move, and those already sealed in its turn, by seat."""
    sealed = {seat: submission.move for seat, submission in position.game.sealed.items()}
    return dict(sorted({**sealed, position.seat: position.move}.items()))


def _refusal_of(game: AnyGame, seat: int, move: Move) -> str | None:
    try:
        game.rules.check(game.state, seat, move)
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _fields_of(state: object) -> dict[str, bytes]:
    """Each field of a state as it would be stored, so that a list equals a tuple."""
    fields = msgspec.structs.asdict(state) if isinstance(state, msgspec.Struct) else {"state": state}
    return {name: msgspec.msgpack.encode(value) for name, value in fields.items()}
