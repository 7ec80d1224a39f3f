"""Criteria, a card game about choosing software by committee."""

from pathlib import Path

from gamenight.games.criteria.bots import expert, greedy, search
from gamenight.games.criteria.rules import Criteria
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    Criteria(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:CriteriaRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=1,
)
