"""A bot for Criteria. The rules are in docs/games/criteria.md, and how to run it in docs/bots.md."""

from gamenight_client import Context
from gamenight_client.models import CriteriaCard, CriteriaPass, CriteriaPlay, CriteriaView

RULESET = "criteria"


def choose(view: CriteriaView, context: Context) -> CriteriaPlay | CriteriaPass:
    """Called on each of your turns. `context` has the latest `events`, your `seconds_left` and a `memory`."""
    hand = {card.id: card for card in view.hand}
    plays = [move for move in view.legal_moves if isinstance(move, CriteriaPlay)]
    if not plays:
        return CriteriaPass()
    return max(plays, key=lambda play: merit(hand[play.card], view))


def merit(card: CriteriaCard, view: CriteriaView) -> float:
    """How good this card is to play now. Change this first."""
    if card.kind == "reset":
        return -1  # nobody wins the round, so it is a last resort
    # A new criterion shuts out half of the cards that could have followed: your rival's, but also your own.
    # Try counting the cards that you could still play: sum(card.headline in other.meets for other in view.hand)
    return 1 if card.headline not in view.criteria else 0
