"""Who may use each route. A new route fails here until it has a row in `access/`."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from service.api.app import openapi
from tests.api import access
from tests.api.access.roles import OK, SIGN_IN
from tests.api.scenes import Scenes, load_spec, operations
from tests.servers import Player, refusal

OPERATIONS = operations(load_spec())

AREAS = [import_module(f"{access.__name__}.{module.name}") for module in iter_modules(access.__path__)]
TABLE = [row for area in AREAS for row in getattr(area, "ROWS", ())]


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


@pytest.mark.parametrize(
    ("role", "roots"),
    [("assistant", ("/v1/clubs/", "/v1/tournaments/", "/v1/ladders/", "/v1/webhooks")), ("bot_itself", ("/v1/bots/",))],
)
def test_every_route_has_a_row_for_the_roles_that_bear_on_it(role, roots):
    tried = {entry.values[0] for entry in TABLE if role in entry.values[2]}
    assert {name for name, (_, path, _) in OPERATIONS.items() if path.startswith(roots)} - tried == set()


@pytest.mark.parametrize(("operation", "scene", "answers", "request_"), TABLE)
def test_who_may(scenes, others, operation, scene, answers, request_):
    method, path, described = OPERATIONS[operation]
    callers = {role: others.get(role) or getattr(scenes, role) for role in [*answers, "suspended"]}
    expected = dict(answers)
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
        sent = {part: value(scenes) if callable(value) else value for part, value in request_.items()}
        answer = callers[role].request(method, path.format(**place), **sent)
        found[role] = OK if answer.is_success else refusal(answer)
        if not answer.is_success:
            assert version_of(others["operator"], path, place) == before, f"refusing {role} changed something"
        elif method != "GET":
            place = None
    assert found == expected


def version_of(operator, path, place):
    """Of the game, tournament or club that the path is under, if it is under one."""
    root = "/".join(path.split("/")[:4])
    if root == "/v1/clubs/{id}":
        return operator.ok("GET", f"{root}/audit".format(**place))["items"][-1]["id"]
    return root in ("/v1/games/{id}", "/v1/tournaments/{id}") and operator.ok("GET", root.format(**place))["version"]
