from tests.api.access.roles import ANY_PLAYER, ANYONE, NO_TOKEN, OK, OPERATOR, SIGN_IN, SIGNED_IN, nothing, row
from tests.api.scenes import Scenes


def somebody(scenes):
    return {"name": scenes.server.player().name, "ruleset": "criteria"}


def players_token(scenes):
    return scenes.player.ok("POST", "/v1/tokens")


ROWS = [
    *(row(name, somebody, ANYONE) for name in ["get_player", "get_rating_history"]),
    *(row(name, somebody, OPERATOR) for name in ["suspend_player", "reinstate_player", "void_player"]),
    row("void_tournament", Scenes.tournament, OPERATOR),
    row("list_voids", nothing, OPERATOR),
    row("lift_player_void", Scenes.voided_player, OPERATOR),
    row("lift_tournament_void", Scenes.voided_tournament, OPERATOR),
    *(row(name, nothing, SIGNED_IN) for name in ["create_token", "list_tokens"]),
    row("get_me", nothing, ANY_PLAYER),
    row("revoke_token", players_token, (SIGN_IN, NO_TOKEN, OK, NO_TOKEN, NO_TOKEN)),
]
