"""Winter War, a snowball fight with dice on a round felt."""

from service.domain.games.winter_war.bots import RULES, greedy, search
from service.domain.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
