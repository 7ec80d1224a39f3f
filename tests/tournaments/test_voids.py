"""The operator's voids, through the API, the SDK and the command."""

import subprocess

from tests.servers import GAMENIGHT, eventually, refusal
from tests.tournaments.served import Cup, resign


def games_rated(player):
    return sum(rating["games"] for rating in player.ok("GET", "/v1/players/me")["ratings"])


def test_a_tournament_is_voided_and_counts_again(server, ada, bob):
    cup = Cup(ada, players=[ada, bob], rated=True).start()
    game = resign(bob, cup.games()[0])
    other = resign(ada, ada.start(ada, bob, clock={"move_seconds": 600}, rated=True)["id"])
    eventually(lambda: games_rated(ada) == 2)
    with server.operator().sdk() as operator:
        before = list(operator.ratings.history(ada.name, "criteria"))
        assert operator.ratings.void_tournament(cup.id).items[0].name == "Cup"
        eventually(lambda: not operator.ratings.voids().recomputing)
        assert [step.game for step in operator.ratings.history(ada.name, "criteria")] == [other["id"]]
        assert (ada.read(game)["rated"], ada.read(game)["rating"]["reason"]) == (False, "voided")
        listed = ada.ok("GET", "/v1/games", player="me")["items"]
        assert {each["id"]: each["rated"] for each in listed} == {game["id"]: False, other["id"]: True}

        operator.ratings.lift_tournament_void(cup.id)
        eventually(lambda: not operator.ratings.voids().recomputing)
        assert list(operator.ratings.history(ada.name, "criteria")) == before
        assert cup.id not in [void.id for void in operator.ratings.lift_tournament_void(cup.id).items]
    assert refusal(server.operator().delete("/v1/tournaments/unknown/void")) == (404, "tournament_not_found")


def test_the_command_voids_a_player_and_waits_for_the_ratings(server, ada, bob):
    def void(*arguments):
        command = [*GAMENIGHT, "void", *arguments, "--url", server.url, f"--token={server.operator().token}"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    resign(bob, ada.start(ada, bob, clock={"move_seconds": 600}, rated=True)["id"])
    eventually(lambda: games_rated(bob) == 1)
    assert void("player", ada.name).endswith("Ratings are up to date.\n")
    assert games_rated(ada) == games_rated(bob) == 0
    assert f"player {ada.name}" in void("list")
    void("player", ada.name, "--lift")
    assert games_rated(bob) == 1
