"""Who may use each route. A new route fails here until it has a row."""

from functools import partial as with_terms

import pytest

from service.api.app import openapi
from tests.api.scenes import Scenes, load_spec, operations
from tests.servers import Player, refusal

OPERATIONS = operations(load_spec())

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


def criteria(_):
    return {"id": "criteria", "ruleset": "criteria"}


def somebody(scenes):
    return {"name": scenes.server.player().name, "ruleset": "criteria"}


def players_token(scenes):
    return scenes.player.ok("POST", "/v1/tokens")


def row(operation, scene, answers, case="", **request):
    return pytest.param(operation, scene, answers, request, id=f"{operation} {case}".strip())


private_game = with_terms(Scenes.game, private=True)
GAME_READS = ["get_game", "get_score", "get_replay", "list_moves", "list_events", "stream_events"]
TOURNAMENT_READS = ["get_tournament", "list_entrants", "get_standings", "list_matches", "get_audit_log"]
SEAT_ACTS = {"play_move": None, "resign": {}, "send_message": {"text": "Hi"}}
NEW_GAME = {"ruleset": "criteria", "seats": [{"open": True}] * 2}
BOT = {"name": "Steady", "house": "greedy"}

TABLE = [
    *(row(name, nothing, ANYONE) for name in ["get_health", "get_readiness", "get_metrics", "create_player"]),
    *(row(name, nothing, ANYONE) for name in ["list_rulesets", "list_games", "list_tournaments"]),
    *(row(name, criteria, ANYONE) for name in ["get_ruleset", "get_leaderboard"]),
    # Players
    *(row(name, somebody, ANYONE) for name in ["get_player", "get_rating_history"]),
    *(row(name, somebody, OPERATOR) for name in ["suspend_player", "reinstate_player"]),
    *(row(name, nothing, SIGNED_IN) for name in ["create_token", "list_tokens"]),
    row("get_me", nothing, ANY_PLAYER),
    row("revoke_token", players_token, (SIGN_IN, NO_TOKEN, OK, NO_TOKEN, NO_TOKEN)),
    # Games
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
    # Tournaments
    row("create_tournament", nothing, SIGNED_IN, json={"name": "Cup", "ruleset": "criteria", "format": "swiss"}),
    *(row(name, Scenes.running_tournament, ANYONE) for name in [*TOURNAMENT_READS, "list_tournament_events"]),
    row("stream_tournament_events", Scenes.finished_tournament, ANYONE),
    row("change_tournament", Scenes.tournament, ORGANISER, json={"rounds": 1}),
    *(row(f"{act}_tournament", Scenes.tournament, ORGANISER) for act in ["start", "cancel"]),
    *(row(f"{act}_tournament", Scenes.running_tournament, ORGANISER) for act in ["pause", "resume"]),
    row("create_entrant", Scenes.empty_tournament, ANY_PLAYER, "oneself"),
    row("create_entrant", Scenes.tournament, ORGANISER, "a house bot", json=BOT),
    row("create_entrant", Scenes.tournament, ORGANISER, "a new name", json={"player": "Newcomer"}),
    row(
        "create_entrant",
        with_terms(Scenes.empty_tournament, open_entry=False),
        (SIGN_IN, (403, "entry_closed"), (403, "entry_closed"), OK, NO_PLAYER),
        "by invitation",
    ),
    row("import_roster", Scenes.tournament, ORGANISER, content=b"name,bot\nSteady,greedy\n"),
    row("accept_entry", Scenes.entry_invitation, (SIGN_IN, NOT_INVITED, OK, NOT_INVITED, NO_PLAYER)),
    row("renew_claim_codes", with_terms(Scenes.entry_invitation, name="Newcomer"), ORGANISER),
    row("withdraw_entrant", Scenes.tournament, (SIGN_IN, NOT_ORGANISER, OK, OK, OK), "the player's"),
    row("withdraw_entrant", with_terms(Scenes.entry_invitation, name="Newcomer"), ORGANISER, "another's"),
    row(
        "schedule_matches",
        with_terms(Scenes.tournament, format="manual"),
        ORGANISER,
        json={"matches": [{"entrants": ["e1", "e2"]}]},
    ),
    row("correct_result", Scenes.finished_tournament, ORGANISER, json={"ranks": [1, 1]}),
]


@pytest.fixture(scope="module")
def others(server):
    """The callers who own nothing in any scene."""
    with server.player() as suspended, server.operator() as operator, server.anonymous() as anonymous:
        operator.ok("PUT", f"/v1/players/{suspended.name}/suspension")
        yield {"anonymous": anonymous, "stranger": server.player(), "operator": operator, "suspended": suspended}


@pytest.fixture(scope="module")
def scenes(server):
    return Scenes(server)


def test_every_route_of_the_app_has_a_row():
    assert {entry.values[0] for entry in TABLE} == set(operations(openapi()))


@pytest.mark.parametrize(("operation", "scene", "answers", "request_"), TABLE)
def test_who_may(scenes, others, operation, scene, answers, request_):
    method, path, described = OPERATIONS[operation]
    callers = {**others, "player": scenes.player, "organiser": scenes.organiser}
    expected = dict(zip(ROLES, answers, strict=True))
    if path.startswith("/v1/"):
        expected["suspended"] = 403, "suspended"
    if method != "GET":
        ticket = scenes.organiser.ok("POST", "/v1/tokens", {"kind": "ticket"})["token"]
        callers["ticket"], expected["ticket"] = Player(scenes.server.url, ticket), (403, "read_only_ticket")
    if "security" in described:
        assert expected["anonymous"] == SIGN_IN

    found, place = {}, None
    # Those who are refused go first, so that they can share one scene.
    for role in sorted(expected, key=lambda role: expected[role] == OK):
        place = place or scene(scenes)
        if operation == "play_move":
            game = scenes.player.read(place)
            request_ = {"json": {"turn": game["turn"], "move": game["view"]["legal_moves"][0]}}
        before = version_of(others["operator"], path, place)
        answer = callers[role].request(method, path.format(**place), **request_)
        found[role] = OK if answer.is_success else refusal(answer)
        if not answer.is_success:
            assert version_of(others["operator"], path, place) == before, f"refusing {role} changed something"
        elif method != "GET":
            place = None
    assert found == expected


def version_of(operator, path, place):
    """Of the game or tournament that the path is under, if it is under one."""
    root = "/".join(path.split("/")[:4])
    return root in ("/v1/games/{id}", "/v1/tournaments/{id}") and operator.ok("GET", root.format(**place))["version"]
