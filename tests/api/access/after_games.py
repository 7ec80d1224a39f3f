from functools import partial as with_terms

from tests.api.access.roles import ANYONE, PRIVATE, SEATED, SEATED_PRIVATE, row
from tests.api.scenes import Scenes

private_game = with_terms(Scenes.ended_game, private=True)
SEAT_ACTS = {"ask_for_rematch": None, "send_post_game_message": {"text": "Good game"}}

ROWS = [
    row("get_post_game_talk", Scenes.ended_game, ANYONE),
    row("get_post_game_talk", private_game, PRIVATE, "private"),
    *(row(name, Scenes.ended_game, SEATED, json=body) for name, body in SEAT_ACTS.items()),
    *(row(name, private_game, SEATED_PRIVATE, "private", json=body) for name, body in SEAT_ACTS.items()),
]
