"""How a game is drawn in the terminal. `Box.terminal` names a game's subclass of `Renderer`.

`gamenight play` prints the lines of the latest events, the table, and a numbered menu of the legal moves. It asks for
a move's continuous fields itself, with their ranges and descriptions, and shows the score sheet and the result.

A renderer works from one viewer's projection, which may be a spectator's or that of a game that is over. It must be
readable without colour, on a light or a dark background, within `Scene.width`. Names are users' text: a `str` is
never read as markup, except as the title of a Rich `Panel` or `Rule`, so give those a `Text`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.kit.ruleset import MoveT, ViewT
from gamenight.kit.schema import Event

SEAT_COLOURS = ("cyan", "magenta", "green", "dark_orange", "dodger_blue1", "red", "medium_purple", "dark_goldenrod")


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    view: ViewT
    names: Sequence[str]
    """The players' names, by seat. No two are the same."""
    events: Sequence[Event] = ()
    """What has happened since the table was last drawn, oldest first: draw the latest shot's path from these."""
    width: int = 80
    """The width available, from 60 to 100 columns."""

    def name(self, seat: int) -> Text:
        """A seat's name in its colour. The viewer's own is marked."""
        name = self.names[seat]
        return Text(f"{name} (you)" if seat == self.view.seat else name, colour_of(seat))


class Renderer(ABC, Generic[ViewT, MoveT]):
    @abstractmethod
    def table(self, scene: Scene[ViewT]) -> RenderableType:
        """All that the viewer needs to choose a move, in about 25 lines or fewer."""

    @abstractmethod
    def move(self, move: MoveT, scene: Scene[ViewT]) -> str:
        """A legal move's entry in the menu: a few words that tell it from the others, without its continuous fields."""

    @abstractmethod
    def event(self, event: Event, scene: Scene[ViewT]) -> str | None:
        """A sentence for one of the game's own events or for a `MovePlayed`, or None if it needs none.

        The scene is the table after all the latest events, not just after this one.
        """


AnyRenderer = Renderer[Any, Any]


def colour_of(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def grid(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A plain table. A column of integers is set to the right."""
    cells = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for column, heading in enumerate(headings):
        figures = bool(cells) and all(isinstance(row[column], int) for row in cells)
        table.add_column(Text(heading), justify="right" if figures else "left", overflow="fold")
    for row in cells:
        table.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in row))
    return table
