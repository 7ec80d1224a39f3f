"""Tobacconist Tobogganists, in which a novelty cigar rides down a mountain that fills with obstacles."""

from service.domain.games.tobogganists.bots import greedy, search
from service.domain.games.tobogganists.rules import Tobogganists
from service.domain.ruleset import Box

BOX = Box(Tobogganists(), {"greedy": greedy, "search": search})
