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


def nothing(_):
    return {}


def row(operation, scene, answers, case="", **request):
    """`scene` makes what the path names, from a `Scenes`. `answers` go by `ROLES`, and `request` goes to httpx."""
    return pytest.param(operation, scene, answers, request, id=f"{operation} {case}".strip())
