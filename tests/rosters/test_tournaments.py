"""A class list in a tournament, and its claim links."""

import hashlib
import re
from pathlib import Path

from service.domain.tournaments import entries
from service.domain.tournaments.model import Entrant, Member
from tests.rosters import files
from tests.rosters.helpers import Class, new_name
from tests.servers import Player, refusal
from tests.tournaments.by_hand import read_csv
from tests.tournaments.kit import Club, player
from tests.tournaments.served import Cup


def load(cup, roster, **how):
    return cup.organiser.sdk().tournaments.import_roster(cup.id, roster.encode(), **how).items


def codes(cup):
    return [{"claim_code": invitation["claim_code"]} for invitation in cup.items("invitations")]


def test_namesakes_are_told_apart_and_their_addresses_come_back_to_organisers_only(ada, bob, nobody):
    cup = Cup(ada)
    lines = load(cup, files.NAMESAKES)
    assert [line.entrant.name for line in lines] == ["Wei Chen", "Wei Chen (2)", "Uma Varga"]
    assert codes(cup) == codes(cup) == [{"claim_code": line.entrant.claim_code} for line in lines]
    for number, who in enumerate([ada, bob], 1):
        who.ok("POST", f"{cup.path}/entrants/e{number}/acceptance", codes(cup)[0])
    again = load(cup, "id,name,email\n=7,Wei Chen,u2@example.edu\n,Wei Chen,u1@example.edu\n")
    assert [(line.entrant.id, line.change, line.updated) for line in again] == [
        ("e2", "unchanged", True),
        ("e1", "unchanged", False),
    ]
    cup.start()
    for table in ("standings", "matches"):
        rows = {row["name"]: row for row in read_csv(ada.sdk().tournaments.export(cup.id, table))}
        assert (rows["Wei Chen (2)"]["external_id"], rows["Wei Chen (2)"]["email"]) == ("'=7", "u2@example.edu")
    for part in ("standings?format=csv", "matches?format=csv", "entrants", "events"):
        assert "example.edu" not in bob.get(f"{cup.path}/{part}").text + nobody.get(f"{cup.path}/{part}").text
    ticket = ada.ok("POST", "/v1/tokens", {"kind": "ticket"})["token"]
    assert refusal(nobody.get(f"{cup.path}/invitations?ticket={ticket}")) == (403, "read_only_ticket")


def test_a_stranger_with_a_listed_name_never_gets_the_place(ada, bob, nobody):
    cup, roster = Cup(ada, open_entry=False), f"name,email\n{bob.name},bob@example.edu\n"
    load(cup, roster)
    (code,), acceptance = codes(cup), f"{cup.path}/entrants/e1/acceptance"
    assert refusal(bob.post(acceptance)) == (403, "not_your_entrant")
    ada.ok("DELETE", f"{cup.path}/entrants/e1")
    assert refusal(bob.post(f"{cup.path}/entrants")) == (403, "entry_closed")
    cup.do("entrants/e1/reinstatement")
    assert refusal(nobody.post(acceptance, json=code)) == (409, "name_taken")
    name = nobody.ok("POST", acceptance, {**code, "name": new_name()})["name"]
    assert [line.entrant.members[0].name for line in load(cup, roster)] == [name]

    joined = Cup(ada, players=[bob])
    assert [line.entrant.name for line in load(joined, roster)] == [f"{bob.name} (2)"]
    assert load(Cup(ada), f"name\n{bob.name}\n", columns={"name": "name"})[0].entrant.claim_code


def test_a_late_link_says_why_and_works_once_its_entrant_is_brought_back(ada, nobody):
    cup, name = Cup(ada, "swiss", bots=2, rounds=1, games_per_match=1, players=[ada]), new_name()
    code = {"claim_code": cup.do("entrants", {"name": name})["claim_code"]}
    cup.start()
    check = nobody.ok("POST", f"{cup.path}/claim-check", code)
    assert (check["status"], f"started without {name}" in check["detail"]) == ("closed", True)
    assert nobody.post(f"{cup.path}/entrants/e4/acceptance", json=code).json()["detail"] == check["detail"]
    cup.do("entrants/e4/reinstatement")
    assert nobody.ok("POST", f"{cup.path}/entrants/e4/acceptance", code)["entrant"]["status"] == "active"
    check = nobody.ok("POST", f"{cup.path}/claim-check", code)
    assert (check["status"], f"the account {name} has the place" in check["detail"]) == ("used", True)


def test_a_clubs_tournament_takes_the_same_file_and_exports_the_clubs_ids(ada, bob):
    club = Class(ada, files.MOODLE)
    bob.ok("POST", f"{club.path}/claim", {"claim_code": club.codes()[0]})
    cup = Cup(ada, club=club.id)
    (line,) = load(cup, "name,id\nZoë Müller,1000\n")
    assert (line.entrant.status, line.entrant.members[0].name) == ("active", bob.name)
    (row,) = read_csv(ada.sdk().tournaments.export(cup.id, "standings"))
    assert (row["external_id"], row["email"]) == ("1000", "u1000@example.edu")


def test_a_code_from_release_1_still_works():
    club, code = Club("swiss"), "e1-0123456789abcdef01234567"
    member = Member("Ann", claim=hashlib.sha256(code.encode()).hexdigest())
    club.act(lambda ledger: ledger.put_entrant(Entrant("e1", "Ann", (member,), "invited")))
    assert club.act(entries.accept, player("Ann"), "e1", code).status == "active"


def test_the_printed_command_joins_on_a_server_with_a_sign_up_code(run):
    id = run("tournament create Cup criteria --signup-code 'mulled wine'").stdout.strip()
    Path("class.csv").write_text(files.NAMESAKES)
    printed = run(f"tournament import {id} class.csv").stdout
    command = re.search("gamenight tournament join .*", printed)[0]
    first, second, third = (command.replace("CODE", code) for code in re.findall("claim code for .*: (.*)", printed))
    assert "You are Wei Chen. e1" in run(first, "wei").stdout
    assert "has been used" in run(first, "late", status=1).stderr

    token = run("token --as 'Uma Varga' --signup-code 'mulled wine'", "stranger").stdout.strip()
    assert "Choose another, with --as NAME" in run(third, "uma", status=1).stderr
    assert "You are uma. e3 Uma Varga: active" in run(f"{third} --as uma", "uma").stdout
    assert "You are Wei Chen (2)." in run(f"{second} --token {token} --new-account", "shared").stdout
    assert "u3@example.edu" in run(f"tournament export {id}").stdout


def test_the_links_of_an_organiser_who_is_suspended_need_the_sign_up_code(closed_server):
    with closed_server.anonymous() as nobody, closed_server.operator() as operator:
        token = nobody.ok("POST", "/v1/players", {"name": "Mo", "signup_code": "mulled wine"})["token"]
        cup = Cup(Player(closed_server.url, token))
        code = {"claim_code": cup.do("entrants", {"name": new_name()})["claim_code"]}
        operator.ok("PUT", "/v1/players/Mo/suspension")
        assert refusal(nobody.post(f"{cup.path}/entrants/e1/acceptance", json=code)) == (403, "signup_code_needed")
