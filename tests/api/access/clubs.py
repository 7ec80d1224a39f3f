from functools import partial as with_terms

from tests.api.access.roles import (
    ANYONE,
    NO_PLAYER,
    NOT_OPERATOR,
    NOT_ORGANISER,
    OK,
    SIGN_IN,
    SIGNED_IN,
    hidden_from_outsiders,
    in_a_club,
    nothing,
    row,
)
from tests.api.scenes import Scenes

NO_CLUB = 404, "club_not_found"
NO_TEAM = 422, "invalid_request"
NOT_OWNER = 403, "owner_only"
CLOSED = 403, "entry_closed"

# fmt: off
#                        anonymous  outsider       member         organiser     owner         operator
EVERYONE =     in_a_club(OK,        OK,            OK,            OK,           OK,           OK)
ORGANISERS =   in_a_club(SIGN_IN,   NOT_ORGANISER, NOT_ORGANISER, OK,           OK,           OK)
OWNERS =       in_a_club(SIGN_IN,   NOT_OWNER,     NOT_OWNER,     NOT_OWNER,    OK,           OK)
OVER_STAFF =   in_a_club(SIGN_IN,   NOT_ORGANISER, NOT_ORGANISER, NOT_OWNER,    OK,           OK)
THE_OPERATOR = in_a_club(SIGN_IN,   NOT_OPERATOR,  NOT_OPERATOR,  NOT_OPERATOR, NOT_OPERATOR, OK)
ONESELF =      in_a_club(SIGN_IN,   NOT_ORGANISER, OK,            OK,           OK,           OK)
ON_THE_LIST =  in_a_club(SIGN_IN,   CLOSED,        OK,            OK,           OK,           NO_PLAYER)
IN_THE_TEAM =  in_a_club(SIGN_IN,   NO_TEAM,       OK,            NO_TEAM,      NO_TEAM,      NO_TEAM)
# fmt: on


def club_rows(operation, answers, case="", member="m4", scene=Scenes.club, **request):
    """A row for a public club, and one for a private club, which outsiders cannot tell from none."""
    scene = with_terms(scene, member_id=member)
    yield row(operation, scene, answers, case, **request)
    hidden = hidden_from_outsiders(answers, NO_CLUB)
    yield row(operation, with_terms(scene, private=True), hidden, f"{case} private".strip(), **request)


ROWS = [
    row("create_club", nothing, SIGNED_IN, json={"name": "Club"}),
    row("list_clubs", nothing, ANYONE),
    *club_rows("get_club", EVERYONE),
    *club_rows("list_club_members", EVERYONE),
    *club_rows("change_club", OWNERS, json={"name": "Renamed"}),
    *club_rows("delete_club", OWNERS),
    *club_rows("get_club_audit_log", ORGANISERS),
    *club_rows("create_join_code", ORGANISERS),
    *club_rows("revoke_join_code", ORGANISERS),
    *club_rows("approve_club_hosting", THE_OPERATOR),
    *club_rows("revoke_club_hosting", THE_OPERATOR),
    *club_rows("join_club", ON_THE_LIST),
    *club_rows("invite_club_member", ORGANISERS, json=lambda scenes: {"player": scenes.server.player().name}),
    *club_rows(
        "invite_club_member",
        OVER_STAFF,
        "an organiser",
        json=lambda scenes: {"player": scenes.server.player().name, "role": "organiser"},
    ),
    *club_rows("change_club_member", ORGANISERS, json={"team": "Owls"}),
    *club_rows("change_club_member", OVER_STAFF, "promotion", json={"role": "organiser"}),
    *club_rows("remove_club_member", ORGANISERS, "another"),
    *club_rows("remove_club_member", ONESELF, "the member", member="m3"),
    *club_rows("share_team_bot", IN_THE_TEAM, scene=Scenes.team, json=lambda scenes: {"bot": scenes.players_bot}),
    *club_rows("release_team_bot", IN_THE_TEAM, scene=Scenes.team),
]
