"""SDK bots that note every move which the server acknowledges."""

import math
import random
import threading
from contextlib import suppress

from gamenight_client import Client, Runner
from gamenight_client.generated.api.moves import play_turns


class Left(Exception):
    """Ends a runner that would otherwise go on trying for ever."""


class Witness(Client):
    def __init__(self, url, name, seed, token=""):
        super().__init__(url, token, patience=math.inf, timeout=2)
        self.name = name if token else self.sign_up(name).name
        self.acknowledged = {}
        """The move, by game, turn and seat."""
        self.sent_again = 0
        self._last_body, self._left = None, False
        self.http.event_hooks["request"].append(self._count_repeats)
        rng = random.Random(seed)
        self.runner = Runner(self, lambda view: rng.choice(view.legal_moves), accept=lambda game: True)
        threading.Thread(target=self._play, daemon=True).start()

    def _play(self):
        with suppress(Left):
            self.runner.run()

    def close(self):
        self._left = True

    def _count_repeats(self, request):
        if self._left:
            raise Left
        if request.url.path == "/v1/turns":
            if request.content == self._last_body:
                self.sent_again += request.content.count(b'"turn"')
            self._last_body = request.content

    def fetch(self, operation, *path, **arguments):
        answer = super().fetch(operation, *path, **arguments)
        if operation is play_turns:
            for sent, result in zip(arguments["body"]["moves"], answer.json()["results"], strict=True):
                if result["ok"]:
                    self.acknowledged[sent["game"], sent["turn"], sent["seat"]] = sent["move"]
        return answer

    def json_items(self, path, **query):
        page = {"next": None}
        while True:
            page = self.request("GET", path, cursor=page["next"], **query)
            yield from page["items"]
            if not page["next"]:
                return
