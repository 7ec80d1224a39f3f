"""The callers that every route is tried with, and the answers that they may get."""

import pytest

ROLES = ("anonymous", "stranger", "player", "organiser", "operator")
SIGN_IN = 401, "unauthorized"
NO_PLAYER = 403, "not_a_player"
NO_SEAT = 403, "not_your_seat"
NOT_ORGANISER = 403, "organiser_only"
NOT_OPERATOR = 403, "operator_only"
NOT_INVITED = 403, "not_your_entrant"
HIDDEN = 404, "game_not_found"
NO_TOKEN = 404, "token_not_found"
OK = "ok"

# fmt: off
#                  anonymous  stranger       player         organiser     operator
ANYONE =          (OK,        OK,            OK,            OK,           OK)
SIGNED_IN =       (SIGN_IN,   OK,            OK,            OK,           OK)
ANY_PLAYER =      (SIGN_IN,   OK,            OK,            OK,           NO_PLAYER)
OPERATOR =        (SIGN_IN,   NOT_OPERATOR,  NOT_OPERATOR,  NOT_OPERATOR, OK)
ORGANISER =       (SIGN_IN,   NOT_ORGANISER, NOT_ORGANISER, OK,           OK)
SEATED =          (SIGN_IN,   NO_SEAT,       OK,            NO_SEAT,      NO_PLAYER)
SEATED_PRIVATE =  (SIGN_IN,   HIDDEN,        OK,            NO_SEAT,      NO_PLAYER)
THROUGH_A_SEAT =  (SIGN_IN,   NO_SEAT,       OK,            NO_SEAT,      NO_SEAT)
PRIVATE =         (HIDDEN,    HIDDEN,        OK,            OK,           OK)
SHARED_DEAL =     (HIDDEN,    HIDDEN,        OK,            HIDDEN,       OK)
# fmt: on


def in_a_club(anonymous, outsider, member, organiser, owner, operator):
    """Answers by the roles of a `Scenes.club`. One who has left it is answered as any outsider is."""
    return {
        "anonymous": anonymous,
        "stranger": outsider,
        "former": outsider,
        "player": member,
        "assistant": organiser,
        "organiser": owner,
        "operator": operator,
    }


def hidden_from_outsiders(answers, not_found):
    """The same answers for something private. A route that needs a token asks for that first."""
    anonymous = SIGN_IN if answers["anonymous"] == SIGN_IN else not_found
    return answers | {"anonymous": anonymous, "stranger": not_found, "former": not_found}


def nothing(_):
    return {}


def row(operation, scene, answers, case="", **request):
    """`scene` makes what the path names, from a `Scenes`. `answers` go by `ROLES`, or are a dict by role.

    `request` goes to httpx. A value in it may be a function of the `Scenes`.
    """
    answers = answers if isinstance(answers, dict) else dict(zip(ROLES, answers, strict=True))
    return pytest.param(operation, scene, answers, request, id=f"{operation} {case}".strip())
