"""Seeded games of every registered ruleset, at every seat count and with every option.

A game may add `tests/games/<folder>/kit.py` with:
  TABLES                               further (seats, options) that cannot be derived from the options' types
  change_secrets(state, viewer, rng)   the state with all that this viewer may not know changed; required
  is_face_down(move)                   whether other sides never learn this move from the log
"""

from importlib import import_module

from msgspec import inspect

from gamenight.kit.chance import Chance, seed_from
from service.domain.bots import random_bot
from service.domain.errors import Invalid
from service.domain.game import Now, Seat
from service.domain.games import RULESETS
from service.domain.referee import Referee

NOW = Now(1_800_000_000_000)


def kit_of(rules):
    return import_module(f"tests.games.{type(rules).__module__.split('.')[-2]}.kit")


def _values_of(kind):
    match kind:
        case inspect.Metadata():
            return _values_of(kind.type)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values_of(member)]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.IntType():
            return [kind.ge, kind.le]
    return []


def _accepts(rules, seats, options):
    try:
        rules.check_setup(seats, rules.parse_options(options))
    except Invalid:
        return False
    return True


def tables_of(rules):
    """Every seat count, every value of a flag or choice, both ends of every number, and the kit's own tables."""
    counts = sorted(range(rules.min_seats, rules.max_seats + 1), key=lambda seats: abs(seats - rules.usual_seats))
    varied = [
        {field.name: value}
        for field in inspect.type_info(rules.options_type).fields
        for value in _values_of(field.type)
        if value != field.default
    ]
    tables = list(getattr(kit_of(rules), "TABLES", []))
    for seats in counts:
        tables += [(seats, options) for options in [{}, *varied] if _accepts(rules, seats, options)][:1]
    for options in varied:
        seats = next((seats for seats in counts if _accepts(rules, seats, options)), None)
        assert seats is not None, f"no table of {rules.id} accepts {options}"
        tables += [(seats, options)] * ((seats, options) not in tables)
    return tables


def table_id(table):
    rules, seats, options = table
    return "-".join([rules.id, str(seats), *(f"{key}={str(value)[:12]}" for key, value in options.items())])


ALL_TABLES = [(rules, seats, options) for rules in RULESETS.values() for seats, options in tables_of(rules)]


def deal(rules, seats, options=None, seed=0, **terms):
    """A referee at the start of a game between players named p0, p1 and so on."""
    table = [Seat(name=f"p{seat}", player=f"p{seat}") for seat in range(seats)]
    return Referee.open("g", rules, table, rules.parse_options(options or {}), seed_from(seed), NOW, **terms)


def play_out(referee, bot=random_bot, seed=0):
    """Play to the end, yielding (game, seat, move) before each move is made."""
    rng = Chance(seed_from("moves", seed))
    while not referee.game.over:
        game = referee.game
        seat = rng.choice(game.to_move)
        move = bot(game.rules.view(game.state, seat), rng)
        yield game, seat, move
        referee.play(seat, game.turn, move)


def finished(rules, seats, options=None, seed=0, bot=random_bot):
    referee = deal(rules, seats, options, seed)
    for _ in play_out(referee, bot, seed):
        pass
    return referee
