from uuid import uuid4

from tests.accounts.clubs import made_by_club
from tests.api.access.players import somebody
from tests.api.access.roles import (
    ANY_PLAYER,
    ANYONE,
    NO_PLAYER,
    NOT_ORGANISER,
    OK,
    OPERATOR,
    SIGN_IN,
    in_a_club,
    nothing,
    row,
)

NOT_YOURS = 403, "not_your_account"
NO_PROVIDER = 404, "no_provider"
ANSWER = {"secret": "s", "state": "s", "code": "c", "redirect_uri": "http://127.0.0.1/"}
OF_SOMEBODY_ELSE = (SIGN_IN, NOT_YOURS, NOT_YOURS, NOT_YOURS, OK)


def everybody(answer):
    return (answer,) * len(ANYONE)


def login(scenes):
    return scenes.server.anonymous().ok("POST", "/v1/logins")


def clubs_own_account(scenes):
    id, player = scenes.club()["id"], scenes.server.player()
    member = scenes.organiser.ok("POST", f"/v1/clubs/{id}/members", {"player": player.name})["id"]
    player.ok("POST", f"/v1/clubs/{id}/join")
    made_by_club(scenes.server, id, member)
    return {"id": id, "member_id": member}


def a_new_name(_):
    return {"name": uuid4().hex}


def a_guess(_):
    return {"name": uuid4().hex, "password": "wrong"}


ROWS = [
    *(row(name, nothing, ANYONE) for name in ["get_sign_in_methods", "create_login"]),
    *(
        row(name, nothing, ANY_PLAYER)
        for name in ["get_account", "remove_password", "unlink_identity", "export_account"]
    ),
    *(row(name, login, ANY_PLAYER) for name in ["get_login", "approve_login", "refuse_login"]),
    row("finish_login", login, everybody((404, "login_not_found")), json={"secret": "not the terminal's"}),
    row("set_password", nothing, ANY_PLAYER, json={"password": "correct horse"}),
    row("sign_in_with_password", nothing, everybody((401, "wrong_password")), json=a_guess),
    row("sign_in_with_recovery_code", nothing, everybody((403, "wrong_recovery_code")), json={"code": "a.b"}),
    row("begin_provider_sign_in", nothing, everybody(NO_PROVIDER), json={"redirect_uri": "http://127.0.0.1/"}),
    row("sign_in_with_provider", nothing, everybody(NO_PROVIDER), json=ANSWER),
    row("link_identity", nothing, (SIGN_IN, NO_PROVIDER, NO_PROVIDER, NO_PROVIDER, NO_PLAYER), json=ANSWER),
    row("rename_player", somebody, OF_SOMEBODY_ELSE, json=a_new_name),
    row("delete_player", somebody, OF_SOMEBODY_ELSE),
    row("create_member_recovery_link", clubs_own_account, in_a_club(SIGN_IN, NOT_ORGANISER, NOT_ORGANISER, OK, OK, OK)),
    row("create_recovery_link", somebody, OPERATOR),
]
