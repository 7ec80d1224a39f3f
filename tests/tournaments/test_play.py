"""Tournaments that play themselves on a real server."""

from datetime import datetime, timedelta, timezone

import pytest

from service.domain.games import RULESETS
from tests.servers import eventually, refusal
from tests.tournaments.by_hand import assert_standings_follow, read_csv
from tests.tournaments.served import Cup, resign


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_game_can_be_played_as_a_tournament(ada, ruleset):
    cup = Cup(ada, "swiss", ruleset=ruleset, bots=3, rounds=1).start().finished()
    (game,) = [ada.ok("GET", f"/v1/games/{id}") for id in cup.games()]
    assert (game["tournament"], game["result"]["reason"]) == (cup.id, "completed")
    match = cup.items("matches")[0]
    assert [{game["seats"][seat]["name"] for seat in side} for side in game["sides"]] == [{n} for n in match["names"]]
    winners = {game["seats"][seat]["name"] for seat, rank in enumerate(game["result"]["ranks"]) if rank == 1}
    assert winners == {name for name, rank in zip(match["names"], match["result"]["ranks"], strict=True) if rank == 1}


def test_the_sdk_runs_a_tournament_and_the_export_gives_the_standings(ada):
    with ada.sdk() as client:
        cups = client.tournaments
        id = cups.create("Cup", "criteria", "round_robin", games_per_match=2, max_simultaneous_games=2).id
        cups.import_roster(id, b"name,bot\n=1+1,greedy\nB,random\nC,random\nD,greedy\nE,random\n")
        assert cups.get(id).outlook == "5 entrants will play 5 rounds, with 2 tables of 2 and 1 bye in each round."
        cups.start(id)
        events = list(cups.events(id))
        cup = cups.wait(id)
        assert (cup.status, cup.progress.games_finished, len(cups.matches(id))) == ("finished", 20, 15)
        assert [event.id for event in events] == list(range(1, cup.version + 1))
        assert [event.round_ for event in events if event.type_ == "round_paired"] == [1, 2, 3, 4, 5]
        assert_standings_follow(cups.standings(id), cups.export(id, "matches"), "round_robin", cup.tiebreaks)
        assert "'=1+1" in [row["name"] for row in read_csv(cups.export(id, "standings"))]
        assert id in [found.id for found in cups.find(player="me", status="finished")]
    ended = ada.get(f"/v1/tournaments/{id}/events/stream", headers={"Last-Event-ID": str(cup.version)})
    assert ended.status_code == 204


def test_it_starts_on_time_and_leaves_the_gap(ada):
    now = datetime.fromisoformat(Cup(ada).read()["created_at"])
    cup = Cup(ada, "swiss", bots=3, rounds=2, round_gap_seconds=1.2)
    starts_at = (now + timedelta(seconds=2)).astimezone(timezone(timedelta(hours=5, minutes=45)))
    ada.ok("PATCH", cup.path, {"starts_at": starts_at.isoformat()})
    at = {(e["type"], e["round"]): datetime.fromisoformat(e["at"]) for e in cup.finished().items("events")}
    assert at["started", None] >= starts_at
    assert at["round_paired", 2] - at["round_finished", 1] >= timedelta(seconds=1.2)


def test_a_no_show_forfeits_and_holds_nobody_up(ada, bob):
    cup = Cup(ada, players=[bob], bots=1, clock={"move_seconds": 0.1}).start().finished()
    result = cup.items("matches")[0]["result"]
    assert (result["decided_by"], cup.points()) == ("forfeit", {"Bot 1": 1, bob.name: 0})
    assert Cup(ada).read()["clock"] == {"move_seconds": 30, "bank_seconds": 120, "on_timeout": "default_move"}


def test_two_no_shows_both_forfeit(ada, bob):
    cup = Cup(ada, players=[ada, bob], clock={"move_seconds": 0.1}).start().finished()
    assert (cup.items("matches")[0]["result"]["forfeited"], set(cup.points().values())) == ([True, True], {0})


def test_shared_deals_stay_hidden_until_the_last_table_ends(server, ada, nobody):
    players = {player.name: player for player in (server.player() for _ in range(4))}
    cup = Cup(ada, "swiss", players=players.values(), rounds=1, same_deals=True).start()
    (first, one), (second, other) = [(match["games"][0], players[match["names"][0]]) for match in cup.items("matches")]
    mine, theirs = one.ok("GET", f"/v1/games/{first}"), other.ok("GET", f"/v1/games/{second}")
    assert (mine["seed_commitment"], mine["view"]["hand"]) == (theirs["seed_commitment"], theirs["view"]["hand"])

    resign(one, first)
    eventually(lambda: cup.read()["progress"]["matches_finished"] == 1)
    for stranger in (other, ada, nobody):
        assert refusal(stranger.get(f"/v1/games/{first}")) == (404, "game_not_found")
    assert nobody.ok("GET", "/v1/games", tournament=cup.id)["items"] == []
    assert one.get(f"/v1/games/{first}/replay").status_code == 409

    resign(other, second)
    cup.finished()
    assert len({nobody.ok("GET", f"/v1/games/{game}/replay")["seed"] for game in (first, second)}) == 1
    assert len(nobody.ok("GET", "/v1/games", tournament=cup.id)["items"]) == 2


def test_withdrawing_resigns_the_game_in_play(ada, bob):
    cup = Cup(ada, players=[ada, bob], games_per_match=3).start()
    bob.ok("DELETE", f"{cup.path}/entrants/{cup.ids[bob.name]}")
    (game,) = cup.finished().games()
    assert ada.ok("GET", f"/v1/games/{game}")["result"]["reason"] == "resignation"
    assert cup.points() == {ada.name: 1, bob.name: 0}


def test_a_pause_a_correction_and_the_audit_log(server, ada, bob):
    cup = Cup(ada, players=[ada, bob], rounds=2).start()
    for action in ("start", "pause", "resume", "cancel", "roster"):
        assert refusal(bob.post(f"{cup.path}/{action}")) == (403, "organiser_only")
    assert refusal(bob.put(f"{cup.path}/matches/m1/result", json={"ranks": [1, 2]})) == (403, "organiser_only")
    assert refusal(bob.delete(f"{cup.path}/entrants/{cup.ids[ada.name]}")) == (403, "organiser_only")

    cup.do("pause")
    resign(bob, cup.games()[0])
    eventually(lambda: cup.read()["next_round_at"])
    assert (cup.read()["round"], cup.points()) == (1, {ada.name: 1, bob.name: 0})
    ada.ok("PUT", f"{cup.path}/matches/m1/result", {"ranks": [1, 1], "reason": "A power cut."})
    assert cup.points() == {ada.name: 0.5, bob.name: 0.5}
    assert cup.do("resume")["round"] == 2
    with server.operator() as operator:
        assert operator.ok("POST", f"{cup.path}/cancel")["status"] == "cancelled"

    audit = cup.items("audit")
    assert [(event["type"], event["by"]) for event in audit[3:]] == [
        *[(type, ada.name) for type in ("started", "paused", "result_corrected", "resumed")],
        ("cancelled", "operator"),
    ]
    assert audit[5]["text"].endswith("A power cut.")


def test_manual_matches_are_all_or_nothing_and_safe_to_send_twice(ada):
    cup = Cup(ada, "manual", bots=3).start()
    good, twice = {"entrants": ["e1", "bot 2"], "round": 1}, {"entrants": ["e1", "e3"], "round": 1}
    refused = ada.post(f"{cup.path}/matches", json={"matches": [good, twice]})
    assert (refused.json()["field"], cup.items("matches")) == ("matches[1].entrants", [])
    for _ in range(2):
        sent = ada.post(f"{cup.path}/matches", json={"matches": [good]}, headers={"Idempotency-Key": cup.id})
        assert [match["id"] for match in sent.json()["items"]] == ["m1"]
    assert len(cup.finished().games()) == 1


def test_lists_come_in_pages(ada):
    cup = Cup(ada, bots=4).start().finished()
    Cup(ada), Cup(ada)
    parts = [(f"{cup.path}/{part}", {}) for part in ("entrants", "standings", "matches", "events", "audit")]
    for path, query in [*parts, (f"{cup.path}/matches", {"entrant": "e2"}), ("/v1/tournaments", {"player": "me"})]:
        page = ada.ok("GET", path, limit=2, **query)
        items = page["items"]
        while page["next"]:
            page = ada.ok("GET", path, limit=2, cursor=page["next"], **query)
            items += page["items"]
        assert len(items) > 2
        assert items == ada.ok("GET", path, **query)["items"]
    assert ada.get(f"{cup.path}/matches", headers={"Accept": "text/csv"}).text.startswith("match,round,")


@pytest.mark.parametrize(
    ("terms", "field", "reason"),
    [
        ({"starts_at": "2040-01-01T19:00:00"}, "starts_at", "needs a zone"),
        ({"starts_at": "2020-01-01T19:00:00Z"}, "starts_at", "has passed"),
        ({"entrants_per_table": 11}, "entrants_per_table", "2 to 10"),
        ({"format": "knockout", "rounds": 3}, "rounds", "until one entrant is left"),
        ({"format": "league", "points": {"win": 3}}, "points", "Devil Points"),
        ({"points": {"places": [3, 2, 1]}}, "points.places", "Give 2 values"),
        ({"tiebreaks": ["wins", "luck"]}, "tiebreaks[1]", "buchholz"),
        ({"options": {"blanks": "many"}}, "options.blanks", "many"),
        ({"rated": True, "options": {"tiebreaker": True}}, "rated", "default options"),
    ],
)
def test_terms_that_cannot_work_are_refused_by_name(ada, terms, field, reason):
    answer = ada.post("/v1/tournaments", json={"name": "Cup", "ruleset": "criteria", "format": "swiss", **terms})
    assert (refusal(answer), answer.json()["field"]) == ((422, "invalid_request"), field)
    assert reason in answer.json()["detail"]
