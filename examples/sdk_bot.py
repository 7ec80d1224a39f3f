"""A whole program on the SDK: sign up as a guest, start five games of Criteria and play them all at once.

python examples/sdk_bot.py [URL]
"""

import sys

from gamenight_client import Client, Runner
from gamenight_client.models import CriteriaPass, CriteriaPlay, CriteriaView


def choose(view: CriteriaView) -> CriteriaPlay | CriteriaPass:
    """The card whose headline most of my hand meets."""
    legal = {move.card for move in view.legal_moves if isinstance(move, CriteriaPlay)}
    cards = [card for card in view.hand if card.id in legal]
    if not cards:
        return CriteriaPass()
    return CriteriaPlay(card=max(cards, key=lambda card: sum(card.headline in other.meets for other in cards)).id)


if __name__ == "__main__":
    with Client(*sys.argv[1:2]) as client:
        client.sign_up()
        games = [client.create_game("criteria", [{"player": "me"}, {"house": "greedy"}]) for _ in range(5)]
        for game in Runner(client, choose).run(games):
            print(game.id, game.status, game.result and game.result.scores)
