"""Contests that clubs hold, private contests, and invitations to tournaments."""

import gzip

import pytest

from tests.api.scenes import load_spec, operations
from tests.clubs.served import Club
from tests.hosting.helpers import hosted_bot
from tests.servers import Player, eventually, refusal
from tests.tournaments.served import Cup, resign

SLOW = {"move_seconds": 3600}


def ladder_of(organiser, **terms):
    made = organiser.ok("POST", "/v1/ladders", {"name": "Ladder", "ruleset": "criteria", **terms})
    return made["id"], f"/v1/ladders/{made['id']}"


def test_any_organiser_enters_all_members_and_nobody_accepts(server, ada):
    assistant, bob, cy, late = (server.player() for _ in range(4))
    club = Club(ada, members=[bob, cy], organisers=[assistant])
    club.invite(late)
    cup = Cup(ada, club=club.id, clock=SLOW)
    report = assistant.ok("POST", f"{cup.path}/club-entries")
    assert (report["entered"], [one["name"] for one in report["left_out"]]) == (2, [late.name])
    assert [entrant["status"] for entrant in cup.items("entrants")] == ["active", "active"]

    late.ok("POST", f"{club.path}/join")
    bob.ok("DELETE", f"{cup.path}/entrants/e1")
    assert assistant.ok("POST", f"{cup.path}/club-entries") == {"entered": 1, "unchanged": 2, "left_out": []}
    assert cup.do("entrants", {"player": bob.name})["status"] == "invited"  # he withdrew, so he is asked
    assistant.ok("POST", f"{cup.path}/start")
    assert cup.items("audit")[-1]["by"] == assistant.name
    assert refusal(ada.delete(club.path)) == (409, "club_has_contests")

    club.leave(cy)
    assert {entrant["name"]: entrant["status"] for entrant in cup.items("entrants")}[cy.name] == "withdrawn"


def test_members_are_entered_by_their_bots_and_their_teams(server, ada):
    bob, cy, dee, eve = (server.player() for _ in range(4))
    club = Club(ada, members=[dee, eve], private=True)
    for player in (bob, cy):
        club.add(player, team="Owls")
    bots = [hosted_bot(dee), hosted_bot(bob)]
    bob.ok("PUT", f"{club.path}/team-bot", {"bot": bots[1]})

    cup = Cup(ada, club=club.id)
    assert [one["name"] for one in cup.do("club-entries", {"entered_as": "bots"})["left_out"]] == [eve.name]
    assert [(one["name"], one["status"]) for one in cup.items("entrants")] == [(bot, "active") for bot in bots]
    assert refusal(ada.post(f"{cup.path}/entrants", json={"player": server.player().name})) == (409, "not_a_member")
    assert [one["members"][0]["version"] for one in cup.start().finished().items("entrants")] == [1, 1]

    id, path = ladder_of(ada, club=club.id, max_simultaneous_games=1)
    assert ada.ok("POST", f"{path}/club-entries")["entered"] == 2
    game = eventually(lambda: eve.ok("GET", "/v1/games", ladder=id, status="finished")["items"], 60)[0]
    assert [one["id"] for one in eve.ok("GET", "/v1/ladders", club=club.id)["items"]] == [id]
    stranger = server.player()
    assert stranger.get(f"/v1/games/{game['id']}").status_code == 404
    assert [stranger.ok("GET", f"/v1/players/{bot}")["record"] for bot in bots] == [[], []]
    club.leave(dee)
    assert ada.ok("GET", f"{path}/entrants/{bots[0]}")["status"] == "withdrawn"
    assert ada.delete(path).is_success


@pytest.fixture(scope="module")
def secret(server):
    """A private club, with a ladder and a finished tournament that asked to be rated. `former` has left."""
    owner, bob, cy, former = (server.player() for _ in range(4))
    club = Club(owner, members=[bob, cy], organisers=[former], private=True, name="Skunkworks")
    cup = Cup(former, club=club.id, rated=True, clock=SLOW, name="Skunkworks")
    ladder, _ = ladder_of(former, club=club.id, name="Skunkworks")
    cup.do("club-entries")
    game = cup.start().games()[0]
    mover = next(player for player in (bob, cy) if player.read({"id": game})["view"]["legal_moves"])
    assert mover.play(mover.read({"id": game})).is_success
    resign(bob, game)
    cup.finished()
    club.leave(former)
    ids = {"clubs": club.id, "tournaments": cup.id, "games": game, "ladders": ladder}
    return ids, {"owner": owner, "bob": bob, "cy": cy, "former": former}


def test_no_route_tells_an_outsider_a_private_thing_from_none(server, secret, nobody):
    ids, people = secret
    parts = {"entrant_id": "e1", "match_id": "m1", "member_id": "m1", "name": people["bob"].name}
    tried = 0
    for method, path, described in operations(load_spec()).values():
        kind = path.removeprefix("/v1/").partition("/")[0]
        if kind not in ids or "{id}" not in path:
            continue
        body = described.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        others = {name.strip("{}"): "1" for name in path.split("/") if name.startswith("{")} | parts
        for outsider in (nobody, people["former"]):
            real, absent = (
                outsider.request(method, path.format(**others | {"id": id}), json=body) for id in (ids[kind], "0" * 21)
            )
            assert not real.is_success, (method, path)
            assert real.text.replace(ids[kind], "0" * 21) == absent.text, (method, path)
            tried += 1
    assert tried > 100


def text_of(answer):
    assert answer.is_success, answer.text
    return gzip.decompress(answer.content).decode() if answer.url.path == "/v1/replays" else answer.text


def test_no_list_shows_an_outsider_anything_private(secret, nobody):
    ids, people = secret
    bob = people["bob"].name
    reads = [(path, {}) for path in ("clubs", "tournaments", "ladders", "games", "open-tables", f"players/{bob}")]
    reads += [(path, {"player": bob}) for path in ("tournaments", "games", "replays")]
    reads += [(path, {"player": people["former"].name, "limit": 1}) for path in ("tournaments", "ladders", "games")]
    reads += [(path, {"tournament": ids["tournaments"]}) for path in ("games", "replays")]
    for outsider in (nobody, people["former"]):
        for path, query in reads:
            text = text_of(outsider.get(f"/v1/{path}", params=query))
            assert not any(word in text for word in (*ids.values(), "Skunkworks")), path
    assert ids["games"] in text_of(people["owner"].get("/v1/replays", params={"tournament": ids["tournaments"]}))
    assert ids["tournaments"] in people["bob"].get("/v1/tournaments").text


def test_a_download_of_ones_data_no_longer_describes_a_tournament_that_one_may_not_see(secret):
    _, people = secret
    files = [gzip.decompress(people[who].get("/v1/account/export").content).decode() for who in ("bob", "former")]
    assert ['"name":"Skunkworks"' in file for file in files] == [True, False]


def test_private_games_move_no_rating_and_no_record(secret, nobody):
    ids, people = secret
    assert people["owner"].read({"id": ids["games"]})["rating"]["reason"] == "private"
    profile = nobody.ok("GET", f"/v1/players/{people['cy'].name}")
    assert (profile["record"], profile["ratings"]) == ([], [])


def test_an_open_stream_stops_for_one_who_is_removed(server, ada):
    bob = server.player()
    club = Club(ada, members=[bob], private=True)
    cup = Cup(ada, club=club.id)
    with bob.stream("GET", f"{cup.path}/events/stream") as stream:
        lines = stream.iter_lines()
        assert any(line == "event: tournament" for line in lines)
        assert ada.delete(club.row_path(bob)).is_success
        cup.do("entrants", {"name": "Afterwards", "house": "random"})
        assert "Afterwards" not in "".join(lines)


def test_a_tournament_that_is_private_by_itself_shows_to_entrants_and_their_owners(server, ada):
    bob, owner = server.player(), server.player()
    bot = owner.ok("POST", "/v1/bots", {"name": f"{owner.name}-bot"})["name"]
    cup = Cup(ada, private=True)
    assert [who.get(cup.path).status_code for who in (ada, bob, owner)] == [200, 404, 404]
    for name in (bob.name, bot):
        cup.do("entrants", {"player": name})
    assert [who.get(cup.path).status_code for who in (bob, owner)] == [200, 200]
    ada.ok("DELETE", f"{cup.path}/entrants/e1")
    assert bob.get(cup.path).status_code == 404

    code = cup.do("entrants", {"player": f"{bob.name}-new"})["claim_code"]
    claimed = server.anonymous().ok("POST", f"{cup.path}/entrants/e3/acceptance", {"claim_code": code})
    assert Player(server.url, claimed["token"]).get(cup.path).is_success


def test_only_an_organisers_export_of_a_ladder_has_the_class_lists_ids(ada, bob):
    club = Club(ada)
    club.add(bob, external_id="007", email="bob@example.org")
    _, path = ladder_of(ada, club=club.id)
    bob.ok("POST", f"{path}/entrants", {"player": "me"})

    def export(viewer):
        return viewer.get(f"{path}/standings", params={"format": "csv"}).text

    assert '"007","bob@example.org"' in eventually(lambda: bob.name in (text := export(ada)) and text)
    assert "example.org" not in export(bob)


def test_a_ladder_that_is_private_by_itself_shows_to_those_invited(server, ada):
    bob, (_, path) = server.player(), ladder_of(ada, private=True)
    assert bob.get(path).status_code == 404
    assert ada.put(f"{path}/players/{bob.name}").is_success
    bob.ok("POST", f"{path}/entrants", {"player": "me"})
    assert ada.delete(f"{path}/players/{bob.name}").is_success
    assert (bob.get(path).status_code, ada.ok("GET", path)["entrants"]) == (404, 0)


@pytest.mark.parametrize("ending", ["acceptance", "cancel"])
def test_an_invitation_waits_in_the_turns_and_the_feed_until_it_ends(server, ada, ending):
    bob, cup = server.player(), Cup(ada)
    cursor = bob.ok("GET", "/v1/turns")["cursor"]
    cup.do("entrants", {"player": bob.name})
    turns = bob.ok("GET", "/v1/turns", after=cursor, wait=30)
    assert [(one["tournament"]["id"], one["entrant"]) for one in turns["tournament_invitations"]] == [(cup.id, "e1")]
    assert bob.ok("GET", "/v1/turns", after=turns["cursor"])["tournament_invitations"] == []
    feed = bob.ok("GET", "/v1/feed")
    assert ([notice["type"] for notice in feed["items"]], feed["waiting"]) == (["tournament_invited"], 1)

    if ending == "cancel":
        cup.do("cancel")
    else:
        bob.ok("POST", f"{cup.path}/entrants/e1/acceptance")
    assert (bob.ok("GET", "/v1/turns")["tournament_invitations"], bob.ok("GET", "/v1/feed")["waiting"]) == ([], 0)
