"""Drawing an environment's table as text."""

import io
from collections.abc import Sequence

from rich.console import Console

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, View
from gamenight.terminal.screen import Screen

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {mode!r}.")


def render(
    mode: str | None, rules: AnyRuleset, view: View, names: Sequence[str], events: Sequence[Event], turn: int
) -> str | None:
    """Print the table for `human`, and otherwise return it. The view and the events are a spectator's."""
    text = io.StringIO()
    screen = Screen(rules, None if mode == "human" else Console(file=text, emoji=False))
    screen.table(screen.scene(view, names, events), f"Turn {turn}")
    return None if mode == "human" else text.getvalue()
