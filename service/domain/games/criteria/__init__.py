"""Criteria, a card game about choosing software by committee."""

from service.domain.games.criteria.bots import greedy
from service.domain.games.criteria.rules import Criteria
from service.domain.ruleset import Box

BOX = Box(Criteria(), {"greedy": greedy})
