"""The offline engine: the rules that the server plays by, for searching, training and studying games.

    game = engine.start("criteria", seed=1)
    while not game.over:
        game = game.after(random.choice(game.legal_moves()))

A view, a move, an event, options or a replay that is asked for may be the engine's own, the SDK's or decoded JSON.
"""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamenight.kit.box import WithEvents
from gamenight.kit.chance import Chance, seed_from
from gamenight.kit.key_frames import outcomes_only
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, MoveRange, ScoreSheet, Sides, View, parse
from gamenight.kit.scoring import Outcome
from gamenight.replays import read_replay
from service.domain.errors import IllegalMove, Invalid
from service.domain.events import log_type
from service.domain.games import RULESETS, find_box, find_house_bot, find_ruleset, house_bot_for
from service.domain.replay import Mismatch, parse_replay, play_again, rules_of

__all__ = [
    "Game",
    "IllegalMove",
    "Invalid",
    "Mismatch",
    "Step",
    "data",
    "house_move",
    "imagine",
    "outcomes_only",
    "rulesets",
    "start",
    "steps",
    "to_json",
    "worlds",
]

Seed = int | str | bytes | None
"""64 hex digits or 32 bytes are a game's seed as it is, and anything else is hashed. None draws on `random`."""

MOST_REJECTED_WORLDS = 20_000
"""`worlds` gives up when its `weight` has turned down this many in a row."""


class Game(Struct, frozen=True, gc=False):
    """A whole table, hidden cards included. It never changes: a move gives a new one.

    A method's `seat` is by default the first seat that is to move.
    """

    rules: AnyRuleset
    seed: bytes
    state: Any
    """The ruleset's own record of the table. Its fields may change between releases; those of a view do not."""
    turn: int
    to_move: tuple[int, ...]
    """The seats that have yet to move in this turn."""
    over: bool
    events: Sequence[Any] = ()
    """What the latest move led to, with nothing withheld."""
    sealed: tuple[tuple[int, Any], ...] = ()
    """The seats that have moved in this turn, and their moves, while others have yet to."""

    def __repr__(self) -> str:
        return f"<Game {self.rules.id}, turn {self.turn}, {'over' if self.over else f'to move {list(self.to_move)}'}>"

    def legal_moves(self, seat: int | None = None) -> Sequence[Any]:
        """Moves that can be played as they are. Empty for a seat that is not to move."""
        if seat is None:
            return () if self.over else self.rules.legal_moves(self.state, self.to_move[0])
        return self.rules.legal_moves(self.state, seat) if seat in self.to_move else ()

    def move_ranges(self, seat: int | None = None) -> Sequence[MoveRange]:
        """The continuous fields of `legal_moves`."""
        seat = self.to_move[0] if seat is None and self.to_move else seat
        return self.rules.move_ranges(self.state, seat) if seat is not None and seat in self.to_move else ()

    def after(self, move: object, seat: int | None = None, steady: bool = False) -> "Game":
        """The game after this move. Raises `IllegalMove`. A sealed turn is applied when its last move is in."""
        rules, state, to_move = self.rules, self.state, self.to_move
        if seat is None and to_move:
            seat = to_move[0]
        elif seat is None or seat not in to_move:
            raise IllegalMove(f"Seat {seat} is not to move." if to_move else "The game is over.")
        if not isinstance(move, rules.move_type):
            move = rules.parse_move(to_json(move))
        rules.check(state, seat, move)
        if len(to_move) > 1:
            waiting = tuple(other for other in to_move if other != seat)
            return replace(self, to_move=waiting, events=(), sealed=(*self.sealed, (seat, move)))
        moves = dict(sorted((*self.sealed, (seat, move)))) if self.sealed else {seat: move}
        state, events = rules.apply(state, moves, Chance(self.seed, "rules", self.turn, steady))
        to_move = rules.to_move(state)
        return Game(rules, self.seed, state, self.turn + 1, to_move, not to_move, events)

    def simulate(self, move: object, seat: int | None = None) -> "Game":
        """The game after this shot, made without hand shake. Its path is in `events`. Dice and cards stay random.

        To try many shots, do so in a `with outcomes_only():` block, which spares them their key frames.
        """
        return self.after(move, seat, steady=True)

    def playout(self, choose: Callable[[Sequence[Any]], Any] = random.choice) -> "Game":
        """The end of the game, if every seat plays the one of its legal moves that `choose` picks. Quick: no checks."""
        rules, state, turn, seats = self.rules, self.state, self.turn, self.to_move
        legal_moves, apply, to_move = rules.legal_moves, rules.apply, rules.to_move
        chance, sealed, events = Chance(self.seed, "playout", turn), self.sealed, self.events
        while seats:
            if len(seats) == 1 and not sealed:
                moves = {seats[0]: choose(legal_moves(state, seats[0]))}
            else:
                moves = dict(sorted((*sealed, *[(seat, choose(legal_moves(state, seat))) for seat in seats])))
                sealed = ()
            state, events = apply(state, moves, chance)
            seats = to_move(state)
            turn += 1
        return Game(rules, self.seed, state, turn, (), True, events)

    def reseeded(self, seed: Seed = None) -> "Game":
        """The same table with other luck to come: other shake, dice and shuffles."""
        return replace(self, seed=seed_bytes(seed))

    def view(self, seat: int | None) -> Any:
        """What this seat may know, or with None a spectator. It has the fields of the SDK's view."""
        if seat is not None and not any(seat in side for side in self.sides):
            raise Invalid("seat", f"This game has no seat {seat}.")
        view = self.rules.view(self.state, seat)
        return view if seat in self.to_move else replace(view, legal_moves=(), move_ranges=())

    @property
    def sides(self) -> Sides:
        """The public teams."""
        return self.rules.sides(self.state)

    @property
    def score(self) -> ScoreSheet:
        """The itemised score so far: `totals` by seat, `lowest_wins`, `unit` and `lines`."""
        return self.rules.score(self.state)

    @property
    def outcome(self) -> Outcome | None:
        """`ranks` and `scores` by seat, and `winners`, once the game is over."""
        return self.rules.outcome(self.state) if self.over else None


class Step(Struct, frozen=True):
    """One turn of a replay."""

    before: Game
    moves: Mapping[int, Any]
    """By seat."""
    after: Game


def rulesets() -> list[str]:
    return list(RULESETS)


def data(ruleset: str) -> Any:
    """A game's fixed data, such as decks, sizes and the amount of shake, as `GET /v1/rulesets/{id}` gives it."""
    return to_json(find_ruleset(ruleset).data())


def start(ruleset: str, seats: int | None = None, options: object = None, seed: Seed = None) -> Game:
    """A new game, by default at the smallest table with rival sides. Raises `Invalid`."""
    rules = find_ruleset(ruleset)
    count, secret = rules.usual_seats if seats is None else seats, seed_bytes(seed)
    chosen = rules.options_type() if options is None else rules.parse_options(to_json(options))
    rules.check_setup(count, chosen)
    return _game(rules, secret, rules.setup(count, chosen, Chance(secret)))


def worlds(
    view: object,
    seed: Seed = None,
    *,
    events: Iterable[object] | None = None,
    weight: Callable[[Game], float] | None = None,
) -> Iterator[Game]:
    """Games without end that would each give this view, with what the viewer cannot know drawn afresh.

    With `events`, all so far or only the latest, the draws also fit what the play has given away. `weight` gives the
    probability of keeping a world, from 0 to 1, so one that answers True or False is a constraint.
    """
    known, rng = _own_view(view), Chance(seed_bytes(seed), "imagine")
    rules = _rules_of(known)
    states = None if events is None else rules.imagine_from_events(known, _own_events(rules, events, known.seat), rng)
    rejected = 0
    while rejected < MOST_REJECTED_WORLDS:
        world = _game(rules, rng.new_seed(), rules.imagine(known, rng) if states is None else next(states))
        if weight is None or rng.uniform() < _probability(weight(world)):
            rejected = 0
            yield world
        else:
            rejected += 1
    raise Invalid("weight", f"It turned down {rejected:,} worlds in a row. No world fits it, or too few do.")


def imagine(
    view: object,
    seed: Seed = None,
    *,
    events: Iterable[object] | None = None,
    weight: Callable[[Game], float] | None = None,
) -> Game:
    """One of the `worlds` of this view. Its turns count from 1."""
    return next(worlds(view, seed, events=events, weight=weight))


def house_move(name: str, view: object, seed: Seed = None, *, events: Iterable[object] = ()) -> Any:
    """What the house bot with this name, such as `greedy` or `expert`, would play in this view after these events."""
    known = _own_view(view)
    rules = _rules_of(known)
    find_house_bot(rules.id, name, "name")  # refuses an unknown name
    if not known.legal_moves:
        raise Invalid("view", "It has no legal moves, so its seat is not to move.")
    bot, rng = house_bot_for(rules, name), Chance(seed_bytes(seed), "house")
    return bot(known, rng, _own_events(rules, events, known.seat)) if isinstance(bot, WithEvents) else bot(known, rng)


def steps(replay: object) -> Iterator[Step]:
    """Each turn of a replay, or of the replay file at this path. Raises `Mismatch` where it does not verify."""
    known = read_replay(Path(replay)) if isinstance(replay, str | PathLike) else parse_replay(to_json(replay))
    rules, states = rules_of(known), play_again(known)
    moves: dict[int, dict[int, Any]] = defaultdict(dict)
    for played in known.moves:
        moves[played.turn][played.seat] = played.move
    events = defaultdict(list)
    for event in known.events:
        if isinstance(event, rules.event_type):
            events[event.turn].append(event)
    first = next(states)
    before = _game(rules, bytes.fromhex(known.seed), first)
    for turn, state in enumerate(states, 1):
        after = replace(_game(rules, before.seed, state), turn=turn + 1, events=events[turn])
        yield Step(before, moves[turn], after)
        before = after


def to_json(thing: object) -> Any:
    """A view, move, event or score, the engine's or the SDK's, as the dicts and lists that the API would send."""
    if not isinstance(thing, Struct) and hasattr(thing, "to_dict"):
        thing = thing.to_dict()
    return msgspec.json.decode(msgspec.json.encode(thing, enc_hook=_from_numpy))


def _from_numpy(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise Invalid("value", f"{value!r:.200} has no form in JSON.")
    return value.tolist()


def seed_bytes(seed: Seed) -> bytes:
    if seed is None:
        return random.randbytes(32)
    if isinstance(seed, bytes) and len(seed) == 32:
        return seed
    return bytes.fromhex(seed) if isinstance(seed, str) and re.fullmatch("[0-9a-fA-F]{64}", seed) else seed_from(seed)


def _game(rules: AnyRuleset, seed: bytes, state: object) -> Game:
    to_move = rules.to_move(state)
    return Game(rules, seed, state, 1, to_move, not to_move)


def _own_view(view: object) -> View:
    if isinstance(view, View):
        return view
    fields = to_json(view)
    if not isinstance(fields, dict) or "legal_moves" not in fields or not isinstance(fields.get("ruleset"), str):
        raise Invalid("view", "This is not a view. Pass a game's `view`, which has `ruleset` and `legal_moves`.")
    known: View = parse(fields, find_ruleset(fields["ruleset"]).view_type, "view")
    return known


def _own_events(rules: AnyRuleset, events: Iterable[object], seat: int | None) -> list[Event]:
    """The events as this seat may see them. Those of a `Game` have nothing withheld, so they are projected here."""
    if isinstance(events, str | Mapping) or not isinstance(events, Iterable):
        raise Invalid("events", f"Pass a list of events, not {events!r:.200}.")
    known: list[Any] = list(events)
    if not all(isinstance(event, Event) for event in known):
        any_list: Any = list
        known = parse([to_json(event) for event in known], any_list[log_type(rules)], "events")
    return [rules.view_event(event, seat) if isinstance(event, rules.event_type) else event for event in known]


def _probability(weight: Any) -> float:
    with suppress(TypeError):
        if 0 <= weight <= 1:
            return float(weight)
    raise Invalid("weight", f"It must give True, False or a number from 0 to 1, not {weight!r:.200}.")


def _rules_of(view: View) -> AnyRuleset:
    """The installed version of the rules that this view's class belongs to, the latest if several share it."""
    latest = find_box(str(view.__struct_config__.tag))
    return next((box for box in (latest, *latest.earlier) if type(view) is box.rules.view_type), latest).rules
