"""Hosted bots for tests. They need a server that hosts, such as the shared one."""

import uuid

from tests.servers import eventually

FIRST_MOVE = """
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    {each_turn}
    print(json.dumps(turn["view"]["legal_moves"][0]), flush=True)
"""


def program(each_turn="pass"):
    """A bot for any game that plays the first legal move, after running one statement that can read `turn`.

    It imports no SDK, so it starts in a few milliseconds.
    """
    return FIRST_MOVE.format(each_turn=each_turn)


def after_the_trial(statement):
    """A bot that passes its trial game, in which it has seat 0, and runs the statement on turns in any other seat."""
    return program(f'if turn["seat"]: {statement}')


def post_version(owner, name, source=None, filename="bot.py", **query):
    """The response to an upload."""
    return owner.post(f"/v1/bots/{name}/versions", content=source or program(), params={"filename": filename, **query})


def upload(owner, name, source=None, filename="bot.py", **query):
    """A new version, once it is ready or has failed."""
    answer = post_version(owner, name, source, filename, **query)
    assert answer.is_success, answer.text
    path = f"/v1/bots/{name}/versions/{answer.json()['version']}"

    def outcome():
        version = owner.ok("GET", path, wait=10)
        return version["status"] in ("ready", "failed") and version

    return eventually(outcome, 120)


def hosted_bot(owner, source=None, name=None, **query):
    """The name of a bot of this `Player`'s, whose new version is ready."""
    name = name or f"bot-{uuid.uuid4().hex[:10]}"
    version = upload(owner, name, source, **query)
    assert version["status"] == "ready", version["error"]
    return name


def ended(player, game, seconds=60):
    """The game, once it is over."""

    def read():
        found = player.read(game)
        return found["status"] not in ("waiting", "active") and found

    return eventually(read, seconds)
