"""Criteria, a card game about choosing software by committee."""

from gamenight.games.criteria.bots import RULES, greedy, search
from gamenight.kit.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
