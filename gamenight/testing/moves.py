"""Random moves for the secrecy suite, including legal ones that a view does not list."""

from functools import cache

from msgspec import inspect

from gamenight.kit import AnyRuleset, Chance, Event, IllegalMove, Invalid, Move
from gamenight.testing.tables import Position, Table, deal, play_out, values_of
from service.domain.bots import random_bot
from service.domain.game import AnyGame


def random_game(rules: AnyRuleset, table: Table, rng: Chance) -> tuple[list[Position], list[Event]]:
    """The positions and the log of a game of random moves."""
    referee = deal(rules, *table, rng.new_seed())
    positions = play_out(referee, lambda view, draws: random_move(referee.game, view.seat, draws), rng.new_seed())
    return list(positions), referee.events


def random_move(game: AnyGame, seat: int, rng: Chance) -> Move:
    """A listed move, with its optional fields set at random if the rules allow that.

    An optional field may hold a secret that no listed move has, such as a hidden alliance that any card can carry.
    """
    rules = game.rules
    listed = random_bot(rules.view(game.state, seat), rng)
    optional = _optional_fields(type(listed), len(game.seats))
    if not optional:
        return listed
    try:
        varied: Move = rules.parse_move(listed.to_dict() | {name: rng.choice(values) for name, values in optional})
        rules.check(game.state, seat, varied)
    except (IllegalMove, Invalid):
        return listed
    return varied


@cache
def _optional_fields(kind: type[Move], seats: int) -> list[tuple[str, list[object]]]:
    """Each field that has a default, with values to try. A number is tried as each seat's."""
    fields = inspect.type_info(kind).fields  # type: ignore[attr-defined]
    tried = [(field.encode_name, values_of(field.type, range(seats))) for field in fields if not field.required]
    return [(name, values) for name, values in tried if values]
