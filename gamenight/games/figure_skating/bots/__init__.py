"""The house bots of Competitive Figure Skating."""

from gamenight.games.figure_skating.bots.expert_bot import expert
from gamenight.games.figure_skating.bots.greedy_bot import greedy
from gamenight.games.figure_skating.bots.search_bot import search

__all__ = ["expert", "greedy", "search"]
