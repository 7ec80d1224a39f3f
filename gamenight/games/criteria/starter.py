"""A bot for Criteria. The rules are in docs/games/criteria.md, and how to run it in docs/bots.md."""

from gamenight_client.models import CriteriaCard, CriteriaPass, CriteriaPlay, CriteriaView

RULESET = "criteria"

NARROW = 3
"""The worth of a new criterion, which shuts out half of the cards that my rival could have played."""
KEEP = 0
"""The worth of each card of mine that could still follow. Change this first: try 2."""


def choose(view: CriteriaView) -> CriteriaPlay | CriteriaPass:
    """Called on each of your turns. Add a second parameter, `context`, for the events, the clock and a memory."""
    legal = {move.card for move in view.legal_moves if isinstance(move, CriteriaPlay)}
    playable = [card for card in view.hand if card.id in legal]
    if not playable:
        return CriteriaPass()
    return CriteriaPlay(card=max(playable, key=lambda card: merit(card, playable, view)).id)


def merit(card: CriteriaCard, playable: list[CriteriaCard], view: CriteriaView) -> float:
    """How good this card is to play now. Try also counting view.discarded, to guess what your rival holds."""
    if card.kind == "reset":
        return -1  # nobody wins the round, so it is a last resort
    kept = sum(card.headline in other.meets for other in playable)
    return NARROW * (card.headline not in view.criteria) + KEEP * kept
