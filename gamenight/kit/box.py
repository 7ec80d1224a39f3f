"""What a game's package hands to Gamenight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from inspect import cleandoc
from pathlib import Path
from typing import Any

from gamenight.kit.chance import Chance
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, Move

Bot = Callable[[Any, Chance], Move]
"""A house bot: it gets its seat's view and a stream of draws. One that needs more is a `WithEvents`."""


@dataclass(frozen=True)
class WithEvents:
    """A house bot that also gets every event so far, as its seat may see them. Use it as a decorator:

        @WithEvents
        def expert(view, rng, events): ...

    The log is read and projected only for such a bot. It must also play with no events, since `engine.house_move` may
    be given just a view.
    """

    choose: Callable[[Any, Chance, Sequence[Event]], Move]

    def __call__(self, view: Any, rng: Chance, events: Sequence[Event] = ()) -> Move:
        return self.choose(view, rng, events)


PLAIN_STARTER = '''\
"""A bot for the game `{id}`. Its rules and the fields of its view are at /v1/rulesets/{id} on the server."""

import random

RULESET = "{id}"


def choose(view):
    """Called on each of your turns. Add a second parameter, `context`, for the events, the clock and a memory."""
    # Start here: print(view.to_dict()) shows all that your seat knows.
    return random.choice(view.legal_moves)
'''


@dataclass(frozen=True)
class Box:
    """A game with all its parts. Only `rules` is required. An entry point of the group `gamenight.games` names it."""

    rules: AnyRuleset
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """House bots by name. Every game also has `random`, and a generic `search` unless it brings its own."""
    _: KW_ONLY
    rules_text: Path | None = None
    """The rules for people, in Markdown. Without it, they are the docstring of the ruleset's class."""
    starter: Path | None = None
    """The Python file that `gamenight bot new` copies. It is only ever read as text."""
    web: Path | None = None
    """The folder that holds the table for the browser."""
    terminal: str | None = None
    """A `Renderer` class, as `package.module:Class`. It is named, not imported, so that a server never loads it."""
    encoding: str | None = None
    """An `Encoding` class for reinforcement learning, named in the same way."""
    earlier: Sequence["Box"] = ()
    """Boxes with earlier versions of these rules. They finish the games that they dealt, and verify their replays."""
    sort_order: int = 0
    """Games are listed by this and then by id, after those that come with Gamenight."""

    def read_rules(self) -> str:
        """The rules in Markdown."""
        if self.rules_text:
            return self.rules_text.read_text("utf-8-sig").strip()
        return cleandoc(type(self.rules).__doc__ or self.rules.summary)

    def read_starter(self) -> str:
        """The source of a working bot in Python: the game's own, or one that plays at random."""
        if self.starter:
            return self.starter.read_text("utf-8-sig")
        return PLAIN_STARTER.format(id=self.rules.id)
