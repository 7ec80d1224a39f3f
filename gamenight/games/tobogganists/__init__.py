"""Tobacconist Tobogganists, in which a novelty cigar rides down a mountain that fills with obstacles."""

from gamenight.games.tobogganists.bots import greedy, search
from gamenight.games.tobogganists.rules import Tobogganists
from gamenight.kit.ruleset import Box

BOX = Box(Tobogganists(), {"greedy": greedy, "search": search})
