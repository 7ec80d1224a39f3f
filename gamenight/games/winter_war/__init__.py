"""Winter War, a snowball fight with dice on a round felt."""

from gamenight.games.winter_war.bots import RULES, greedy, search
from gamenight.kit.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
