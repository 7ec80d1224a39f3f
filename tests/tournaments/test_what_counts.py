"""Which rated games count, and what a game says of that."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.domain.verdicts import GAMES_A_DAY
from tests.clubs.served import Club
from tests.servers import eventually
from tests.tournaments.served import Cup, resign

CLOCK = {"move_seconds": 600}


def read(player, id):
    return player.ok("GET", f"/v1/games/{id}")


def reasons(player, ids):
    """Why each game does not count, or None for one that does."""
    games = [read(player, id) for id in ids]
    for game in games:
        assert game["rated"] == game["rating"]["counts"] == (game["rating"]["detail"] is None)
    return [game["rating"]["reason"] for game in games]


def rated_games(player):
    return sorted(step["game"] for step in player.ok("GET", "/v1/players/me/ratings/criteria")["items"])


def move_in(id, *players):
    mover, game = next((p, game) for p in players if (game := read(p, id))["seat"] in game["to_move"])
    mover.play(game).raise_for_status()


@pytest.fixture
def cup(server, ada, bob):
    """Three rated games between ada and bob, all in play."""
    terms = {"games_per_match": 3, "max_simultaneous_games": 3}
    with server.player() as organiser:
        yield Cup(organiser, players=[ada, bob], rated=True, **terms).start()


def test_the_first_games_to_be_dealt_count_whichever_end_first(ada, bob):
    ids = [ada.create(ada, bob, clock=CLOCK, rated=True)["id"] for _ in range(GAMES_A_DAY + 3)]
    assert read(ada, ids[0])["rating"] is None
    with ThreadPoolExecutor(len(ids)) as pool:
        dealt = list(pool.map(lambda id: bob.ok("POST", f"/v1/games/{id}/seats"), ids))
    counted = [game["id"] for game in dealt if game["rated"]]
    others = [id for id in ids if id not in counted]
    assert (len(counted), reasons(ada, others)) == (GAMES_A_DAY, ["daily_limit"] * 3)
    for id in others + counted:
        resign(bob, id)
    eventually(lambda: rated_games(ada) == sorted(counted))


def test_a_tournament_whose_organiser_plays_shares_the_daily_limit(ada, bob):
    ada.start(ada, bob, clock=CLOCK, rated=True)
    terms = {"games_per_match": GAMES_A_DAY + 1, "max_simultaneous_games": GAMES_A_DAY + 1}
    games = Cup(ada, players=[ada, bob], rated=True, **terms).start().games()
    assert reasons(ada, games) == [None] * (GAMES_A_DAY - 1) + ["daily_limit"] * 2


@pytest.mark.parametrize(
    ("clock", "reason"),
    [
        ({"move_seconds": 0.1}, "short_clock"),
        ({"move_seconds": 5}, None),
        ({"move_seconds": 1, "bank_seconds": 60}, None),
    ],
)
def test_an_open_seat_cannot_hide_a_short_clock(ada, bob, clock, reason):
    game = ada.create({"open": True}, ada, clock=clock, rated=True)
    assert game["rated"] is (reason is None)
    assert bob.ok("POST", f"/v1/games/{game['id']}/seats")["rating"]["reason"] == reason


def test_a_removal_changes_no_rating(cup, ada, bob):
    move_in(cup.games()[0], ada, bob)
    cup.organiser.ok("DELETE", f"{cup.path}/entrants/{cup.ids[bob.name]}")
    assert reasons(ada, cup.finished().games()) == ["entrant_removed"] * 3
    assert rated_games(bob) == []


@pytest.mark.parametrize("under_way", [0, 2])
def test_a_withdrawal_costs_one_rated_loss_at_most(cup, ada, bob, under_way):
    games = cup.games()
    for id in games[1 : 1 + under_way]:
        move_in(id, ada, bob)
    bob.ok("DELETE", f"{cup.path}/entrants/{cup.ids[bob.name]}")
    cup.finished()
    assert reasons(ada, games) == ["withdrawal", None if under_way else "withdrawal", "withdrawal"]
    assert rated_games(bob) == (games[1:2] if under_way else [])


def test_cancelling_unrates_the_games_in_play_and_no_earlier_one(cup, ada, bob):
    first, *later = cup.games()
    resign(bob, first)
    cup.do("cancel")
    assert reasons(ada, [first, *later]) == [None, "tournament_cancelled", "tournament_cancelled"]
    for id in later:
        resign(bob, id)
    last = resign(bob, ada.start(ada, bob, clock=CLOCK, rated=True)["id"])["id"]
    eventually(lambda: rated_games(bob) == sorted([first, last]))


def test_of_two_no_shows_neither_wins_or_is_rated(server, ada, bob):
    cup = Cup(server.operator(), "knockout", players=[ada, bob], rated=True, clock={"move_seconds": 0.1})
    assert reasons(ada, cup.start().finished().games()) == ["nobody_moved"]
    assert read(ada, cup.games()[0])["result"]["winners"] == []
    assert [(line["wins"], line["losses"]) for line in cup.items("standings")] == [(0, 1)] * 2
    for player in (ada, bob):
        me = player.ok("GET", "/v1/players/me")
        assert (me["record"], me["ratings"]) == ([{"ruleset": "criteria", "wins": 0, "draws": 0, "losses": 1}], [])


def test_sitting_out_a_game_that_one_asked_for_is_a_loss(ada, bob):
    game = ada.start(ada, bob, clock={"move_seconds": 0.1, "on_timeout": "forfeit"}, rated=True)
    eventually(lambda: rated_games(ada) == [game["id"]])
    assert ada.read(game)["result"]["winners"] == [1]


def test_an_ended_game_is_voided_in_turns_too(server, ada, bob):
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    resign(bob, ada.start(ada, bob, clock=CLOCK, rated=True)["id"])
    server.operator().ok("POST", f"/v1/players/{ada.name}/void")
    assert [game["rating"]["reason"] for game in ada.ok("GET", "/v1/turns", after=cursor)["ended"]] == ["voided"]


def test_leaving_the_club_is_a_withdrawal_and_so_no_way_out_of_a_loss(server, ada, bob):
    club = Club(server.player(), members=[ada, bob])
    (game,) = Cup(club.owner, players=[ada, bob], rated=True, club=club.id).start().games()
    move_in(game, ada, bob)
    club.leave(bob)
    eventually(lambda: rated_games(bob) == [game])
    assert read(bob, game)["result"]["reason"] == "resignation"
