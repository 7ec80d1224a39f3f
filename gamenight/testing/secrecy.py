"""The secrecy suite: change only what a viewer may not know, and nothing that the viewer is sent may change.

A *twin* of a game is the same game with the secrets from one viewer drawn again. The view is the measure of what a
viewer may know, so events and played moves may tell no more than the view after them does. A comparison counts only
if the two games really differ.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gamenight.kit import Box, Chance, Event, IllegalMove, Move, seed_from
from gamenight.testing.failures import as_json, during, require_same
from gamenight.testing.moves import random_move
from gamenight.testing.report import Report
from gamenight.testing.tables import NOW, Position, Table, deal, play_out
from service.domain.game import AnyGame
from service.domain.games import registered
from service.domain.projection import Viewer, show_events, show_game, show_score
from service.domain.referee import Referee

ChangeSecrets = Callable[[Any, int | None, Chance], Any]
IsFaceDown = Callable[[Any], bool]

POSITIONS = 16
"""The positions of a game that are looked at."""
MOST_GAMES = 6
"""Further games are played, up to this many, while some type of event has yet to be compared."""
TWINS = 60
"""The twins that are drawn, at most, to find one in which a rival's move is still legal."""

KEEP_IN_VIEW = "If the viewer may know this, put it in the view too."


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
    suite = _Suite(rng, change_secrets, is_face_down)
    with registered(box), during(f"In a game of {box.rules.id} played by random moves, with {table} (seed {seed})."):
        for number in range(MOST_GAMES):
            positions, log = _play_a_game(box, table, rng)
            played = [position.move for position in positions]
            kinds = _group_by_kind(positions, log, rng)
            if number > 0:
                unchecked = suite.report.unchecked_events
                kinds = {kind: group for kind, group in kinds.items() if unchecked.intersection(kind)}
            # Take one of each kind in turn, so that a rare showdown is among them.
            sample = filter(None, chain.from_iterable(zip_longest(*kinds.values())))
            for position in islice(sample, max(POSITIONS, len(kinds))):
                with during(f"On turn {position.game.turn}, as seat {position.seat} plays {as_json(position.move)}."):
                    suite.check_position(position, played)
            if not suite.report.unchecked_events:
                break
    return suite.report


def _play_a_game(box: Box, table: Table, rng: Chance) -> tuple[list[Position], list[Event]]:
    """The positions and the log of a game of random moves."""
    referee = deal(box.rules, *table, rng.new_seed())
    positions = play_out(referee, lambda view, draws: random_move(referee.game, view.seat, draws), rng.new_seed())
    return list(positions), referee.events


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


class _After(NamedTuple):
    """A game just after a move, and the events of that move."""

    game: AnyGame
    events: list[Event]

    def told(self, viewer: int | None) -> list[Event]:
        return show_events(self.game, self.events, Viewer(viewer))


class _Suite:
    def __init__(self, rng: Chance, change_secrets: ChangeSecrets | None, is_face_down: IsFaceDown | None) -> None:
        self.rng = rng
        self.change_secrets = change_secrets
        self.is_face_down = is_face_down
        self.report = Report()

    def check_position(self, position: Position, played: list[Move]) -> None:
        game, mover, move = position
        rivals = [seat for side in game.rules.sides(game.state) if mover not in side for seat in side]
        outsiders = [None, *self.rng.shuffled(rivals)[:2]]
        after = _play(game, {mover: move})
        for viewer in dict.fromkeys([mover, *outsiders, self.rng.below(len(game.seats))]):
            for twins in self._twin_sources(game, viewer):
                if twin := next(twins, None):
                    self._check_view(game, twin, viewer)
                    if viewer == mover:
                        self._check_refusals(game, twin, mover, played)
                    self._check_events(position, after, chain([twin], twins), viewer)
        if len(game.to_move) == 1 and self._has_secrets(after.game):
            self._check_draws(position, outsiders)
        if len(game.to_move) > 1 or self._has_secrets(after.game):
            self._check_move(position, after, outsiders)

    def _has_secrets(self, game: AnyGame) -> bool:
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
            f"A view leaks: what {_who(viewer)} is shown changes with a secret. `view`, `score`, `sides` and "
            "`legal_moves` may use only what the viewer knows."
        )
        require_same(_shown(game, viewer), _shown(twin, viewer), "game", problem)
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

    def _check_events(self, position: Position, after: _After, twins: Iterator[AnyGame], viewer: int | None) -> None:
        """Make the same move in a twin. Most twins deal a rival other cards, so look for one that allows it."""
        _, mover, move = position
        if viewer is None:
            self.report.seen_events |= {event.type_ for event in after.events}
        playable = (twin for twin in twins if not any(_refusal_of(twin, *pair) for pair in _moves_of(position).items()))
        for twin in islice(playable, 3):
            if self._compare_events(after, _play(twin, {mover: move}), viewer):
                return

    def _check_draws(self, position: Position, viewers: list[int | None]) -> None:
        """Make the same move with other luck, for the secrets that `apply` draws, such as new dice."""
        game = position.game

        def with_new_luck() -> _After:
            # A shaking hand is there for all to see, so it is held steady.
            chance = Chance(self.rng.new_seed(), steady=True)
            state, events = game.rules.apply(game.state, _moves_of(position), chance)
            return _After(replace(game, state=state, to_move=game.rules.to_move(state)), list(events))

        one, other = with_new_luck(), with_new_luck()
        if one.game.state != other.game.state:
            for viewer in viewers:
                self._compare_events(one, other, viewer)

    def _compare_events(self, one: _After, other: _After, viewer: int | None) -> bool:
        """If two games look the same to a viewer, so must their events. Returns whether they could be compared."""
        if not _look_alike(one, other, viewer):
            return False
        problem = (
            f"An event leaks: it tells {_who(viewer)} something that the view after it does not show. "
            f"Withhold that in `view_event`. {KEEP_IN_VIEW}"
        )
        require_same(one.told(viewer), other.told(viewer), "events", problem)
        self.report.comparisons["events"] += 1
        if viewer is None:
            self.report.compared_events |= {event.type_ for event in one.events}
        return True

    def _check_move(self, position: Position, after: _After, viewers: list[int | None]) -> None:
        """Make another move instead. In a sealed turn, compare both before and after the other seats have moved."""
        game, mover, move = position
        waiting = [seat for seat in game.to_move if seat != mover]
        rest = {seat: random_move(game, seat, self.rng) for seat in waiting}
        for another in self._similar_moves(position):
            other = _play(game, {mover: another})
            face_down = bool(self.is_face_down and self.is_face_down(move) and self.is_face_down(another))
            if face_down:
                self.report.comparisons["is_face_down"] += 1
            self._compare_moves(after, other, another, viewers, face_down or bool(rest))
            if rest:
                self._compare_moves(_play(after.game, rest), _play(other.game, rest), another, viewers, face_down)

    def _compare_moves(
        self, one: _After, other: _After, another: Move, viewers: list[int | None], face_down: bool
    ) -> None:
        """A viewer whose view does not show which of two moves was made must not learn it from the log."""
        for viewer in viewers:
            leak = f"A move leaks: {_who(viewer)} can tell it from {as_json(another)}"
            if face_down:
                problem = f"{leak}, though both are face down. `view` and `score` must not show it."
                require_same(_shown(one.game, viewer), _shown(other.game, viewer), "game", problem)
            elif one.game.state == other.game.state or not _look_alike(one, other, viewer):
                continue
            problem = f"{leak} by the log alone. Withhold it in `view_move` and `view_event`. {KEEP_IN_VIEW}"
            require_same(one.told(viewer), other.told(viewer), "events", problem)
            self.report.comparisons["moves"] += 1

    def _similar_moves(self, position: Position) -> list[Move]:
        """A few other legal moves, each differing from the one played in other fields, and in as few as possible."""
        game, mover, move = position
        view, fields = game.rules.view(game.state, mover), move.to_dict()
        by_difference: dict[tuple[str, ...], Move] = {}
        for other in [*(random_move(game, mover, self.rng) for _ in range(12)), *view.legal_moves]:
            if differing := tuple(name for name, value in other.to_dict().items() if value != fields.get(name)):
                by_difference.setdefault(differing, other)
        return [by_difference[names] for names in sorted(by_difference, key=len)[:3]]


def _moves_of(position: Position) -> dict[int, Move]:
    """The move, and those already sealed in its turn, by seat."""
    sealed = {seat: submission.move for seat, submission in position.game.sealed.items()}
    return dict(sorted({**sealed, position.seat: position.move}.items()))


def _play(game: AnyGame, moves: dict[int, Move]) -> _After:
    referee = Referee(game, NOW)
    for seat, move in moves.items():
        referee.play(seat, game.turn, move)
    return _After(referee.game, referee.events)


def _refusal_of(game: AnyGame, seat: int, move: Move) -> str | None:
    try:
        game.rules.check(game.state, seat, move)
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _shown(game: AnyGame, viewer: int | None) -> dict[str, object]:
    """All that the API shows a viewer of a game, apart from its events."""
    return msgspec.structs.asdict(show_game(game, Viewer(viewer), NOW)) | {"score": show_score(game)}


def _look_alike(one: _After, other: _After, viewer: int | None) -> bool:
    return msgspec.json.encode(_shown(one.game, viewer)) == msgspec.json.encode(_shown(other.game, viewer))


def _fields_of(state: object) -> dict[str, bytes]:
    """Each field of a state as it would be stored, so that a list equals a tuple."""
    fields = msgspec.structs.asdict(state) if isinstance(state, msgspec.Struct) else {"state": state}
    return {name: msgspec.msgpack.encode(value) for name, value in fields.items()}


def _who(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"
