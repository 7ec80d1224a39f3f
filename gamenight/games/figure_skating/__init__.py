"""Competitive Figure Skating: stack dice against the clock, then be a biased judge."""

from gamenight.games.figure_skating.bots import greedy
from gamenight.games.figure_skating.rules import FigureSkating
from gamenight.games.figure_skating.searcher import search
from gamenight.kit.ruleset import Box

BOX = Box(FigureSkating(), {"greedy": greedy, "search": search})
