from tests.api.access.roles import (
    ANY_PLAYER,
    ANYONE,
    NO_PLAYER,
    NOT_ORGANISER,
    OK,
    ORGANISER,
    SIGN_IN,
    SIGNED_IN,
    nothing,
    row,
)
from tests.api.scenes import Scenes
from tests.ladders.served import ladder_scene

READS = ["get_ladder", "get_ladder_standings", "get_head_to_head", "get_ladder_entrant"]
NO_LADDER = 404, "ladder_not_found"
INVITING = ["invite_to_ladder", "uninvite_from_ladder"]
NOT_ENTERED = 404, "entrant_not_found"

ROWS = [
    row("create_ladder", nothing, SIGNED_IN, json={"name": "Ladder", "ruleset": "criteria"}),
    row("list_ladders", nothing, ANYONE),
    *(row(name, ladder_scene, ANYONE) for name in READS),
    row("change_ladder", Scenes.empty_ladder, ORGANISER, json={"name": "Other"}),
    *(row(f"{act}_ladder", Scenes.empty_ladder, ORGANISER) for act in ["end", "delete"]),
    row("enter_ladder", Scenes.empty_ladder, ANY_PLAYER, json={"player": "me"}),
    row("withdraw_from_ladder", ladder_scene, (SIGN_IN, NOT_ORGANISER, OK, OK, OK)),
    row("set_ladder_presence", ladder_scene, (SIGN_IN, NOT_ENTERED, OK, NOT_ENTERED, NO_PLAYER), json={"games": 0}),
    *(row(name, Scenes.private_ladder, (SIGN_IN, NO_LADDER, NOT_ORGANISER, OK, OK)) for name in INVITING),
]
