"""Winter War, a snowball fight with dice on a round felt."""

from pathlib import Path

from gamenight.games.winter_war.bots import expert, greedy, search
from gamenight.games.winter_war.rules import WinterWar
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    WinterWar(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:WinterWarRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=2,
)
