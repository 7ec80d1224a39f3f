"""The interface between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import resources
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct

from gamenight.kit.chance import Chance
from gamenight.kit.errors import IllegalMove, Invalid
from gamenight.kit.schema import Event, Move, MoveRange, Options, ScoreSheet, Sides, View, parse
from gamenight.kit.scoring import Outcome, each_alone

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)
ViewT = TypeVar("ViewT", bound=View)


class Ruleset(ABC, Generic[OptionsT, StateT, MoveT, ViewT]):
    """A game's rule book: pure functions over frozen Structs. Clocks, forfeits and the log are the referee's."""

    id: ClassVar[str]
    version: ClassVar[int] = 1
    """Goes up whenever the same seed and moves would give another game."""
    title: ClassVar[str]
    summary: ClassVar[str]
    credit: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    usual_seats: ClassVar[int]
    """The smallest table at which rival sides meet, with the default options."""

    options_type: type[OptionsT]
    state_type: type[StateT]
    view_type: type[ViewT]
    move_type: ClassVar[Any]
    """The union of the game's moves."""
    event_type: ClassVar[Any]
    """The union of the game's events."""

    @property
    def folder(self) -> str:
        """The name of the game's package, and of its renderer and its starter bot."""
        return type(self).__module__.split(".")[-2]

    def check_setup(self, seats: int, options: OptionsT) -> None:
        """Raise `Invalid` if this table cannot play with these options. An override calls this one first."""
        if not self.min_seats <= seats <= self.max_seats:
            raise Invalid("seats", f"{self.title} takes {self.min_seats} to {self.max_seats} seats, not {seats}.")

    def planned_sides(self, seats: int, options: OptionsT) -> Sides | None:
        """The teams that `setup` will make, or None if it draws them by chance."""
        return each_alone(seats)

    @abstractmethod
    def max_turns(self, seats: int, options: OptionsT) -> int:
        """The game ends within this many turns, whatever the seats do."""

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

    @abstractmethod
    def check(self, state: StateT, seat: int, move: MoveT) -> None:
        """Raise `IllegalMove` unless this seat, which is to move, may do this. It tells only what the seat knows."""

    @abstractmethod
    def default_move(self, state: StateT, seat: int) -> MoveT:
        """What a seat that ran out of time does. It brings the end nearer."""

    @abstractmethod
    def apply(self, state: StateT, moves: Mapping[int, MoveT], chance: Chance) -> tuple[StateT, Sequence[Event]]:
        """The next state and its events. `moves` holds a checked move for each seat to move, in seat order."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Built from what this viewer may know. Only a seat that is to move has legal moves."""

    def view_move(self, move: MoveT, seat: int, viewer: int | None) -> MoveT | None:
        """A played move as the viewer may know it, or None if it stays face down. A partner looks as the mover."""
        return move

    def view_event(self, event: Event, viewer: int | None) -> Event:
        """One of this game's events as the viewer may know it. All see that it happened; only content is withheld."""
        return event

    @abstractmethod
    def sides(self, state: StateT) -> Sides:
        """The public teams. Every seat is on exactly one."""

    @abstractmethod
    def imagine(self, view: ViewT, rng: Chance) -> StateT:
        """A whole state that would give this view, with what the viewer cannot know drawn from `rng`."""

    @abstractmethod
    def score(self, state: StateT) -> ScoreSheet:
        """The itemised score so far, as a spectator may know it."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome:
        """Ranks, scores and winners, once nobody is to move."""

    def data(self) -> Mapping[str, object]:
        """What never changes and a front end or a bot needs: decks, sizes, the amount of shake."""
        return {}

    def rules_text(self) -> str:
        """The rules in Markdown: the game's page from its heading "Rules" to its heading "On the wire"."""
        package = type(self).__module__.rpartition(".")[0]
        page = resources.files(package).joinpath("rules.md").read_text("utf-8")
        return page[page.index("## Rules") : page.index("## On the wire")].strip()

    def parse_options(self, data: object) -> OptionsT:
        options: OptionsT = parse(data, self.options_type, "options")
        return options

    def parse_move(self, data: object) -> MoveT:
        tag = data.get("type") if isinstance(data, dict) else None
        kind = self._moves_by_tag.get(tag) if isinstance(tag, str) else None  # msgspec studies a union on each call
        move: MoveT = parse(data, kind or self.move_type, "move")
        return move

    @cached_property
    def _moves_by_tag(self) -> dict[str, type[Move]]:
        return {kind.__struct_config__.tag: kind for kind in get_args(self.move_type)}


Limits = Mapping[str, tuple[int, int]]
"""The least and the most of each continuous field of a move."""


def check_limits(move: Move, limits: Limits, reasons: Mapping[str, str] | None = None) -> None:
    """Refuse a move with a field out of range. `reasons` may say why in the game's words, by field."""
    for field, (least, most) in limits.items():
        if not least <= (value := getattr(move, field)) <= most:
            why = f"{reasons[field]}: " if reasons else ""
            raise IllegalMove(f"{why}`{field}` must be from {least} to {most}, not {value}.")


def ranges_of(moves: Sequence[MoveT], limits_of: Callable[[MoveT], Limits]) -> list[MoveRange]:
    return [MoveRange(n, field, *ends) for n, move in enumerate(moves) for field, ends in limits_of(move).items()]


AnyRuleset = Ruleset[Any, Any, Any, Any]

Bot = Callable[[Any, Chance], Move]
"""A house bot: it gets its seat's view and a stream of draws, and nothing else."""


class Box(Struct, frozen=True):
    """All that a game's folder offers: its rules, and the house bots that know them."""

    rules: AnyRuleset
    bots: Mapping[str, Bot]
