"""Triple Lyndig: pairs figure skating with flicked pucks and cards, while rivals throw things on the ice."""

from gamenight.games.triple_lyndig.bots import greedy, search
from gamenight.games.triple_lyndig.rules import TripleLyndig
from gamenight.kit.ruleset import Box

BOX = Box(TripleLyndig(), {"greedy": greedy, "search": search})
