"""Downdraft Skiing, in which pairs blow a ball down a slalom of cans."""

from gamenight.games.downdraft_skiing.bots import RULES, greedy, search
from gamenight.kit.ruleset import Box

BOX = Box(RULES, {"greedy": greedy, "search": search})
