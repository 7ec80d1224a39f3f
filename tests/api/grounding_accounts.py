"""Real credentials for made-up requests to the routes of accounts. Each request gets a new player."""

from uuid import uuid4

from service.store.store import Store
from tests.accounts.clubs import made_by_club
from tests.accounts.provider import visit_provider
from tests.clubs.served import Club


def _password(world, player):
    player.ok("PUT", "/v1/account/password", {"password": "correct horse"})
    return {}, {"name": player.name, "password": "correct horse"}


def _recovery(world, player):
    return {}, {"code": world.operator.ok("POST", f"/v1/players/{player.name}/recovery-link")["code"]}


def _provider(world, player):
    return {}, visit_provider(player, uuid4().hex)


def _login(world, player):
    login = player.ok("POST", "/v1/logins")
    player.ok("PUT", f"/v1/logins/{login['code']}/approval")
    return {"code": login["code"]}, {"secret": login["secret"]}


def _own_name(world, player):
    return {"name": player.name}, {}


def _member(world, player):
    club = Club(world.server.player(), members=[player])
    made_by_club(world.server, club.id, club.ids[player.name])
    return {"id": club.id, "member_id": club.ids[player.name]}, {}


_GROUNDS = {
    "create_member_recovery_link": _member,
    "sign_in_with_password": _password,
    "sign_in_with_recovery_code": _recovery,
    **dict.fromkeys(["sign_in_with_provider", "link_identity"], _provider),
    **dict.fromkeys(["get_login", "approve_login", "refuse_login", "finish_login"], _login),
    **dict.fromkeys(["rename_player", "delete_player", "create_recovery_link"], _own_name),
}
"""By operation: a function that gives the path's parameters and the body's fields."""

ACCOUNT_OPERATIONS = set(_GROUNDS)


def ground_account(world, case, operation):
    """Change the case, and give the caller who is to send it."""
    player = world.server.player()
    counts = [f"gn:{kind}:127.0.0.1" for kind in ("logins", "new-passwords", "provider-codes", "guesses-from")]
    Store(world.server.redis_url).redis.delete(*counts)  # a long run would pass the limits for one address
    path, fields = _GROUNDS[operation](world, player)
    case.path_parameters = path
    if isinstance(case.body, dict):
        case.body = {name: fields.get(name, old) if isinstance(old, str) else old for name, old in case.body.items()}
    return world.operator if operation.endswith("recovery_link") else player
