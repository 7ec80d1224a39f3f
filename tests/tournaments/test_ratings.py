import pytest
from openskill.models import PlackettLuce

from service.domain.verdicts import GAMES_A_DAY
from tests.servers import eventually, refusal
from tests.tournaments.served import Cup, resign

CLOCK = {"move_seconds": 600}


def rating_after(player, games):
    (found,) = eventually(lambda: [r for r in player.ok("GET", "/v1/players/me")["ratings"] if r["games"] >= games])
    return found


def test_a_rated_game_moves_both_ratings_as_openskill_says(ada, bob, nobody):
    resign(bob, ada.start(ada, bob, clock=CLOCK)["id"])
    game = ada.start(ada, bob, clock=CLOCK, rated=True)["id"]
    resign(bob, game)
    model = PlackettLuce()
    for player, (expected,) in zip((ada, bob), model.rate([[model.rating()], [model.rating()]]), strict=True):
        rating = rating_after(player, 1)
        figures = (rating["mu"], rating["sigma"], rating["ordinal"], rating["games"])
        assert figures == pytest.approx((expected.mu, expected.sigma, expected.ordinal(), 1))
    board = nobody.ok("GET", "/v1/leaderboards/criteria", limit=1000)["items"]
    assert [line["name"] for line in board if line["name"] in (ada.name, bob.name)] == [ada.name, bob.name]
    assert board[rating["rank"] - 1] == rating
    assert [step["game"] for step in ada.ok("GET", "/v1/players/me/ratings/criteria")["items"]] == [game]
    assert refusal(nobody.get("/v1/leaderboards/chess")) == (404, "ruleset_not_found")


def test_only_a_few_games_a_day_count_but_a_tournaments_always_do(server, ada, bob):
    days = set()
    for _ in range(GAMES_A_DAY + 1):
        days.add(resign(bob, ada.start(ada, bob, clock=CLOCK, rated=True)["id"])["ended_at"][:10])
    cup = Cup(server.operator(), players=[ada, bob], rated=True).start()
    resign(ada, cup.games()[0])
    cup.finished()
    counted = GAMES_A_DAY + len(days)  # the test may run across midnight
    before = rating_after(ada, counted)
    assert before["games"] == counted

    cup.organiser.ok("PUT", f"{cup.path}/matches/m1/result", {"ranks": [1, 1]})
    assert rating_after(ada, counted)["mu"] == before["mu"]
    path = f"/v1/players/{ada.name}/ratings/criteria"
    first = ada.ok("GET", path, limit=4)
    rest = ada.ok("GET", path, limit=4, cursor=first["next"])
    assert ([step["games"] for step in first["items"] + rest["items"]], rest["next"]) == (
        [*range(counted, 0, -1)],
        None,
    )


def test_teammates_are_each_rated_and_a_player_in_both_seats_once(server, ada, bob):
    with server.player() as solo:
        game = ada.start(ada, bob, solo, solo, ruleset="downdraft-skiing", clock=CLOCK, rated=True)
        solo.ok("POST", f"/v1/games/{game['id']}/resignation", {"seat": 2})
        won, also, lost = (rating_after(player, 1) for player in (ada, bob, solo))
    assert (won["mu"], lost["games"], lost["ruleset"]) == (also["mu"], 1, "downdraft-skiing")
    assert won["mu"] - 25 == pytest.approx(25 - lost["mu"])
    assert won["mu"] > 25


def test_a_game_against_a_house_bot_is_not_rated(ada):
    assert (
        ada.ok("GET", f"/v1/games/{Cup(ada, players=[ada], bots=1, rated=True).start().games()[0]}")["rated"] is False
    )
