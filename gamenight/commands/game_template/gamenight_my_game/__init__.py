"""My Game, a game for Gamenight. The entry point in pyproject.toml names `BOX`."""

from pathlib import Path

from gamenight.kit import Box

from .bots import greedy
from .rules import MyGameRules

FOLDER = Path(__file__).parent

BOX = Box(MyGameRules(), {"greedy": greedy}, rules_text=FOLDER / "rules.md", web=FOLDER / "web")
