"""The terminal view of a game that has none of its own: the fields of its views, moves and events, as they are."""

from collections.abc import Mapping
from typing import Any

import msgspec
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.kit import Event, Move, MovePlayed, View
from gamenight.kit.renderer import Renderer, Scene


class PlainRenderer(Renderer[View, Move]):
    def table(self, scene: Scene[View]) -> RenderableType:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="dim")
        table.add_column(overflow="fold")
        seats = [Text.assemble(f"{seat} ", scene.name(seat)) for seat in range(len(scene.names))]
        table.add_row("Seats", Text(", ").join(seats))
        for name, value in _fields(scene.view, "ruleset", *View.__struct_fields__).items():
            table.add_row(Text(_words(name).capitalize()), Text(_as_lines(value)))
        return table

    def move(self, move: Move, scene: Scene[View]) -> str:
        listed = scene.view.legal_moves
        continuous = [span.field for span in scene.view.move_ranges if listed[span.move] == move]
        return _describe(move.type_, _fields(move, "type", *continuous))

    def event(self, event: Event, scene: Scene[View]) -> str:
        if isinstance(event, MovePlayed):
            if event.move is None:
                return f"{scene.names[event.seat]} plays face down."
            return f"{scene.names[event.seat]}: {_describe(event.move.type_, _fields(event.move, 'type'))}"
        name = event.type_.rpartition(".")[2]
        return _describe(name.capitalize(), _fields(event, "type", *Event.__struct_fields__))


def _fields(struct: msgspec.Struct, *left_out: str) -> dict[str, Any]:
    return {name: value for name, value in msgspec.to_builtins(struct).items() if name not in left_out}


def _words(name: object) -> str:
    return str(name).replace("_", " ")


def _describe(kind: str, fields: Mapping[str, Any]) -> str:
    return f"{_words(kind)} {_as_text(fields)}" if fields else _words(kind)


def _as_lines(value: object) -> str:
    """A list of lists or of records, such as a board, takes a line for each item. Anything else takes one line."""
    if isinstance(value, list | tuple):
        separator = "\n" if any(isinstance(item, list | tuple | dict) for item in value) else "  "
        return separator.join(map(_as_text, value)) or "-"
    return _as_text(value)


def _as_text(value: object) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case dict():
            return "(" + ", ".join(f"{_words(name)} {_as_text(item)}" for name, item in value.items()) + ")"
        case list() | tuple():
            return "[" + " ".join(map(_as_text, value)) + "]"
    return str(value)
