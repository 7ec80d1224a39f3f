from tests.api.access.club_contests import NO_TOURNAMENT
from tests.api.access.ladders import NO_LADDER
from tests.api.access.players import somebody
from tests.api.access.roles import (
    ANY_PLAYER,
    ANYONE,
    HIDDEN,
    NO_PLAYER,
    NOT_ORGANISER,
    OK,
    OPERATOR,
    SIGN_IN,
    nothing,
    row,
)
from tests.api.scenes import Scenes
from tests.hosting.helpers import program
from tests.tournaments.served import Cup

NOT_YOURS = 403, "not_your_bot"
NOT_YOUR_ACCOUNT = 403, "not_your_account"
NO_BOTS = 403, "cannot_own_bots"
TAKEN = 409, "name_taken"


def of_a_bot(anonymous, other, itself, teammate, owner, operator):
    """Answers by the roles of `Scenes.team_bot`. The owner of its club is answered as any other player is."""
    return {
        "anonymous": anonymous,
        "stranger": other,
        "organiser": other,
        "bot_itself": itself,
        "rival": teammate,
        "player": owner,
        "operator": operator,
    }


# fmt: off
#                      anonymous  other      itself     teammate  owner  operator
EVERYONE =    of_a_bot(OK,        OK,        OK,        OK,       OK,    OK)
MAINTAINERS = of_a_bot(SIGN_IN,   NOT_YOURS, NOT_YOURS, OK,       OK,    NOT_YOURS)
INSPECTORS =  of_a_bot(SIGN_IN,   NOT_YOURS, NOT_YOURS, OK,       OK,    OK)
UPLOADERS =   of_a_bot(SIGN_IN,   NOT_YOURS, NO_BOTS,   OK,       OK,    NO_PLAYER)
ITS_NAME =    of_a_bot(SIGN_IN,   TAKEN,     NO_BOTS,   OK,       OK,    NO_PLAYER)
# fmt: on
ITS_OWNER = of_a_bot(SIGN_IN, *[NOT_YOUR_ACCOUNT] * 3, OK, OK)


def bot(scenes):
    """All rows share it, since none needs its version to be ready."""
    return {"name": scenes.team_bot, "version": 1}


def its_name(scenes):
    return {"name": scenes.team_bot}


def private_game(scenes):
    return scenes.game(private=True)


def tournament_with_a_bot(scenes):
    cup = Cup(scenes.organiser, private=True)
    return {"id": cup.id, "entrant_id": cup.do("entrants", {"player": scenes.owned_bot})["id"]}


def ladder_with_a_bot(scenes):
    id = scenes.private_ladder()["id"]
    scenes.organiser.ok("PUT", f"/v1/ladders/{id}/players/{scenes.bots_owner.name}")
    scenes.bots_owner.ok("POST", f"/v1/ladders/{id}/entrants", {"player": scenes.owned_bot})
    return {"id": id, "name": scenes.owned_bot}


def owner_row(operation, scene, answer, not_found, anonymous=SIGN_IN, **request):
    """What the owner of a bot may do in a private contest that it has entered, and a stranger may not."""
    answers = {"anonymous": anonymous, "stranger": not_found, "bots_owner": answer}
    return row(operation, scene, answers, "by a bot's owner", **request)


ROWS = [
    row("get_hosting", nothing, ANYONE),
    *(row(name, somebody, OPERATOR) for name in ["approve_player", "withdraw_approval"]),
    row("create_bot", nothing, ITS_NAME, json=its_name),
    row("list_bots", nothing, ANY_PLAYER),
    *(row(name, bot, EVERYONE) for name in ["get_bot", "list_versions", "get_version"]),
    row("update_bot", bot, MAINTAINERS, json={"challengers": "named"}),
    row("create_bot_token", bot, MAINTAINERS),
    row("label_version", bot, MAINTAINERS, json={"label": "first"}),
    row("upload_version", bot, UPLOADERS, content=program(), params={"filename": "bot.py"}),
    *(row(name, bot, INSPECTORS) for name in ["list_bot_faults", "download_version", "retire_version"]),
    row("rename_player", bot, ITS_OWNER, "a bot", json=its_name),
    row("get_game_logs", Scenes.game, (SIGN_IN, NOT_YOURS, OK, NOT_YOURS, OK)),
    row("get_game_logs", private_game, (SIGN_IN, HIDDEN, OK, NOT_YOURS, OK), "private"),
    owner_row("get_tournament", tournament_with_a_bot, OK, NO_TOURNAMENT, anonymous=NO_TOURNAMENT),
    *(owner_row(name, tournament_with_a_bot, OK, NO_TOURNAMENT) for name in ["accept_entry", "withdraw_entrant"]),
    owner_row("cancel_tournament", tournament_with_a_bot, NOT_ORGANISER, NO_TOURNAMENT),
    owner_row("get_ladder_entrant", ladder_with_a_bot, OK, NO_LADDER, anonymous=NO_LADDER),
    owner_row("withdraw_from_ladder", ladder_with_a_bot, OK, NO_LADDER),
    owner_row("end_ladder", ladder_with_a_bot, NOT_ORGANISER, NO_LADDER),
]
