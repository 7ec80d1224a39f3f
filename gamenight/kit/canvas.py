"""Drawing a table that is measured in millimetres with characters."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from gamenight.kit.schema import KeyFrame

Point = tuple[float, float]


class Canvas:
    """A framed picture of the rectangle between two corners. What is drawn later covers what was drawn earlier.

    The corners are named as they appear, so `Canvas((0, 900), (2400, 0), ...)` has y running upwards. The picture is
    as large as fits in `columns` and `rows`, frame included, at true proportions unless it may `stretch`.
    """

    def __init__(self, top_left: Point, bottom_right: Point, columns: int, rows: int, *, stretch: bool = False) -> None:
        self._origin = top_left
        width, height = bottom_right[0] - top_left[0], bottom_right[1] - top_left[1]
        self.columns, self.rows = columns - 2, rows - 2
        if not stretch:  # a character is about twice as tall as it is wide
            scale = min(self.columns / abs(width), 2 * self.rows / abs(height))
            self.columns, self.rows = max(1, round(abs(width) * scale)), max(1, round(abs(height) * scale / 2))
        self._cell = width / self.columns, height / self.rows
        self._cells = [[(" ", "")] * self.columns for _ in range(self.rows)]

    def put(self, point: Point, text: str, style: str = "") -> None:
        """Characters of single width, centred on a point. A point beyond the picture is not drawn."""
        across, down = ((point[axis] - self._origin[axis]) / self._cell[axis] for axis in (0, 1))
        if 0 <= across <= self.columns and 0 <= down <= self.rows:
            start = max(0, min(int(across) - (len(text) - 1) // 2, self.columns - len(text)))
            for column, character in enumerate(text[: self.columns], start):
                self._cells[min(int(down), self.rows - 1)][column] = character, style

    def line(self, start: Point, end: Point, character: str = "·", style: str = "") -> None:
        steps = max(1, *(math.ceil(abs((end[axis] - start[axis]) / self._cell[axis])) for axis in (0, 1)))
        for share in (step / steps for step in range(steps + 1)):
            self.put((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])), character, style)

    def ring(self, centre: Point, radius: float, character: str = "·", style: str = "") -> None:
        steps = max(8, math.ceil(math.tau * radius / min(map(abs, self._cell))))
        for angle in (math.tau * step / steps for step in range(steps)):
            self.put((centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)), character, style)

    def path(self, frames: Sequence[KeyFrame], character: str = "·", style: str = "") -> None:
        for one, other in pairwise(frames):
            self.line((one.x, one.y), (other.x, other.y), character, style)

    def __rich__(self) -> Text:
        edge = "─" * self.columns
        rows = [Text.assemble(("│", "dim"), *row, ("│", "dim")) for row in self._cells]
        return Text("\n", no_wrap=True).join([Text(f"┌{edge}┐", "dim"), *rows, Text(f"└{edge}┘", "dim")])
