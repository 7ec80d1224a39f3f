"""Ladders on a real server."""

import random
import threading
from contextlib import contextmanager

from gamenight_client import Runner
from gamenight_client.ladder_run import present
from tests.servers import eventually

SHORT_GAME = {
    "deck": {
        "axes": [{"name": "taste", "criteria": ["sweet", "sour"]}],
        "cards": [{"name": f"Fruit {n}", "headline": t, "meets": [t]} for n, t in enumerate(["sweet", "sour"] * 8)],
    }
}


def ladder_scene(scenes, **terms):
    """The organiser's ladder, which the player has entered as a remote bot that is away. They may enter 30 a minute."""
    id = scenes.empty_ladder(**terms)["id"]
    scenes.player.ok("POST", f"/v1/ladders/{id}/entrants", {"player": "me"})
    return {"id": id, "name": scenes.player.name}


def quick_ladder(organiser, name="Quick", **terms):
    """The id of a ladder with short games, which places a version in a dozen or two."""
    terms = {"options": SHORT_GAME, "precision": 200, "clock": {"move_seconds": 60}, **terms}
    return organiser.sdk().ladders.create(name, "criteria", **terms).id


@contextmanager
def running(player, ladder, at_once=4, label=None):
    """Have the player be a remote bot that plays at random."""
    client = player.sdk()
    client.ladders.enter(ladder, label=label)
    runner = Runner(client, lambda view: random.choice(view.legal_moves))
    thread = threading.Thread(target=runner.run, daemon=True)
    thread.start()
    with present(client, ladder, at_once, runner, lambda line: None):
        yield
    runner.stop()


def await_rest(client, ladder, seconds=120):
    """The ladder, once every bot is placed and no game is in play."""

    def resting():
        page = client.ok("GET", f"/v1/ladders/{ladder}/standings")
        is_placed = all(line["status"] != "placing" for line in page["items"])
        return is_placed and not page["ladder"]["games_in_play"] and page["ladder"]

    return eventually(resting, seconds)
