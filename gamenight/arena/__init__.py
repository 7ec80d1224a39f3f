"""The arena, where bots are compared offline.

    result = arena.compare("criteria", ["bot.py", "greedy"], games=400)
    print(result.bots[0].score)

The names here are public, and the modules are not. `api` checks a request and `terms` records it. `contest` runs it,
`schedule` spreads the deals over processes, and `deals` plays one. `bots` and `entrants` find the bots and `players`
seats them. `results` and `statistics` add up the scores into a `comparison`, and `report` shows it.
"""

from gamenight.arena.api import Interrupted, compare, sweep
from gamenight.arena.bots import Bot
from gamenight.arena.comparison import Comparison, Score, Sprt, Standing
from gamenight.arena.players import BotFailed
from gamenight.kit.errors import Invalid
from gamenight.programs.errors import BadProgram

__all__ = [
    "BadProgram",
    "Bot",
    "BotFailed",
    "Comparison",
    "Interrupted",
    "Invalid",
    "Score",
    "Sprt",
    "Standing",
    "compare",
    "sweep",
]
