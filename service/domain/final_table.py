"""All that an ended game's rules could still be asked, written down so that it can be read when they are gone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Raw, Struct, defstruct, msgpack
from msgspec.structs import replace

from gamenight.kit import Ruleset
from gamenight.kit.schema import EPOCH, Event, ScoreSheet, Sides
from service.domain.events import PLAIN_EVENTS, MovePlayed, MoveSealed
from service.domain.game import AnyGame
from service.domain.missing_rules import MissingRules


class FinalTable(Struct, frozen=True):
    """The table as the game ended."""

    views: list[Any]
    """The spectator's, then each seat's. Empty if the game never began."""
    score: ScoreSheet
    sides: Sides
    planned_sides: Sides | None


class Concealments(Struct, frozen=True):
    """Where the rules show a viewer something other than what the log holds."""

    moves: list[tuple[bytes, int, int | None, Any]] = []
    """An encoded move, its seat, a viewer, and what that viewer sees in its place."""
    events: list[Any] = []
    """The events that viewers see in place of real ones, each once, without `id`, `turn` and `at`."""
    replaced: list[list[int]] = []
    """For the spectator and then each seat, a number for each event of the log: its place in `events` from 1, or 0."""


def _viewers(game: AnyGame) -> list[int | None]:
    return [None, *range(len(game.seats))]


def _index_of(viewer: int | None) -> int:
    return 0 if viewer is None else viewer + 1


def final_table(game: AnyGame) -> FinalTable:
    rules, state = game.rules, game.state
    viewers = _viewers(game) if game.turn else []
    views = [replace(rules.view(state, viewer), legal_moves=(), move_ranges=()) for viewer in viewers]
    return FinalTable(views, rules.score(state), rules.sides(state), rules.planned_sides(len(game.seats), game.options))


def concealments(game: AnyGame, log: Sequence[Event]) -> Concealments:
    return Concealments(_concealed_moves(game, log), *_concealed_events(game, log))


def _concealed_moves(game: AnyGame, log: Sequence[Event]) -> list[tuple[bytes, int, int | None, Any]]:
    rules = game.rules
    if type(rules).view_move is Ruleset.view_move:
        return []
    played = {(msgpack.encode(e.move), e.seat): e.move for e in log if isinstance(e, MovePlayed)}
    return [
        (encoded, seat, viewer, shown)
        for (encoded, seat), move in played.items()
        for viewer in _viewers(game)
        if (shown := rules.view_move(move, seat, viewer)) != move
    ]


def _concealed_events(game: AnyGame, log: Sequence[Event]) -> tuple[list[Any], list[list[int]]]:
    rules = game.rules
    view_event, event_type = rules.view_event, rules.event_type
    own_events = [event for event in log if isinstance(event, event_type)]
    places: dict[bytes, int] = {}
    replaced = []
    for viewer in _viewers(game):
        numbers = [0] * len(log)
        for event in own_events:
            shown = view_event(event, viewer)
            if shown is not event and shown != event:
                encoded = msgpack.encode(replace(shown, id=0, turn=0, at=EPOCH))
                numbers[event.id - 1] = places.setdefault(encoded, len(places) + 1)
        replaced.append(numbers)
    return [Raw(encoded) for encoded in places], replaced


class RecordedRules(MissingRules):
    """Stands in for both the rules and the state of an archived game whose plug-in is gone.

    It gives the answers that were written down, as plain data, and refuses anything else.
    """

    def __init__(self, game: AnyGame, table: FinalTable, concealed: Concealments) -> None:
        super().__init__(game.ruleset, game.rules_version)
        self.encoded_state: Raw = game.state
        self._table = table
        self._concealed = concealed
        self._moves = {(move, seat, viewer): shown for move, seat, viewer, shown in concealed.moves}

    def sides(self, state: object) -> Sides:
        return self._table.sides

    def planned_sides(self, seats: int, options: object) -> Sides | None:
        return self._table.planned_sides

    def score(self, state: object) -> ScoreSheet:
        return self._table.score

    def view(self, state: object, seat: int | None) -> Any:
        fields = {"legal_moves": (), "move_ranges": (), **self._table.views[_index_of(seat)]}
        return _struct_type(tuple(fields), None)(*fields.values())

    def parse_move(self, data: object) -> object:
        """Moves stay plain data, which is enough to recognise a repeat."""
        return data

    def view_move(self, move: object, seat: int, viewer: int | None) -> object:
        return self._moves.get((msgpack.encode(move), seat, viewer), move)

    def view_event(self, event: Event, viewer: int | None) -> Event:
        if place := self._concealed.replaced[_index_of(viewer)][event.id - 1]:
            return replace(_own_event(self._concealed.events[place - 1]), id=event.id, turn=event.turn, at=event.at)
        return event


_REFEREE_EVENTS: Any = PLAIN_EVENTS | MoveSealed | MovePlayed
_REFEREE_TAGS = {kind.__struct_config__.tag for kind in _REFEREE_EVENTS.__args__}
_decode_referee_event = msgpack.Decoder(PLAIN_EVENTS | MoveSealed[Any] | MovePlayed[Any]).decode


def event_without_rules(entry: Raw) -> Event:
    """An entry of a log, decoded so that it is sent out just as its own type would be."""
    fields = msgpack.decode(entry)
    event: Event = _decode_referee_event(entry) if fields["type"] in _REFEREE_TAGS else _own_event(fields)
    return event


def _own_event(fields: Mapping[str, Any]) -> Event:
    stamp = {name: fields[name] for name in Event.__struct_fields__ if name in fields}
    own = {name: value for name, value in fields.items() if name != "type" and name not in stamp}
    event: Event = _struct_type(tuple(own), fields["type"])(*own.values(), **stamp)
    return event


@lru_cache(1000)
def _struct_type(fields: tuple[str, ...], event_tag: str | None) -> Any:
    """A Struct with these fields, since the projection works on Structs. With a tag, it is an `Event`."""
    names = {name if name.isidentifier() else f"field_{n}": name for n, name in enumerate(fields)}
    bases = (Event,) if event_tag else ()
    return defstruct("Recorded", list(names), bases=bases, rename=names, tag=event_tag, frozen=True)
