"""Tobacconist Tobogganists, in which a novelty cigar rides down a mountain that fills with obstacles."""

from pathlib import Path

from gamenight.games.tobogganists.bots import expert, greedy, search
from gamenight.games.tobogganists.rules import Tobogganists
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    Tobogganists(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:TobogganRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=5,
)
