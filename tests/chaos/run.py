"""The fault run: bots play games, a tournament and a ladder while the cluster is broken again and again."""

import itertools
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from service.domain.games import RULESETS
from tests.chaos.checker import check, count_mislisted
from tests.chaos.cluster import FAULTS
from tests.chaos.ladder import LadderUnderFaults
from tests.chaos.players import Witness
from tests.hosting.helpers import hosted_bot, program
from tests.servers import eventually

BOTS = 4


def fault_run(cluster, *, seed, games, rounds, move_seconds, longest_outage):
    """Inject each fault `rounds` times, spread over the games. Gives the figures, and the checker's counts.

    The seed fixes the games and the order of the faults. Where each fault lands is left to the scheduler.
    """
    rng, clock = random.Random(seed), {"move_seconds": move_seconds}
    bots = [Witness(cluster.url, f"bot {number}", rng.random()) for number in range(BOTS)]
    with cluster.apis[0].player() as owner:
        hosted = hosted_bot(owner, program("import time; time.sleep(0.01)"))  # slow, so that kills meet it thinking
    cup = _start_tournament(bots, clock, games_per_match=max(2, games // 60))
    ladder = LadderUnderFaults(cluster.url, clock)
    plan = [fault for _ in range(rounds) for fault in rng.sample(FAULTS, len(FAULTS))]
    orders, batches = [_random_order(rng, bots, hosted, clock) for _ in range(games)], []
    with ThreadPoolExecutor(1) as creator:
        for number, fault in enumerate(plan):
            batches.append(creator.submit(_create, orders[number :: len(plan)]))
            _await_play(bots, batches[-1])
            time.sleep(rng.uniform(0, 0.3))
            fault(cluster, rng, longest_outage)
    created = [id for batch in batches for id in batch.result()]
    reader = bots[0]
    ladder_games, ladder_miscounts = ladder.end()
    eventually(lambda: reader.tournaments.get(cup).status == "finished", 200)
    eventually(
        lambda: not any(next(reader.json_items("/v1/games", status=s), None) for s in ("waiting", "active")), 200
    )
    eventually(lambda: not cluster.store.redis.exists("gn:due:results:"), 60)
    mislisted = count_mislisted(bots)  # while the last games are still moving
    eventually(lambda: not cluster.store.redis.exists("gn:due:archive:"), 60)
    faults = check(bots, created, cup) | {"newcomers_lost": cluster.arrivals.count(False)}
    faults["ladder_miscounts"] = ladder_miscounts
    faults["games_mislisted"] = mislisted + count_mislisted(bots)
    faults["games_left_in_redis"] = len(cluster.store.redis.keys("gn:game:*") + cluster.store.redis.keys("gn:games:*"))
    hosted_seats = [seat for game in reader.json_items("/v1/games") for seat in game["seats"] if seat["version"]]
    faults["hosted_bots_charged"] = sum(seat["faults"] for seat in hosted_seats)
    figures = {
        "games": len(list(reader.json_items("/v1/games"))),
        "games_rated": sum(game["rated"] for game in reader.json_items("/v1/games")),
        "ladder_games": ladder_games,
        "moves_acknowledged": sum(len(bot.acknowledged) for bot in bots),
        "moves_sent_again": sum(bot.sent_again for bot in bots),
        "archive_writes_interrupted": cluster.writes_interrupted,
        "hosted_seats": len(hosted_seats),
        "hosting_workers_interrupted": cluster.hosts_interrupted,
        "faults_injected": dict(Counter(fault.__name__ for fault in plan)),
    }
    for bot in bots:
        bot.close()
    return figures, faults


def _start_tournament(bots, clock, games_per_match):
    cups = bots[0].tournaments
    terms = {"games_per_match": games_per_match, "max_simultaneous_games": 1, "clock": clock, "rated": True}
    id = cups.create("Fault run", "criteria", "round_robin", **terms).id
    for bot in bots:
        bot.request("POST", f"/v1/tournaments/{id}/entrants")
    cups.start(id)
    return id


def _random_order(rng, bots, hosted, clock):
    """A game to create, and who creates it. Mostly Criteria, which is short. Half have a house or hosted bot."""
    rules = RULESETS["criteria" if rng.random() < 0.9 else rng.choice(list(RULESETS))]
    creator, *others = rng.sample(bots, len(bots))
    rivals = [rng.choice([{"house": "greedy"}, {"player": hosted}])] if rng.random() < 0.5 else []
    rivals += [{"player": other.name} for other in others]
    return creator, rules.id, [{"player": "me"}, *itertools.islice(rivals, max(2, rules.min_seats) - 1)], clock


def _create(orders):
    return [creator.create_game(ruleset, seats, clock=clock).id for creator, ruleset, seats, clock in orders]


def _await_play(bots, batch):
    """Until every bot is getting through again, so that each fault meets moves in flight."""
    batch.result()
    before = [len(bot.acknowledged) for bot in bots]
    give_up = time.monotonic() + 2
    while time.monotonic() < give_up and any(len(b.acknowledged) == n for b, n in zip(bots, before, strict=True)):
        time.sleep(0.02)
