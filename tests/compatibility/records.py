"""Fills a server with every kind of record, for a stored data set."""

import random

from service.domain.games import RULESETS
from tests.accounts.provider import visit_provider
from tests.clubs.served import Club
from tests.competitions.served import Served, in_seconds, stage
from tests.hosting.helpers import after_the_trial, ended, hosted_bot, upload
from tests.ladders.served import await_rest, quick_ladder, running
from tests.servers import eventually
from tests.tournaments.served import Cup
from tests.webhooks.receiver import Receiver

PASSWORD = "fresh snow \u2744"
HOUR = {"move_seconds": 3600, "bank_seconds": 600}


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


def look_after_accounts(server, ada):
    """A password, an identity, a play token and a recovery link; a renamed, a deleted and a suspended player."""
    operator = server.operator()
    ada.sdk().account.set_password(PASSWORD)
    ada.ok("PUT", "/v1/account/identity", visit_provider(ada, "ada-at-the-provider"))
    ada.ok("POST", "/v1/tokens", {"label": "for my bot", "scope": "play"})
    ada.ok("PUT", "/v1/presence/me", {"listed": False})
    operator.ok("POST", "/v1/players/ada/recovery-link")
    operator.ok("PUT", f"/v1/players/{server.player('suspended').name}/suspension")

    renamed, deleted = server.player("first-name"), server.player("leaver")
    games = [ada.start(ada, other, clock=HOUR) for other in (renamed, deleted)]
    renamed.ok("POST", f"/v1/games/{games[0]['id']}/resignation")
    renamed.sdk().account.rename("second-name")
    deleted.ok("DELETE", "/v1/players/me")
    eventually(lambda: ada.read(games[0])["seats"][1]["name"] == "second-name")
    eventually(lambda: ada.read(games[1])["seats"][1]["name"].startswith("deleted/"))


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
    """A private club with a class list, a join code, a team and its bot, a ladder, and a tournament to come."""
    club = Club(owner, private=True)
    club.add(member, team="Owls", external_id="s1", email="ada@example.org")
    club.invite(server.player("assistant"), role="organiser")
    member.ok("PUT", f"{club.path}/team-bot", {"bot": member.ok("POST", "/v1/bots", {"name": "owl"})["name"]})
    owner.ok("POST", f"{club.path}/join-code")
    owner.sdk().clubs.import_roster(club.id, b"name,id,email\nWei Chen,s2,wei@example.org\n")
    server.operator().ok("PUT", f"{club.path}/hosting")
    owner.ok("POST", "/v1/ladders", {"name": "Club ladder", "ruleset": "criteria", "club": club.id})
    Cup(owner, club=club.id).do("club-entries")


def host_a_bot(server, owner):
    """A bot with a version that is ready and one that failed, a game with its logs and faults, and a frozen version."""
    server.operator().ok("PUT", f"/v1/players/{owner.name}/approval")
    hosted_bot(owner, after_the_trial('print("giving up", file=sys.stderr); sys.exit(1)'), "deep-freeze", label="first")
    upload(owner, "deep-freeze", "def choose(view): return 1 / 0")
    ended(owner, owner.create("random", {"player": "deep-freeze"}))
    contest = Served(owner, stage("final", starts_at=in_seconds(9 * 365 * 86_400)), bots=1)
    owner.ok("PUT", f"{contest.path}/submission", {"bot": "deep-freeze"})
    contest.amend(submissions_close_at=in_seconds(0))
    eventually(lambda: "submissions_closed" in contest.event_types())


def play_a_watched_cup(organiser):
    """A tournament that has finished, with a webhook that has nothing left to send."""
    cup = Cup(organiser, "double_knockout", bots=3)
    with Receiver() as receiver:
        terms = {"kind": "tournament", "subject": cup.id, "url": receiver.url, "events": ["tournament.finished"]}
        webhook = organiser.ok("POST", "/v1/webhooks", terms)
        cup.start().finished()
        eventually(lambda: organiser.ok("GET", f"/v1/webhooks/{webhook['id']}/deliveries")["items"])
    return cup


def play_every_game(ada):
    """Each game live and finished, as published and with the options of its contest table."""
    for rules in RULESETS.values():
        tables = [(rules.usual_seats, {})]
        if rules.contest_options:
            tables.append((rules.contest_seats or rules.usual_seats, dict(rules.contest_options)))
        for seats, options in tables:
            for moves in (10**6, 5):
                game = ada.create(ada, *["greedy"] * (seats - 1), ruleset=rules.id, options=options, clock=HOUR)
                assert (play(ada, game, moves)["status"] == "active") == (moves == 5)


def fill(server):
    """Gives the two players whose answers are kept, and the tournaments. The last of those is in mid-round."""
    ada, zoe = server.player("ada"), server.player("Zoë")
    play_every_game(ada)
    sealed = ada.start(ada, zoe, ruleset="winter-war", private=True)
    ada.play(sealed).raise_for_status()
    ada.ok("POST", f"/v1/games/{sealed['id']}/messages", {"text": "Only for you", "to": 1})
    ada.create(ada, zoe, {"invite": True}, options={"blanks": "trump"}, seed=7)
    ada.ok("DELETE", f"/v1/games/{ada.create(ada, {'open': True})['id']}")
    resigned = ada.ok("POST", f"/v1/games/{ada.start(ada, zoe, clock=HOUR, rated=True)['id']}/resignation")
    ada.ok("POST", f"/v1/games/{resigned['id']}/rematch")
    zoe.ok("POST", f"/v1/games/{resigned['id']}/post-game-talk", {"text": "Good game"})
    zoe.create(zoe, {"open": True})
    eventually(lambda: ada.ok("GET", "/v1/players/me")["ratings"])
    void_a_cheat(server, zoe)
    zoe.ok("POST", f"/v1/games/{zoe.start(zoe, ada, clock=HOUR, rated=True)['id']}/resignation")  # a second rating step
    climb_ladders(server.player("climber"))
    hold_competitions(server.player("convener"))
    found_a_club(server, zoe, ada)
    host_a_bot(server, ada)
    look_after_accounts(server, ada)

    cups = [play_a_watched_cup(zoe), Cup(zoe, "league", players=[ada])]
    cups.append(swiss := Cup(zoe, "swiss", players=[ada], bots=4, rounds=3, same_deals=True, clock=HOUR).start())
    for id in eventually(lambda: swiss.games(round=1)):
        if ada.get(f"/v1/games/{id}").is_success and (game := ada.read({"id": id}))["my_seats"]:
            play(ada, game, 10**6)
    eventually(lambda: sum(m["status"] == "finished" for m in swiss.items("matches")) == 5)
    for game in ada.ok("GET", "/v1/games", player="me", tournament=swiss.id, status="active")["items"]:
        play(ada, ada.read(game), 3)
    return ada, zoe, cups
