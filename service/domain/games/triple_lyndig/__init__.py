"""Triple Lyndig: pairs figure skating with flicked pucks and cards, while rivals throw things on the ice."""

from service.domain.games.triple_lyndig.bots import greedy, search
from service.domain.games.triple_lyndig.rules import TripleLyndig
from service.domain.ruleset import Box

BOX = Box(TripleLyndig(), {"greedy": greedy, "search": search})
