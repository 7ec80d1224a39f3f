"""Makes the stored data set of this version's format: a backup, and what the API answered at that time.

It has every game live and finished, games in each other status, ratings, and a tournament in mid-round.
"""

import gzip
import json
import random
import sys
import tempfile
from pathlib import Path

from service.archive.database import Archive
from service.domain.games import RULESETS
from service.store.backup import back_up
from service.store.format import FORMAT
from service.store.store import Store
from tests.archive.helpers import await_archiver
from tests.clubs.served import Club
from tests.competitions.served import Served, in_seconds, stage
from tests.hosting.helpers import after_the_trial, ended, hosted_bot, upload
from tests.ladders.served import await_rest, quick_ladder, running
from tests.servers import Server, eventually
from tests.tournaments.served import Cup

HOUR = {"move_seconds": 3600, "bank_seconds": 600}


def folder_of(format):
    return Path(__file__).with_name(f"format-{format}")


def play(player, game, moves):
    """Up to this many moves against house bots. The game then waits for the player, or is over."""
    rng = random.Random(1)
    while game["status"] == "active" and (moves > 0 or game["to_move"] != [game["seat"]]):
        if game["seat"] in game["to_move"] and moves > 0:
            game = player.play(game, rng.choice(game["view"]["legal_moves"]), wait=30).raise_for_status().json()
            moves -= 1
        else:
            game = player.read(game, after=game["version"], wait=30)
    return game


def void_a_cheat(server, rival):
    cheat, operator = server.player("cheat \u2764\ufe0f"), server.operator()
    rival.ok("POST", f"/v1/games/{cheat.start(cheat, rival, clock=HOUR, rated=True)['id']}/resignation")
    operator.ok("POST", f"/v1/players/{cheat.name}/void")
    eventually(lambda: not operator.ok("GET", "/v1/voids")["recomputing"])


def climb_ladders(ada):
    """An ended ladder with two versions of a bot, and an open one on which that bot is away."""
    ladders, id = ada.sdk().ladders, quick_ladder(ada, final_games_per_entrant=0)
    for label in ("first", "second"):
        with running(ada, id, label=label):
            await_rest(ada, id)
    ladders.end(id)
    ladders.wait_for_end(id)
    ladders.enter("criteria")
    ladders.get("criteria", after=1, wait=30)


def hold_competitions(ada):
    """One that has finished, and one that waits for its deadline and has an extension."""
    final = stage("final", "knockout", drawn_from=["groups"], top=1)
    played = Served(ada, stage("groups", groups=2), final, bots=4, season={"drop_worst": 1})
    played.do("stages/groups/start")
    played.finished()
    waiting = Served(ada, bots=2, submissions_close_at=in_seconds(9 * 365 * 86_400))
    ada.ok("PUT", f"{waiting.path}/entrants/e1/extension", {"until": in_seconds(10 * 365 * 86_400)})


def found_a_club(server, owner, member):
    """A private club with an invitation, a join code, a team and its bot, a ladder, and a tournament to come."""
    club = Club(owner, private=True)
    club.add(member, team="Owls", external_id="s1", email="ada@example.org")
    club.invite(server.player("assistant"), role="organiser")
    member.ok("PUT", f"{club.path}/team-bot", {"bot": member.ok("POST", "/v1/bots", {"name": "owl"})["name"]})
    owner.ok("POST", f"{club.path}/join-code")
    owner.ok("POST", "/v1/ladders", {"name": "Club ladder", "ruleset": "criteria", "club": club.id})
    Cup(owner, club=club.id).do("club-entries")


def host_a_bot(owner):
    """A bot with a version that is ready and one that failed, and a game with its logs and faults."""
    hosted_bot(owner, after_the_trial('print("giving up", file=sys.stderr); sys.exit(1)'), "deep-freeze", label="first")
    upload(owner, "deep-freeze", "def choose(view): return 1 / 0")
    ended(owner, owner.create("random", {"player": "deep-freeze"}))


def fill(server):
    ada, zoe = server.player("ada"), server.player("Zoë")
    for rules in RULESETS.values():
        for moves in (10**6, 5):
            game = ada.create(ada, *["greedy"] * (rules.usual_seats - 1), ruleset=rules.id, clock=HOUR)
            assert (play(ada, game, moves)["status"] == "active") == (moves == 5)
    sealed = ada.start(ada, zoe, ruleset="winter-war", private=True)
    ada.play(sealed).raise_for_status()
    ada.ok("POST", f"/v1/games/{sealed['id']}/messages", {"text": "Only for you", "to": 1})
    ada.create(ada, zoe, {"invite": True}, options={"blanks": "trump"}, seed=7)
    ada.ok("DELETE", f"/v1/games/{ada.create(ada, {'open': True})['id']}")
    resigned = ada.ok("POST", f"/v1/games/{ada.start(ada, zoe, clock=HOUR, rated=True)['id']}/resignation")
    ada.ok("POST", f"/v1/games/{resigned['id']}/rematch")
    eventually(lambda: ada.ok("GET", "/v1/players/me")["ratings"])
    void_a_cheat(server, zoe)
    climb_ladders(server.player("climber"))
    hold_competitions(server.player("convener"))
    found_a_club(server, zoe, ada)
    host_a_bot(ada)

    cups = [Cup(zoe, "double_knockout", bots=3).start().finished(), Cup(zoe, "league", players=[ada])]
    cups.append(swiss := Cup(zoe, "swiss", players=[ada], bots=4, rounds=3, same_deals=True, clock=HOUR).start())
    for id in eventually(lambda: swiss.games(round=1)):
        if ada.get(f"/v1/games/{id}").is_success and (game := ada.read({"id": id}))["my_seats"]:
            play(ada, game, 10**6)
    eventually(lambda: sum(m["status"] == "finished" for m in swiss.items("matches")) == 5)
    for game in ada.ok("GET", "/v1/games", player="me", tournament=swiss.id, status="active")["items"]:
        play(ada, ada.read(game), 3)
    return ada, zoe, cups


def paths_of(ada, cups):
    yield from ("/v1/players/me", "/v1/tokens", "/v1/games?limit=200", "/v1/tournaments", "/v1/leaderboards/criteria")
    yield "/v1/players/ada/ratings/criteria"
    yield from (f"/v1/bots/deep-freeze{part}" for part in ("", "/versions", "/versions/2", "/faults"))
    for game in ada.ok("GET", "/v1/games", player="me", limit=200)["items"]:
        yield from (f"/v1/games/{game['id']}{part}" for part in ("", "/events", "/score", "/replay", "/logs"))
    for ladder in ada.ok("GET", "/v1/ladders", player="climber")["items"]:
        parts = ("", "/standings", "/head-to-head", "/entrants/climber")
        yield from (f"/v1/ladders/{ladder['id']}{part}" for part in parts)
    for competition in ada.ok("GET", "/v1/competitions")["items"]:
        yield from (
            f"/v1/competitions/{competition['id']}{part}" for part in ("", "/entrants", "/standings", "/events")
        )
    for club in ada.ok("GET", "/v1/clubs", mine=True)["items"]:
        yield from (f"/v1/clubs/{club['id']}{part}" for part in ("", "/members", "/audit"))
    for cup in cups:
        yield from (cup.path + part for part in ("", "/entrants", "/standings", "/matches", "/events", "/audit"))


def make(folder):
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(scratch, archive_after_seconds=0, hosting="everyone") as server,
    ):
        ada, zoe, cups = fill(server)
        await_archiver(server)
        paths = list(paths_of(ada, cups))
        answers = [
            {"token": player.token, "path": path, "status": answer.status_code, "body": answer.json()}
            for player in (ada, zoe)
            for path in paths
            if (answer := player.get(path))
        ]
        folder.mkdir()
        back_up(Store(server.redis_url), Archive(server.archive_url), folder / "data.backup")
    (folder / "answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode(), mtime=0))


if __name__ == "__main__":
    if folder_of(FORMAT).exists():
        sys.exit(f"The data set of format {FORMAT} exists, and one that has been released must never change.")
    make(folder_of(FORMAT))
