"""Joining, roles, teams and the audit log."""

import json

import pytest

from tests.clubs.served import Club
from tests.hosting.helpers import hosted_bot, post_version
from tests.servers import Player, refusal


def test_nobody_is_a_member_until_they_join(server, ada):
    bob, club = server.player(), Club(ada, private=True)
    club.invite(bob, role="organiser")
    assert [(notice["type"], notice["club"]) for notice in bob.ok("GET", "/v1/feed")["items"]] == [
        ("club_invited", club.id)
    ]
    assert bob.ok("GET", club.path)["membership"]["status"] == "invited"
    assert refusal(bob.get(f"{club.path}/members")) == (404, "club_not_found")
    club.leave(bob)
    assert refusal(bob.post(f"{club.path}/join")) == (404, "club_not_found")
    assert bob.ok("GET", "/v1/clubs", mine=True)["items"] == []


def test_a_join_code_works_until_it_is_replaced(server, ada):
    bob, eve, club = server.player(), server.player(), Club(ada, private=True)
    code = ada.ok("POST", f"{club.path}/join-code")
    assert bob.ok("POST", f"{club.path}/join", code)["member_count"] == 2
    ada.ok("POST", f"{club.path}/join-code")
    assert refusal(eve.post(f"{club.path}/join", json=code)) == (404, "club_not_found")


def test_the_last_owner_stays_and_the_log_names_who_acted(server, ada):
    bob, cy = server.player(), server.player()
    club = Club(ada, members=[cy], organisers=[bob])
    assert refusal(ada.delete(f"{club.path}/members/me")) == (409, "last_owner")
    assert bob.delete(club.row_path(cy)).is_success
    ada.ok("PATCH", club.row_path(bob), {"role": "owner"})
    club.leave(ada)
    club.owner = bob
    assert club.audit()[-3:] == [(bob.name, "member_removed"), (ada.name, "role_changed"), (ada.name, "member_left")]


def test_only_organisers_see_ids_addresses_and_those_who_have_not_joined(server, ada, nobody):
    bob, club = server.player(), Club(ada)
    club.add(bob, name="Robert Realname", external_id="s123", email="bob@example.org")
    club.invite(server.player())
    assert [row["email"] for row in club.members()] == [None, "bob@example.org", None]
    assert [row["name"] for row in club.members(bob)] == [ada.name, "Robert Realname"]
    assert [row["name"] for row in club.members(nobody)] == [ada.name, bob.name]
    assert not any(secret in json.dumps(club.members(bob)) for secret in ("s123", "example.org"))


@pytest.mark.parametrize("parting", ["the teammate leaves", "the owner leaves", "the bot is released"])
def test_a_teammates_tokens_for_a_bot_end_when_the_two_part(server, ada, bob, nobody, parting):
    cy, club = server.player(), Club(ada, private=True)
    for player in (bob, cy):
        club.add(player, team="Owls")
    bot = bob.ok("POST", "/v1/bots", {"name": f"{bob.name}-bot"})["name"]
    bob.ok("PUT", f"{club.path}/team-bot", {"bot": bot})
    first = Player(server.url, cy.ok("POST", f"/v1/bots/{bot}/token")["token"])
    second = Player(server.url, first.ok("POST", "/v1/tokens", {})["token"])
    login = nobody.ok("POST", "/v1/logins")["code"]
    assert refusal(first.put(f"/v1/logins/{login}/approval")) == (403, "not_your_account")
    assert second.get(club.path).is_success
    if parting == "the bot is released":
        cy.ok("DELETE", f"{club.path}/team-bot")
    else:
        club.leave(cy if parting == "the teammate leaves" else bob)
    assert {refusal(token.get(club.path)) for token in (first, second)} == {(401, "invalid_token")}


def test_a_bot_cannot_claim_a_persons_place(server, ada, bob):
    club, bot = Club(ada), bob.ok("POST", "/v1/bots", {"name": f"{bob.name}-bot"})["name"]
    ada.post(f"{club.path}/roster", content="name\nAnn Lee\n")
    code = ada.ok("GET", f"{club.path}/invitations")["items"][0]["claim_code"]
    as_bot = Player(server.url, bob.ok("POST", f"/v1/bots/{bot}/token")["token"])
    assert refusal(as_bot.post(f"{club.path}/claim", json={"claim_code": code})) == (422, "invalid_request")


def test_a_team_maintains_one_bot_until_its_owner_leaves(server, ada):
    bob, cy, eve = (server.player() for _ in range(3))
    club, other = Club(ada, members=[bob, cy, eve], private=True), Club(bob, private=True)
    bot = hosted_bot(bob)
    as_bot = Player(server.url, bob.ok("POST", f"/v1/bots/{bot}/token")["token"])
    assert as_bot.get(other.path).is_success
    bob.ok("PATCH", f"{club.path}/members/me", {"team": "Owls"})
    bob.ok("PATCH", club.row_path(cy), {"team": "Owls"})
    assert refusal(eve.patch(f"{club.path}/members/me", json={"team": "OWLS"})) == (403, "organiser_only")
    assert refusal(cy.put(f"{club.path}/team-bot", json={"bot": bot})) == (403, "not_your_bot")
    bob.ok("PUT", f"{club.path}/team-bot", {"bot": bot})

    assert cy.ok("GET", club.path)["membership"]["team_bot"] == bot
    assert post_version(cy, bot).is_success
    assert [who.ok("GET", f"/v1/bots/{bot}")["mine"] for who in (bob, cy, eve, ada)] == [True, True, False, False]
    assert [as_bot.get(path).status_code for path in (club.path, other.path)] == [200, 404]

    club.leave(bob)
    assert not cy.ok("GET", f"/v1/bots/{bot}")["mine"]
    assert as_bot.get(club.path).status_code == 404
