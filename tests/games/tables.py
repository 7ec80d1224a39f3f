"""Seeded games of every registered ruleset, at every seat count and with every option.

A game may add `tests/games/<folder>/kit.py` with any of these, which `check_game` takes under the same names:
  TABLES                               further (seats, options) that cannot be derived from the options' types
  change_secrets(state, viewer, rng)   the state with all that this viewer may not know changed
  is_face_down(move)                   whether other sides learn nothing from this move
"""

from importlib import import_module
from importlib.util import find_spec

from gamenight.testing import tables_of
from gamenight.testing.tables import NOW, deal, play_out
from service.domain.bots import random_bot
from service.domain.games import RULESETS

__all__ = ["ALL_TABLES", "NOW", "deal", "finished", "hints_for", "play_out", "table_id"]


def hints_for(rules):
    """What the game's kit gives, as the keyword arguments of `check_game`."""
    name = f"tests.games.{rules.id.replace('-', '_')}"
    kit = vars(import_module(f"{name}.kit")) if find_spec(name) and find_spec(f"{name}.kit") else {}
    return {key.lower(): kit[key] for key in ("TABLES", "change_secrets", "is_face_down") if key in kit}


def table_id(table):
    rules, seats, options = table
    return "-".join([rules.id, str(seats), *(f"{key}={str(value)[:12]}" for key, value in options.items())])


ALL_TABLES = [
    (rules, *table) for rules in RULESETS.values() for table in tables_of(rules, hints_for(rules).get("tables", ()))
]


def finished(rules, seats, options=None, seed=0, bot=random_bot):
    referee = deal(rules, seats, options, seed)
    for _ in play_out(referee, bot, seed):
        pass
    return referee
