"""The API in the test's own process. No workers run, so the test decides when background work is done."""

import io
import random

import httpx

from service.actions.changes import change_game
from service.store import due, queues
from service.workers.jobs import HANDLERS
from tests.archive.helpers import timeless
from tests.servers import Player


class _Transport(httpx.BaseTransport):
    def __init__(self, app):
        def with_plain_input(environ, start_response):  # the app reads past a body's end, as gunicorn lets it
            return app(environ | {"wsgi.input": io.BytesIO(environ["wsgi.input"].read())}, start_response)

        self.handle_request = httpx.WSGITransport(with_plain_input).handle_request


class Site:
    def __init__(self, backend, app):
        self.backend, self.store, self._app = backend, backend.store, app
        self.nobody = self._client()

    def _client(self, token=None, name=None):
        client = Player("http://site", token, name)
        client._transport = _Transport(self._app)
        return client

    def player(self, name):
        return self._client(self.nobody.ok("POST", "/v1/players", {"name": name})["token"], name)

    def play(self, game, turns=10_000):
        """Random moves for every seat, until the game ends or has had so many turns."""
        rng = random.Random(1)

        def edit(referee):
            while (now := referee.game).to_move and now.turn <= turns:
                seat = now.to_move[0]
                referee.play(seat, now.turn, rng.choice(now.rules.legal_moves(now.state, seat)))

        change_game(self.store, game["id"], edit)
        return game

    def work(self, queue):
        """Do all of the queue's work that is due."""
        while self.work_once(queue):
            pass

    def work_once(self, queue):
        """Handle one batch, and say whether there was any."""
        if claimed := due.claim(self.store, queue, queues.age(queue, self.backend.settings)):
            HANDLERS[queue](self.backend, list(claimed))
        return bool(claimed)

    def archive_games(self):
        self.work(queues.RESULTS)
        self.work(queues.ARCHIVE)

    def games_in_redis(self):
        return {key.decode().removeprefix("gn:game:") for key in self.store.redis.keys("gn:game:*")}


def resigned(creator, loser, *seats, **terms):
    """A game that is over at once."""
    game = creator.start(*seats, **terms)
    return loser.ok("POST", f"/v1/games/{game['id']}/resignation")


def pages(client, **query):
    """Every page of a list of games."""
    found = [timeless(client.ok("GET", "/v1/games", **query))]
    while found[-1]["next"]:
        found.append(timeless(client.ok("GET", "/v1/games", **query, cursor=found[-1]["next"])))
    return found


def listed(client, **query):
    return [game["id"] for page in pages(client, **query) for game in page["items"]]
