"""Criteria's house bots."""

from collections.abc import Sequence

from service.domain.chance import Chance
from service.domain.games.criteria.deck import Pack
from service.domain.games.criteria.rules import PASS
from service.domain.games.criteria.state import Terms
from service.domain.games.criteria.wire import CriteriaMove, CriteriaPlay, CriteriaView


def greedy(view: CriteriaView, rng: Chance) -> CriteriaMove:
    """The card that leaves most of my hand playable. It never passes by choice."""
    legal = [move.card for move in view.legal_moves if isinstance(move, CriteriaPlay)]
    return keep_most_playable(Terms(len(view.hand_sizes), view.options).pack, legal)


def keep_most_playable(pack: Pack, legal: Sequence[int]) -> CriteriaMove:
    if not legal:
        return PASS

    def merit(id: int) -> tuple[int, int]:
        card = pack.cards[id]
        if card.kind == "product":
            return 2, len(pack.legal_plays(legal, (id,)))
        # A blank wins a round that no product could, so it is kept for that. A RESET only saves a round from loss.
        return (0, 0) if card.kind == "reset" else (1, -(card.rank or 0))

    return pack.plays[max(legal, key=merit)]
