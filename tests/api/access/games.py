from functools import partial as with_terms

from tests.api.access.roles import (
    ANY_PLAYER,
    ANYONE,
    HIDDEN,
    NO_PLAYER,
    OK,
    PRIVATE,
    SEATED,
    SEATED_PRIVATE,
    SHARED_DEAL,
    SIGN_IN,
    THROUGH_A_SEAT,
    nothing,
    row,
)
from tests.api.scenes import Scenes

private_game = with_terms(Scenes.game, private=True)
GAME_READS = ["get_game", "get_score", "get_replay", "list_moves", "list_events", "stream_events"]
SEAT_ACTS = {"play_move": None, "resign": {}, "send_message": {"text": "Hi"}}
NEW_GAME = {"ruleset": "criteria", "seats": [{"open": True}] * 2}

ROWS = [
    row("export_replays", nothing, ANYONE, params={"player": "nobody at all"}),
    row("create_game", nothing, ANY_PLAYER, json=NEW_GAME),
    *(row(name, nothing, ANY_PLAYER) for name in ["get_turns", "play_turns"]),
    *(row(name, Scenes.ended_game, ANYONE) for name in GAME_READS),
    *(row(name, Scenes.ended_game, THROUGH_A_SEAT, "as seat 0", params={"seat": 0}) for name in GAME_READS),
    *(row(name, with_terms(Scenes.ended_game, private=True), PRIVATE, "private") for name in GAME_READS),
    *(row(name, Scenes.shared_deal, SHARED_DEAL, "shared deal") for name in ["get_game", "list_moves", "list_events"]),
    row("get_replay", Scenes.game, [(409, "game_not_over")] * 5, "in play"),
    *(row(name, Scenes.game, SEATED, json=body) for name, body in SEAT_ACTS.items()),
    *(row(name, private_game, SEATED_PRIVATE, "private", json=body) for name, body in SEAT_ACTS.items()),
    row("take_seat", Scenes.open_game, ANY_PLAYER, "open"),
    row("take_seat", Scenes.invitation, (SIGN_IN, (409, "seat_taken"), OK, (409, "seat_taken"), NO_PLAYER), "invited"),
    row("abort_game", Scenes.game, (SIGN_IN, (403, "not_your_game"), OK, OK, OK)),
    row("abort_game", private_game, (SIGN_IN, HIDDEN, OK, OK, OK), "private"),
    row(
        "abort_game", Scenes.tournament_game, [SIGN_IN, (403, "not_your_game"), *[(409, "tournament_game")] * 3], "cup"
    ),
]
