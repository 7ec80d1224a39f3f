from functools import partial as with_terms

from tests.api.access.clubs import NO_CLUB, ORGANISERS, club_rows
from tests.api.access.roles import NO_PLAYER, OK, hidden_from_outsiders, in_a_club, row
from tests.api.scenes import Scenes

WRONG_CODE = 403, "wrong_claim_code"
LISTED = 409, "already_member"


def code(scenes):
    return {"claim_code": scenes.claim_code}


def claim_rows(operation, answers):
    """The right code is enough, even in a private club. A wrong one tells an outsider nothing."""
    yield row(operation, with_terms(Scenes.class_list, private=True), answers, json=code)
    refused = {role: NO_PLAYER if answer == NO_PLAYER else WRONG_CODE for role, answer in answers.items()}
    yield from club_rows(operation, refused, "wrong code", json={"claim_code": "m1-00"})


ROWS = [
    *club_rows("import_club_roster", ORGANISERS, content=b"name\nAnn Lee\n"),
    *club_rows("export_club_roster", ORGANISERS),
    *club_rows("list_club_invitations", ORGANISERS),
    row("renew_club_claim_code", Scenes.class_list, ORGANISERS),
    row(
        "renew_club_claim_code",
        with_terms(Scenes.class_list, private=True),
        hidden_from_outsiders(ORGANISERS, NO_CLUB),
        "private",
    ),
    *claim_rows("check_club_claim", in_a_club(OK, OK, OK, OK, OK, OK)),
    *claim_rows("claim_club_place", in_a_club(OK, OK, OK, LISTED, LISTED, NO_PLAYER)),
]
