"""Downdraft Skiing, in which pairs blow a ball down a slalom of cans."""

from service.domain.games.downdraft_skiing.bots import RULES, greedy, search
from service.domain.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
