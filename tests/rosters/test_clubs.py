"""A club's class list and its claim links, through the SDK and the command."""

import json
import os
import re
import shlex
import subprocess
import uuid
from pathlib import Path

import pytest

from gamenight_client import GamenightError
from tests.rosters import files
from tests.rosters.helpers import Class, new_name
from tests.servers import GAMENIGHT, Player, refusal
from tests.tournaments.by_hand import read_csv


def test_people_are_recognised_on_the_next_import(ada):
    club = Class(ada)
    first = [("added", "m2", "Wei Chen"), ("added", "m3", "Wei Chen (2)"), ("added", "m4", "Uma Varga")]
    assert club.load(files.NAMESAKES, dry_run=True) == first == club.load(files.NAMESAKES)
    codes = club.codes()
    later = "id,name,email\n7000,Wei Chen,U2@example.edu\n8,Uma Lee,u3@example.edu\n9,Wei Chen,u4@example.edu\n"
    assert club.load(later) == [
        ("updated", "m3", "Wei Chen (2)"),
        ("updated", "m4", "Uma Lee"),
        ("added", "m5", "Wei Chen (3)"),
    ]
    assert club.load("id,name\n07.000,Wei Chen\n")[0][1] == "m3"
    assert club.codes()[:3] == codes
    for roster, reason in [("name\nWei Chen\n", "Several people"), ("id,name\n8,Bo Dahl\n", "quite another name")]:
        with pytest.raises(GamenightError, match=f"Row 2: .*{reason}"):
            club.load(roster)


def test_ids_and_addresses_are_for_organisers_and_safe_in_spreadsheets(ada, bob):
    club = Class(ada, "name,id,email\n=Ann,=1+1,+ann@example.edu\n")
    bob.ok("POST", f"{club.path}/claim", {"claim_code": club.codes()[0]})
    assert "example.edu" not in bob.get(f"{club.path}/members").text + ada.get(f"{club.path}/audit").text
    exported = club.clubs.export(club.id)
    row = read_csv(exported)[1]
    assert list(row.values()) == ["'=Ann", "'=1+1", "'+ann@example.edu", "", "member", "joined", bob.name, "m2"]
    assert [change for change, *_ in club.load(exported.decode())] == ["unchanged"] * 2


def test_a_name_alone_binds_nobody_and_the_claimant_picks_another(server, ada, bob, nobody):
    club, claim = Class(ada, f"name\n{bob.name}\n"), {}
    club.load(f"name\n{bob.name}\n")
    assert refusal(bob.post(f"{club.path}/join")) == (404, "club_not_found")
    claim["claim_code"] = club.codes()[0]
    assert nobody.ok("POST", f"{club.path}/claim-check", claim)["name_available"] is False
    assert refusal(nobody.post(f"{club.path}/claim", json=claim)) == (409, "name_taken")
    claim["name"], key = new_name(), {"Idempotency-Key": uuid.uuid4().hex}
    first, again = (ada.post(f"{club.path}/claim", json=claim, headers=key).json() for _ in range(2))
    assert first == again
    assert Player(server.url, first["token"]).ok("GET", club.path)["membership"]["status"] == "joined"
    member = club.clubs.members(club.id)[1]
    assert (member.name, member.player, member.account_made_by_club) == (bob.name, claim["name"], True)
    assert club.load(f"name\n{bob.name}\n") == [("unchanged", "m2", bob.name)]


def test_a_column_of_players_invites_accounts(ada, bob):
    club = Class(ada, f"name,Gamenight player\nRobert Lee,{bob.name}\n")
    assert (club.codes(), bob.ok("POST", f"{club.path}/join")["member_count"]) == ([], 2)


def test_a_used_or_replaced_link_says_so(ada, bob, nobody):
    club = Class(ada, files.NAME_AND_SURNAME)
    used, replaced = ({"claim_code": code} for code in club.codes())
    assert refusal(ada.post(f"{club.path}/claim", json=used)) == (409, "already_member")
    bob.ok("POST", f"{club.path}/claim", used)
    checks = [who.ok("POST", f"{club.path}/claim-check", used) for who in (bob, nobody)]
    assert [(check["status"], check["yours"]) for check in checks] == [("used", True), ("used", False)]
    assert f"the account {bob.name} has the place" in nobody.post(f"{club.path}/claim", json=used).json()["detail"]
    assert [club.clubs.renew_claim_code(club.id, "m3").claim_code] == club.codes()
    assert refusal(bob.post(f"{club.path}/claim-check", json=replaced)) == (403, "wrong_claim_code")
    assert refusal(nobody.post(f"{club.path}/claim", json=replaced)) == (404, "club_not_found")


def test_an_organiser_cannot_get_the_code_of_an_owners_row(ada, bob):
    club = Class(ada, files.NAME_AND_SURNAME)
    club.clubs.invite(club.id, bob.name, role="organiser")
    bob.ok("POST", f"{club.path}/join")
    club.clubs.change_member(club.id, "m2", role="owner")
    assert [item["name"] for item in bob.ok("GET", f"{club.path}/invitations")["items"]] == ["Tomás Yağcioğlu"]


def test_the_commands_load_a_club_and_the_printed_command_joins_it(run):
    id = run("club create Algorithms --private --signup-code 'mulled wine'").stdout.strip()
    Path("two.csv").write_text(files.TWO_NAMES, "utf-8")
    assert "Several columns could be the name" in run(f"club import {id} two.csv", status=1).stderr
    assert "Added 1 of 1" in run(f"club import {id} two.csv --column 'name=Full name'").stdout
    (invitation,) = read_csv(run(f"club invitations {id}").stdout_bytes)
    assert (invitation["name"], invitation["email"]) == ("Zoë Müller", "u1000@example.edu")
    assert "as Zoë Müller" in run(invitation["command"], "student").stdout
    assert "has been used" in run(f"club join {invitation['link']}", "stranger", status=1).stderr
    assert json.loads(run(f"club members {id} --json --as 'Zoë Müller'", "student").stdout)[1]["status"] == "joined"


def test_the_guides_commands_run(server, tmp_path):
    guide = (Path(__file__).parents[2] / "docs/class-lists.md").read_text("utf-8")
    commands = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL))
    script = f'set -e\ngamenight() {{ {shlex.join(GAMENIGHT)} "$@"; }}\n{commands}'
    env = os.environ | {"GAMENIGHT_URL": server.url, "XDG_CONFIG_HOME": str(tmp_path), "LOGNAME": new_name()}
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    assert "Added 0 of 3 people." in done.stdout
    invited = read_csv((tmp_path / "invitations.csv").read_bytes())
    assert [row["name"] for row in invited] == ["Noor Haddad", "Wei Chen", "Wei Chen (2)"]
