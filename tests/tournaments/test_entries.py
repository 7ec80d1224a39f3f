"""Entering a tournament over HTTP: invitations, claim codes, teams and rosters."""

import uuid
from concurrent.futures import ThreadPoolExecutor

from tests.servers import Player, refusal
from tests.tournaments.served import Cup


def new_name():
    return f"Zoë {uuid.uuid4().hex[:8]}"


def statuses(cup):
    return [entrant["status"] for entrant in cup.items("entrants")]


def send_roster(cup, text, **query):
    return cup.organiser.post(f"{cup.path}/roster", content=text.encode(), params=query)


def test_only_the_invited_player_accepts_and_the_rest_are_dropped(server, ada, bob, nobody):
    cup = Cup(ada, bots=1)
    with server.player() as late:
        invited, ignored = (cup.do("entrants", {"player": player.name.upper()}) for player in (bob, late))
        acceptance = f"{cup.path}/entrants/{invited['id']}/acceptance"
        assert (invited["name"], invited["status"], invited["claim_code"]) == (bob.name, "invited", None)
        assert refusal(ada.post(acceptance)) == (403, "not_your_entrant")
        assert refusal(nobody.post(acceptance)) == (401, "unauthorized")
        assert [found["id"] for found in bob.ok("GET", "/v1/tournaments", player="me")["items"]] == [cup.id]
        bob.ok("POST", acceptance)
        assert statuses(cup.start()) == ["active", "active", "dropped"]
        assert refusal(late.post(f"{cup.path}/entrants/{ignored['id']}/acceptance")) == (409, "not_invited")


def test_a_claim_code_makes_the_player_once(server, ada, nobody):
    cup, name = Cup(ada), new_name()
    lost = cup.do("entrants", {"name": name})["claim_code"]
    code = cup.do("entrants/e1/claim-codes")["claim_code"]
    assert code not in str([cup.items("entrants"), cup.items("events")])
    acceptance = f"{cup.path}/entrants/e1/acceptance"
    assert refusal(nobody.post(acceptance, json={"claim_code": lost})) == (403, "wrong_claim_code")
    claimed = nobody.ok("POST", acceptance, {"claim_code": code})
    with Player(server.url, claimed["token"]) as zoe:
        assert (zoe.ok("GET", "/v1/players/me")["name"], statuses(cup)) == (name, ["active"])
    assert refusal(nobody.post(acceptance, json={"claim_code": code})) == (403, "wrong_claim_code")


def test_signing_up_under_a_listed_name_does_not_take_its_place(server, ada, bob, nobody):
    cup, name = Cup(ada), new_name()
    code = send_roster(cup, f"name\n{name}\n").json()["items"][0]["entrant"]["claim_code"]
    acceptance = f"{cup.path}/entrants/e1/acceptance"
    with server.player(name) as namesake:
        assert refusal(namesake.post(acceptance)) == (403, "not_your_entrant")
        assert refusal(namesake.post(f"{cup.path}/entrants")) == (409, "already_entered")
    assert refusal(nobody.post(acceptance, json={"claim_code": code})) == (409, "name_taken")
    entrant = bob.ok("POST", acceptance, {"claim_code": code})["entrant"]
    assert (entrant["name"], entrant["members"][0]["name"]) == (name, bob.name)
    assert send_roster(cup, f"name\n{name}\n").json()["added"] == 0


def test_a_player_enters_only_themself_and_only_once(ada, bob):
    cup = Cup(ada)
    for wish in ({"player": ada.name}, {"house": "greedy"}, {"seed": 1}):
        assert refusal(bob.post(f"{cup.path}/entrants", json=wish)) == (403, "organiser_only")
    for _ in range(2):
        assert bob.post(f"{cup.path}/entrants", headers={"Idempotency-Key": cup.id}).json()["id"] == "e1"
    for wish in ({}, {"name": "Alias", "player": "me"}):
        assert refusal(bob.post(f"{cup.path}/entrants", json=wish)) == (409, "already_entered")
    ada.ok("DELETE", f"{cup.path}/entrants/e1")
    assert refusal(bob.post(f"{cup.path}/entrants")) == (403, "entrant_removed")
    assert refusal(bob.post(f"{Cup(ada, open_entry=False).path}/entrants")) == (403, "entry_closed")


def test_a_fresh_name_after_the_start_does_not_shed_old_results(ada, bob):
    cup = Cup(ada, "swiss", players=[bob, ada], bots=2, round_gap_seconds=3600).start()
    bob.ok("DELETE", f"{cup.path}/entrants/e1")
    assert refusal(bob.post(f"{cup.path}/entrants", json={"name": "New", "player": "me"})) == (409, "already_entered")
    assert bob.ok("POST", f"{cup.path}/entrants")["id"] == "e1"


def test_a_team_is_active_once_all_have_accepted(ada, bob):
    cup = Cup(ada, ruleset="downdraft-skiing")
    three = {"name": "Crowd", "members": [{"house": "random"}] * 3}
    assert "2 members" in ada.post(f"{cup.path}/entrants", json=three).json()["detail"]
    team = bob.ok("POST", f"{cup.path}/entrants", {"name": "Icicles", "members": [{"player": "me"}, ada.name]})
    assert (team["status"], [member["accepted"] for member in team["members"]]) == ("invited", [True, False])
    assert ada.ok("POST", f"{cup.path}/entrants/e1/acceptance")["entrant"]["status"] == "active"


def test_a_crowd_that_joins_at_once_is_all_entered(server, ada):
    cup, crowd = Cup(ada), [server.player() for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        ids = set(pool.map(lambda player: player.ok("POST", f"{cup.path}/entrants")["id"], crowd))
    assert (len(ids), cup.read()["entrant_count"]) == (12, 12)


def test_a_roster_has_a_dry_run_and_adds_nothing_twice(ada, bob):
    cup = Cup(ada)
    roster = f"name,bot,seed\n{new_name()},,1\n{bob.name},,2\nSteady,greedy,3\n"
    trial = send_roster(cup, roster, dry_run=True).json()
    assert (trial["added"], trial["items"][0]["entrant"]["claim_code"], statuses(cup)) == (3, None, [])
    done = send_roster(cup, roster).json()
    assert [bool(item["entrant"]["claim_code"]) for item in done["items"]] == [True, False, False]
    assert statuses(cup) == ["invited", "invited", "active"]
    version = cup.read()["version"]
    assert [item["change"] for item in send_roster(cup, roster).json()["items"]] == ["unchanged"] * 3
    assert cup.read()["version"] == version
    swapped = send_roster(cup, roster.replace(",,2", ",,3").replace("greedy,3", "greedy,2")).json()
    assert [item["change"] for item in swapped["items"]] == ["unchanged", "reseeded", "reseeded"]


def test_a_roster_with_a_bad_row_imports_nothing_and_names_every_one(ada):
    cup = Cup(ada, bots=1)
    answer = send_roster(
        cup, "name,bot,seed\nFine,random,1\nOdd,clever,\nFINE,greedy,\nBot 1,greedy,\nX,random,1\nY,,x\n"
    )
    assert refusal(answer) == (422, "invalid_roster")
    reasons = {3: "no house bot 'clever'", 4: "also in row 2", 5: "already called", 6: "seed '1' is also", 7: "'x'"}
    assert [error["row"] for error in answer.json()["errors"]] == list(reasons)
    assert all(reasons[error["row"]] in error["detail"] for error in answer.json()["errors"])
    assert len(cup.items("entrants")) == 1


def test_a_roster_of_teams(ada):
    roster = f"team,name,bot\nIcicles,{new_name()},\nIcicles,{new_name()},\nDrifts,Left,greedy\nDrifts,Right,greedy\n"
    icicles, drifts = (
        item["entrant"] for item in send_roster(Cup(ada, ruleset="triple-lyndig"), roster).json()["items"]
    )
    assert len({member["claim_code"] for member in icicles["members"]}) == 2
    assert (drifts["name"], drifts["status"], len(drifts["members"])) == ("Drifts", "active", 2)
    assert "one player or house bot, not a team of 2" in send_roster(Cup(ada), roster).json()["detail"]
