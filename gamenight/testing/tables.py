"""The tables at which a game is checked, and seeded games at them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import inspect

from gamenight.kit import AnyRuleset, Bot, Chance, IllegalMove, Invalid, Move, seed_from
from gamenight.testing.failures import CheckFailed, as_json, during, require
from service.domain.bots import random_bot
from service.domain.game import AnyGame, Now, Seat
from service.domain.referee import Referee

NOW = Now(1_800_000_000_000)


class Table(NamedTuple):
    """A number of seats, and options as JSON."""

    seats: int
    options: Mapping[str, object]

    def __str__(self) -> str:
        return f"{self.seats} seats and options {as_json(self.options)}"


class Position(NamedTuple):
    """A game, and the move that a seat is about to make in it."""

    game: AnyGame
    seat: int
    move: Move


def tables_of(rules: AnyRuleset, further: Iterable[tuple[int, Mapping[str, object]]] = ()) -> list[Table]:
    """The `further` tables, then every seat count, every value of a flag or a choice, and both ends of every number."""
    counts = sorted(range(rules.min_seats, rules.max_seats + 1), key=lambda seats: abs(seats - rules.usual_seats))
    variants = [
        {field.encode_name: value}
        for field in inspect.type_info(rules.options_type).fields  # type: ignore[attr-defined]
        for value in values_of(field.type)
        if value != field.default
    ]
    tables = [Table(*table) for table in further]
    choices = [[Table(seats, options) for options in [{}, *variants]] for seats in counts]
    choices += [[Table(seats, options) for seats in counts] for options in variants]
    with during(f"In {rules.id}, while choosing the tables to play."):
        for candidates in choices:
            table = next((table for table in candidates if _is_accepted(rules, table)), None)
            if table and table not in tables:
                tables.append(table)
    return tables


def values_of(kind: inspect.Type, numbers: Iterable[int] = ()) -> list[object]:
    """The values of a type that are worth trying: every choice, or an integer's two ends and these `numbers`."""
    match kind:
        case inspect.Metadata():
            return values_of(kind.type, numbers)
        case inspect.UnionType():
            return [value for member in kind.types for value in values_of(member, numbers)]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.EnumType():
            return [member.value for member in kind.cls]
        case inspect.IntType():
            return [number for number in (kind.ge, kind.le, *numbers) if number is not None]
    return []


def _is_accepted(rules: AnyRuleset, table: Table) -> bool:
    try:
        rules.check_setup(table.seats, rules.parse_options(table.options))
    except Invalid:
        return False
    return True


def deal(
    rules: AnyRuleset, seats: int, options: Mapping[str, object] | None = None, seed: object = 0, **terms: Any
) -> Referee:
    """A referee at the start of a game between players named p0, p1 and so on. The game must be in the registry."""
    players = [Seat(name=f"p{seat}", player=f"p{seat}") for seat in range(seats)]
    return Referee.open("g", rules, players, rules.parse_options(options or {}), seed_from(seed), NOW, **terms)


def play_out(referee: Referee, bot: Bot = random_bot, seed: object = 0) -> Iterator[Position]:
    """Play to the end, and yield each position before its move is made."""
    rng, rules = Chance(seed_from("moves", seed)), referee.game.rules
    most_turns = rules.max_turns(len(referee.game.seats), referee.game.options)
    while not (game := referee.game).over:
        with during(f"On turn {game.turn}."):
            require(
                game.turn <= most_turns,
                f"The game is not over after `max_turns`, which is {most_turns}. It must end whatever the seats do, "
                "even if they only play `default_move`: `to_move` then gives ().",
            )
            seat = rng.choice(game.to_move)
            require(0 <= seat < len(game.seats), f"`to_move` names seat {seat}. Seats are numbered from 0.")
            offered = rules.view(game.state, seat).legal_moves
            require(offered, f"Seat {seat} is to move, but its view has no `legal_moves`.")
            move = referee.ask(bot, seat, rng)
        yield Position(game, seat, move)
        with during(f"On turn {game.turn}."):
            try:
                referee.play(seat, game.turn, move)
            except IllegalMove as refusal:
                raise CheckFailed(
                    f"{as_json(move)} was offered or chosen by a bot, but is refused: {refusal}"
                ) from None
