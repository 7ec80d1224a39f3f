"""Downdraft Skiing, in which pairs blow a ball down a slalom of cans."""

from pathlib import Path

from gamenight.games.downdraft_skiing.bots import expert, greedy, search
from gamenight.games.downdraft_skiing.rules import Skiing
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    Skiing(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:SkiingRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=4,
)
