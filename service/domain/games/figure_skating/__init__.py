"""Competitive Figure Skating: stack dice against the clock, then be a biased judge."""

from service.domain.games.figure_skating.bots import greedy
from service.domain.games.figure_skating.rules import FigureSkating
from service.domain.games.figure_skating.searcher import search
from service.domain.ruleset import Box

BOX = Box(FigureSkating(), {"greedy": greedy, "search": search})
