"""Competitions on the shared server."""

import csv
import io
import zipfile

from tests.clubs.served import Club
from tests.competitions.served import Served, definition, in_seconds, stage
from tests.hosting.helpers import hosted_bot, program, upload
from tests.servers import eventually, refusal


def tournament(player, part, rest=""):
    return player.ok("GET", f"/v1/tournaments/{part['tournament']}{rest}")


def test_a_plan_has_every_problem_at_once(ada):
    stages = [
        stage("a", "ladder", rounds=3, colour="red"),
        stage("a", "knockout", top=2, groups=0),
        stage("c", drawn_from=["nowhere"], ruleset="chess"),
    ]
    faulty = definition(*stages, submissions_close_at="2001-01-01T00:00:00Z", season={"drop_worst": 3})
    problems = ada.ok("POST", "/v1/competition-plans", {"definition": faulty})["problems"]
    assert {problem["field"] for problem in problems} == {
        *("stages[0].colour", "stages[0].rounds", "stages[1].groups", "stages[1].id", "stages[1].top"),
        *("stages[2].drawn_from", "stages[2].ruleset", "submissions_close_at", "season.drop_worst"),
    }


def test_a_plan_counts_the_games(ada):
    cup = definition(stage("a", groups=4, games_per_match=2), stage("b", "knockout", drawn_from=["a"], top=2))
    plan = ada.ok("POST", "/v1/competition-plans", {"definition": cup, "entrants": 20})
    assert [(one["entrants"], one["games"]) for one in plan["stages"]] == [(20, 80), (8, 7)]


def test_a_corrected_tie_is_played_off_and_a_qualifier_is_replaced(ada):
    final = stage("final", "knockout", drawn_from=["league"], top=2, ties="play_off")
    cup = Served(ada, stage("league", confirm="organiser"), final, bots=4)
    cup.do("stages/league/start")
    (league,) = cup.reached("league", "provisional")["parts"]
    for match in tournament(ada, league, "/matches")["items"]:  # e1 wins all its matches, and the others draw
        ids = [side["entrant"] if isinstance(side, dict) else side for side in match["entrants"]]
        ranks = [1 if id == "e1" or "e1" not in ids else 2 for id in ids]
        path = f"/v1/tournaments/{league['tournament']}/matches/{match['id']}/result"
        ada.ok("PUT", path, {"ranks": ranks, "scores": [0, 0]})
    ada.ok("DELETE", f"{cup.path}/entrants/e1")
    assert cup.read()["stages"][1]["status"] == "waiting"
    cup.do("stages/league/confirm")

    drawn = cup.finished().read()["stages"][1]
    (play_off,) = drawn["play_offs"]
    assert play_off["entrants"] == ["e2", "e3", "e4"]
    best = [line["name"] for line in tournament(ada, play_off, "/standings")["items"][:2]]
    assert [entrant["name"] for entrant in tournament(ada, drawn["parts"][0], "/entrants")["items"]] == best
    assert {"play_off_started", "qualifier_replaced"} <= set(cup.event_types())
    assert cup.read("/standings")["items"][2]["name"] == "Bot 1"


def test_people_accept_once_and_a_withdrawal_reaches_the_stage(server, ada, bob):
    cy, slow = server.player(), {"clock": {"move_seconds": 3600}}
    cup = Served(ada, stage("one", **slow), stage("two", after=[], **slow), private=True, open_entry=False)
    for player in (bob, cy):
        assert cup.do("entrants", {"members": [player.name]})["status"] == "invited"
    assert "cannot start" in eventually(lambda: cup.do("stages/one/start")["stages"][0]["obstacle"])
    for player in (bob, cy):
        assert player.ok("GET", cup.path)["next_step"] == "Accept the invitation."
        player.ok("POST", f"{cup.path}/entrants")
    for id in ("one", "two"):
        cup.do(f"stages/{id}/start")
        (part,) = cup.reached(id, "running")["parts"]
        assert len(tournament(bob, part, "/entrants")["items"]) == 2
        assert server.player().get(f"/v1/tournaments/{part['tournament']}").status_code == 404
    cup.definition["stages"][0]["games_per_match"] = 3
    assert refusal(ada.put(cup.path, json=cup.definition)) == (422, "invalid_competition")
    cy.ok("DELETE", f"{cup.path}/entrants/me")
    assert [line["name"] for line in cup.finished().read("/standings")["items"]] == [bob.name, cy.name]
    assert f"{cy.name} withdrew." in [event["text"] for event in tournament(ada, part, "/events")["items"]]


def test_cancelling_ends_its_stages(ada, bob):
    cup = Served(ada, stage("ladder", "ladder"), stage("cup", after=[], clock={"move_seconds": 3600}), bots=1)
    bob.ok("POST", f"{cup.path}/entrants")
    cup.do("stages/cup/start")
    ladder, part = cup.reached("ladder", "running")["parts"][0]["ladder"], cup.reached("cup", "running")["parts"][0]
    assert refusal(ada.post(f"/v1/ladders/{ladder}/entrants", json={"player": "me"})) == (403, "entry_closed")
    assert refusal(ada.delete(cup.path)) == (409, "competition_started")
    cup.do("cancel")
    ada.ok("DELETE", cup.path)
    assert tournament(ada, part)["status"] == "cancelled"
    eventually(lambda: ada.ok("GET", f"/v1/ladders/{ladder}")["status"] == "ended")


def test_the_deadline_freezes_the_chosen_or_the_latest_working_version(server, ada, bob):
    cy, di, absent = server.player(), server.player(), server.player()
    club = Club(ada, [bob, absent], private=True)
    for number, player in enumerate((cy, di)):
        club.add(player, team="=Pair", external_id=f"00{number}")
    cup = Served(ada, club=club.id, hosted_only=True, submissions_close_at=in_seconds(3600))
    submission = f"{cup.path}/submission"
    bobs, pairs = hosted_bot(bob), hosted_bot(cy)
    upload(bob, bobs, program("second = 2"))
    assert refusal(di.put(submission, json={"bot": bobs})) == (403, "not_your_bot")
    bob.ok("PUT", submission, {"bot": bobs, "version": 1})
    cy.ok("PUT", submission, {"bot": pairs})
    upload(cy, pairs, program("second = 2"))
    assert upload(cy, pairs, "broken(")["status"] == "failed"
    assert bob.ok("GET", f"{cup.path}/entrants/{di.name}")["submissions"] is None

    ada.ok("POST", f"{cup.path}/entrants", {"members": [absent.name]})
    ada.ok("PUT", f"{cup.path}/entrants/{absent.name}/extension", {"until": in_seconds(7200)})
    cup.amend(submissions_close_at=in_seconds(0))
    assert refusal(bob.put(submission, json={"bot": bobs, "version": 2})) == (409, "submissions_closed")
    upload(cy, pairs, program("late = 4"))
    absent.ok("PUT", submission, {"bot": hosted_bot(absent)})
    assert cup.read()["stages"][0]["status"] == "waiting"
    club.leave(absent)

    (part,) = cup.finished().read()["stages"][0]["parts"]
    assert [entrant["members"][0]["version"] for entrant in tournament(di, part, "/entrants")["items"]] == [1, 2]
    sources = zipfile.ZipFile(io.BytesIO(ada.get(f"{cup.path}/sources").content))
    assert b"second = 2" in sources.read("Pair-e2/criteria-v2/bot.py")
    rows = list(csv.DictReader(io.StringIO(ada.get(f"{cup.path}/marks").text)))
    first, second = (row for row in rows if row["team"] == "'=Pair")
    assert (first["external_id"], second["external_id"]) == ("000", "001")
    assert first["points"] == second["points"] != ""


def test_an_entrant_follows_its_players_renaming_and_deletion(ada, bob):
    cup, old, new = Served(ada), bob.name, f"{bob.name}x"
    bob.ok("POST", f"{cup.path}/entrants")
    bob.ok("PATCH", f"/v1/players/{old}", {"name": new})
    eventually(lambda: cup.read("/entrants/e1")["name"] == new)
    bob.ok("DELETE", f"/v1/players/{new}")
    eventually(lambda: cup.read("/entrants/e1")["status"] == "withdrawn")
    assert old not in str([cup.read("/entrants"), cup.read("/events")])
