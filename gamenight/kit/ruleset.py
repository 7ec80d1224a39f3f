"""`Ruleset`: the interface between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, get_args, get_origin

from msgspec.structs import fields, replace

from gamenight.kit.chance import Chance
from gamenight.kit.errors import IllegalMove, Invalid
from gamenight.kit.ranges import check_limits, limits_at
from gamenight.kit.schema import Event, Move, MoveRange, NoEvent, Options, ScoreSheet, Sides, View, members, parse
from gamenight.kit.schema import MoveT as MoveT
from gamenight.kit.scoring import Outcome, each_alone, rank_sides, ranked_first

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)


class Ruleset(ABC, Generic[OptionsT, StateT, MoveT, ViewT]):
    """A game's rule book: pure functions over frozen Structs. Clocks, forfeits and the log are the referee's.

    Subclass `Ruleset[MyOptions, MyState, MyMove, MyView]`, where `MyMove` may be a union and `MyOptions` may be plain
    `Options`. Set `id`, and write `setup`, `to_move`, `legal_moves`, `apply`, `view` and `score`. A game with hidden
    information also needs `imagine`. All the rest has a default.
    """

    id: ClassVar[str]
    """Small letters, digits, `-` and `_`. It is also the tag of the game's view."""
    version: ClassVar[int] = 1
    """Raise it whenever the same seed and moves would give another game, and keep the old rules in `Box.earlier`."""
    title: ClassVar[str]
    """By default, the id in words."""
    summary: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    """Who designed the game."""
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = 2
    usual_seats: ClassVar[int]
    """The smallest table at which rival sides meet, with the default options. By default, as near to 2 as allowed."""
    contest_seats: ClassVar[int | None] = None
    """With `contest_options`, the table at which skill shows best. Ladders use it. None is `usual_seats`."""
    contest_options: ClassVar[Mapping[str, Any]] = {}
    """As JSON, like the `options` of a new game."""
    unequal_seats: ClassVar[bool] = False
    """Some seats win more often than others. Organisers are then warned if a match does not rotate them evenly."""

    # The first four are taken from the type arguments, unless the class sets them.
    options_type: type[OptionsT]
    state_type: type[StateT]
    move_type: ClassVar[Any]
    """The game's one kind of move, or the union of its moves."""
    view_type: type[ViewT]
    event_type: ClassVar[Any] = NoEvent
    """The game's one kind of event, or the union of its events, if `apply` returns any."""

    def __init_subclass__(cls) -> None:
        """Fill in the attributes whose defaults depend on what the subclass declares."""
        super().__init_subclass__()
        defaults: dict[str, object] = {}
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) is Ruleset:
                defaults |= zip(("options_type", "state_type", "move_type", "view_type"), get_args(base), strict=True)
        if hasattr(cls, "id"):
            defaults["title"] = cls.id.replace("-", " ").replace("_", " ").title()
            defaults["usual_seats"] = max(cls.min_seats, min(2, cls.max_seats))
        for name, value in defaults.items():
            if not hasattr(cls, name):
                setattr(cls, name, value)

    def check_setup(self, seats: int, options: OptionsT) -> None:
        """Raise `Invalid` if this table cannot play with these options. An override calls this one first."""
        if not self.min_seats <= seats <= self.max_seats:
            raise Invalid("seats", f"{self.title} takes {self.min_seats} to {self.max_seats} seats, not {seats}.")

    def planned_sides(self, seats: int, options: OptionsT) -> Sides | None:
        """The teams that `setup` will make, or None if it draws them by chance."""
        return each_alone(seats)

    def max_turns(self, seats: int, options: OptionsT) -> int:
        """The game ends within this many turns, whatever the seats do. The conformance suite holds it to that."""
        return 10_000

    @abstractmethod
    def setup(self, seats: int, options: OptionsT, chance: Chance) -> StateT:
        """The first state of a table that passed `check_setup`."""

    @abstractmethod
    def to_move(self, state: StateT) -> tuple[int, ...]:
        """One seat, several in rising order (a sealed turn), or none when the game is over. This is public."""

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> Sequence[MoveT]:
        """At least one move, each legal as it is, for a seat that is to move."""

    def move_ranges(self, state: StateT, seat: int) -> Sequence[MoveRange]:
        """The continuous fields of `legal_moves`. Every combination of values in range is legal."""
        return ()

    def check(self, state: StateT, seat: int, move: MoveT) -> None:
        """Raise `IllegalMove` unless this seat, which is to move, may do this. It tells only what the seat knows.

        By default a move must be one of `legal_moves`, within its `move_ranges`. Override it to give better reasons.
        """
        ranges, refusal = self.move_ranges(state, seat), IllegalMove("That is not one of the view's `legal_moves`.")
        for index, listed in enumerate(self.legal_moves(state, seat)):
            limits = limits_at(ranges, index)
            if type(move) is type(listed) and move == replace(listed, **{name: getattr(move, name) for name in limits}):
                try:
                    return check_limits(move, limits)
                except IllegalMove as out_of_range:  # the move may be listed again, with other ranges
                    refusal = out_of_range
        raise refusal

    def default_move(self, state: StateT, seat: int) -> MoveT:
        """What a seat that ran out of time does. It should bring the end nearer."""
        return self.legal_moves(state, seat)[0]

    @abstractmethod
    def apply(self, state: StateT, moves: Mapping[int, MoveT], chance: Chance) -> tuple[StateT, Sequence[Event]]:
        """The next state and its events. `moves` holds a checked move for each seat to move, in seat order."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What this seat may know, or with None a spectator. Only a seat that is to move has legal moves."""

    def view_move(self, move: MoveT, seat: int, viewer: int | None) -> MoveT | None:
        """A move that `seat` played, as the viewer may know it, or None if it stays face down.

        For a teammate of the mover, the referee passes the mover's own seat as `viewer`.
        """
        return move

    def view_event(self, event: Event, viewer: int | None) -> Event:
        """One of this game's events as the viewer may know it. All see that it happened; only content is withheld."""
        return event

    def sides(self, state: StateT) -> Sides:
        """The public teams. Every seat is on exactly one. By default, each seat plays for itself."""
        return each_alone(len(self.score(state).totals))

    def imagine(self, view: ViewT, rng: Chance) -> StateT:
        """A whole state that would give this view, with what the viewer cannot know drawn from `rng`.

        The default suits a game that hides nothing: it copies each field of the state from the view.
        """
        names = [field.name for field in fields(self.state_type)]  # type: ignore[arg-type]
        if hidden := [name for name in names if not hasattr(view, name)]:
            raise NotImplementedError(f"Write `imagine`, since the view lacks the state's {', '.join(hidden)}.")
        return self.state_type(**{name: getattr(view, name) for name in names})

    def imagine_from_events(self, view: ViewT, events: Sequence[Event], rng: Chance) -> Iterator[StateT]:
        """States without end, like those of `imagine`, that are also likely after the events that the viewer saw.

        Override it if play gives hidden things away. `events` may be only the latest, and may lack the referee's.
        """
        while True:
            yield self.imagine(view, rng)

    @abstractmethod
    def score(self, state: StateT) -> ScoreSheet:
        """The itemised score so far, as a spectator may know it."""

    def outcome(self, state: StateT) -> Outcome:
        """Ranks, scores and winners, once nobody is to move. By default the best total wins, with no tie-break."""
        sheet, sides = self.score(state), self.sides(state)
        sign = -1 if sheet.lowest_wins else 1
        ranks = rank_sides(sides, [sign * sheet.totals[side[0]] for side in sides])
        return Outcome(ranks, sheet.totals, ranked_first(ranks))

    def data(self) -> Mapping[str, object]:
        """What never changes and a front end or a bot needs: decks, sizes, the amount of shake."""
        return {}

    def parse_options(self, data: object) -> OptionsT:
        options: OptionsT = parse(data, self.options_type, "options")
        return options

    def parse_move(self, data: object) -> MoveT:
        # Look up the move's own class where we can: msgspec analyses a union again on every call, which is slow.
        tag = data.get("type") if isinstance(data, dict) else None
        kind = self._moves_by_tag.get(tag) if isinstance(tag, str) else None
        move: MoveT = parse(data, kind or self.move_type, "move")
        return move

    @cached_property
    def _moves_by_tag(self) -> dict[str, type[Move]]:
        return {kind.__struct_config__.tag: kind for kind in members(self.move_type)}


AnyRuleset = Ruleset[Any, Any, Any, Any]
