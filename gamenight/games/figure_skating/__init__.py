"""Competitive Figure Skating: stack dice against the clock, then be a biased judge."""

from pathlib import Path

from gamenight.games.figure_skating.bots import expert, greedy, search
from gamenight.games.figure_skating.rules import FigureSkating
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    FigureSkating(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:SkatingRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=3,
)
