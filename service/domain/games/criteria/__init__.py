"""Criteria, a card game about choosing software by committee."""

from service.domain.games.criteria.bots import RULES, greedy, search
from service.domain.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
