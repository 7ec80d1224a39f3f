"""Triple Lyndig: pairs figure skating with flicked pucks and cards, while rivals throw things on the ice."""

from pathlib import Path

from gamenight.games.triple_lyndig.bots import expert, greedy, search
from gamenight.games.triple_lyndig.rules import TripleLyndig
from gamenight.kit import Box

HERE = Path(__file__).parent

BOX = Box(
    TripleLyndig(),
    bots={"greedy": greedy, "search": search, "expert": expert},
    rules_text=HERE / "rules.md",
    starter=HERE / "starter.py",
    web=HERE / "web",
    terminal=f"{__name__}.terminal:LyndigRenderer",
    encoding=f"{__name__}.encoding:Encoder",
    sort_order=6,
)
