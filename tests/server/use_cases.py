"""Short ways to call the use cases without an API."""

from service.actions import game_setup, players
from service.actions.callers import Caller, identify
from service.store.idempotency import IdempotencyKey


def sign_up(backend, name):
    return identify(backend, "", players.sign_up(backend, Caller(""), name, None).token)


def create(backend, creator, *seats, **terms):
    requested = game_setup.GameRequest("criteria", [game_setup.RequestedSeat(**seat) for seat in seats], **terms)
    return game_setup.create_game(backend, creator, requested, IdempotencyKey()).id
