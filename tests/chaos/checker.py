"""What the bots were told, against what the server holds afterwards. It reads through the public API only."""

from collections import Counter, defaultdict
from typing import get_args

from service.domain.errors import Refusal
from service.domain.game import Status
from service.domain.games import RULESETS
from service.domain.replay import Mismatch, parse_replay, verify


def check(bots, created, tournament=None):
    """The counts of all that must not happen. `created` are the ids of the games that were asked for."""
    reader = bots[0]
    games = {game["id"]: game for game in reader.json_items("/v1/games")}
    expected = list(created)
    if tournament:
        expected += [
            id for match in reader.json_items(f"/v1/tournaments/{tournament}/matches") for id in match["games"]
        ]
    faults = Counter(games_lost=len(set(expected) - games.keys()))
    faults["games_doubled"] = len(games.keys() - set(expected)) + len(expected) - len(set(expected))
    faults["games_unfinished"] = sum(game["status"] != "finished" for game in games.values())
    faults.update(games_unverified=0, timeouts=0)
    stored = defaultdict(list)
    for id, game in games.items():
        for move in (
            reader.json_items(f"/v1/games/{id}/moves") if not game["ended_at"] else _replayed(reader, id, faults)
        ):
            stored[id, move["turn"], move["seat"]].append(move["move"])
            faults["timeouts"] += move["by"] == "timeout"
    faults["moves_lost"] = sum(
        not _among(move, stored.get(key, ()), games.get(key[0]))
        for bot in bots
        for key, move in bot.acknowledged.items()
    )
    faults["moves_doubled"] = sum(len(moves) > 1 for moves in stored.values())
    faults["ratings_wrong"] = sum(_misrated(bot, games.values()) for bot in bots)
    return dict(faults)


def count_mislisted(bots):
    """The games that are not exactly once in the list of one status, and once in each of their players' lists."""
    reader = bots[0]
    games = list(reader.json_items("/v1/games"))
    expected = Counter(("status", game["status"], game["id"]) for game in games)
    expected.update(
        ("player", seat["name"], game["id"])
        for game in games
        for seat in game["seats"]
        if not (seat["house"] or seat["version"])
    )
    lists = [("status", status) for status in get_args(Status)] + [("player", bot.name) for bot in bots]
    found = Counter(
        (field, value, game["id"])
        for field, value in lists
        for game in reader.json_items("/v1/games", **{field: value})
    )
    return sum(found[entry] != 1 or expected[entry] != 1 for entry in found | expected)


def _replayed(reader, id, faults):
    replay = reader.request("GET", f"/v1/games/{id}/replay")
    try:
        verify(parse_replay(replay))
    except (Mismatch, Refusal):
        faults["games_unverified"] += 1
    return replay["moves"]


def _among(move, stored, game):
    return any((parse := RULESETS[game["ruleset"]].parse_move)(move) == parse(other) for other in stored)


def _misrated(bot, games):
    """The rated games of this player that are in their history not exactly once, and anything else that is in it."""
    rated = {game["id"] for game in games if game["rated"] and bot.name in [seat["name"] for seat in game["seats"]]}
    counted = Counter(
        step["game"] for ruleset in RULESETS for step in bot.json_items(f"/v1/players/{bot.name}/ratings/{ruleset}")
    )
    return sum(counted[id] != (id in rated) for id in rated | counted.keys())
