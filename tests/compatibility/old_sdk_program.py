"""A program for release 1's SDK, which plays every game and a tournament. It must keep working as it is."""

import json
import random
import sys
import time
import uuid

import gamenight_client
from gamenight_client import Client, GamenightError, Runner, models
from gamenight_client.generated.api.games import list_games
from gamenight_client.generated.api.rulesets import list_rulesets

RULESETS = ["criteria", "winter-war", "figure-skating", "downdraft-skiing", "tobogganists", "triple-lyndig"]
chance = random.Random(1)


def choose(view, context):
    assert type(view).__name__.endswith("View") and not isinstance(view, models.UnknownView)
    assert not any(isinstance(move, models.UnknownMove) for move in view.legal_moves)
    assert context.game.id and all(event.id for event in context.events)
    return chance.choice(view.legal_moves)


client = Client(sys.argv[1], "")
client.sign_up(f"old-{uuid.uuid4().hex[:8]}")
seats = {rules.id: max(2, rules.min_seats) for rules in client.call(list_rulesets.sync).items}
games = [
    client.create_game(id, [{"player": "me"}] + [{"house": "random"}] * (seats[id] - 1), seed=1) for id in RULESETS
]
runner = Runner(client, choose)
ended = runner.run(games)
for game in ended:
    assert client.replay(game.id).result.scores == game.result.scores
    assert client.score(game.id).totals and [event.id for event in client.events(game.id)][-1] == game.version
try:
    client.move(ended[0], {"type": "pass"})
except GamenightError as error:
    refusal = error.code

cups = client.tournaments
cup = cups.create("Old friends", "criteria", "round_robin", games_per_match=1, clock={"move_seconds": 600})
cups.enter(cup.id)
cups.import_roster(cup.id, b"name,bot\nSteady,greedy\nWild,random\n")
cups.start(cup.id)
while cups.get(cup.id).status == "running":
    runner.run(client.call(list_games.sync, player="me", status="active").items)
    time.sleep(0.05)
finished = cups.wait(cup.id)
assert len(cups.entrants(cup.id)) == 3 and all(match.result for match in cups.matches(cup.id))
assert cups.audit(cup.id) and list(cups.events(cup.id)) and b"Steady" in cups.export(cup.id, "standings")
report = {
    "sdk": gamenight_client.__file__,
    "reasons": {game.ruleset: game.result.reason for game in ended},
    "faults": runner.faults,
    "refusal": refusal,
    "listed": len(client.call(list_games.sync, player=client.player().name).items),
    "tournament": finished.status,
    "played": [standing.played for standing in cups.standings(cup.id)],
}
print(json.dumps(report))
