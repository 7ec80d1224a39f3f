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
from tests.competitions.served import competition_scene, definition, in_seconds, played_scene, scene_with_deadline

READS = [
    "get_competition",
    "get_competition_standings",
    "get_competition_entrant",
    "list_competition_entrants",
    "list_competition_events",
    "download_competition_replays",
]
HIDDEN = 404, "competition_not_found"
NO_BOT = 404, "bot_not_found"


def private_scene(scenes):
    made = scenes.organiser.ok("POST", "/v1/competitions", definition(private=True))
    scenes.organiser.ok("POST", f"/v1/competitions/{made['id']}/entrants", {"members": [scenes.player.name]})
    return {"id": made["id"], "entrant": "e1"}


ROWS = [
    row("plan_competition", nothing, SIGNED_IN, json={"definition": definition()}),
    row("create_competition", nothing, SIGNED_IN, json=lambda _: definition()),
    row("list_competitions", nothing, ANYONE),
    *(row(name, competition_scene, ANYONE) for name in READS),
    *(row(name, private_scene, (HIDDEN, HIDDEN, OK, OK, OK), "private") for name in READS),
    row("download_marks", private_scene, (SIGN_IN, HIDDEN, NOT_ORGANISER, OK, OK), "private"),
    row("amend_competition", competition_scene, ORGANISER, json=definition()),
    *(row(name, competition_scene, ORGANISER) for name in ["cancel_competition", "delete_competition", "start_stage"]),
    row("download_marks", competition_scene, ORGANISER),
    *(row(name, played_scene, ORGANISER) for name in ["confirm_stage", "download_sources"]),
    row("grant_extension", scene_with_deadline, ORGANISER, json={"until": in_seconds(86_400)}),
    row("enter_competition", competition_scene, ANY_PLAYER),
    row("enter_competition", competition_scene, ORGANISER, "house", json={"house": "random"}),
    row("withdraw_from_competition", competition_scene, (SIGN_IN, NOT_ORGANISER, OK, OK, OK)),
    row("submit_bot", competition_scene, (SIGN_IN, NO_BOT, NO_BOT, NO_BOT, NO_PLAYER), json={"bot": "no such bot"}),
]
