from typer.testing import CliRunner

from gamenight.cli import app
from tests.servers import eventually, refusal
from tests.tournaments.served import Cup, resign


def test_its_games_go_and_ratings_and_records_stay(server, ada, bob):
    with server.player() as organiser:
        cup = Cup(organiser, players=[ada, bob], rated=True, games_per_match=2, clock={"move_seconds": 600}).start()
        (first,) = cup.games()
        for player in (ada, bob):
            if (game := player.read({"id": first}))["seat"] in game["to_move"]:
                player.play(game).raise_for_status()
        resign(bob, first)
        games = eventually(lambda: len(found := cup.games()) == 2 and found)
        before = ada.ok("GET", "/v1/players/me")
        assert before["ratings"]

        assert refusal(organiser.delete(cup.path)) == (409, "tournament_started")
        cup.do("cancel")
        organiser.sdk().tournaments.delete(cup.id)
        for part in ("", "/standings", "/matches?format=csv", "/entrants", "/events", "/audit"):
            assert refusal(ada.get(cup.path + part)) == (404, "tournament_not_found")
        assert ada.ok("GET", "/v1/tournaments", player="me")["items"] == []
        eventually(lambda: all(ada.get(f"/v1/games/{game}").status_code == 404 for game in games))
        assert ada.ok("GET", "/v1/games", player="me")["items"] == []
        assert ada.ok("GET", "/v1/players/me") == before


def test_the_command_asks_first(server, ada):
    cup = Cup(ada, bots=2).start().finished()
    (game,) = cup.games()
    command = ["tournament", "delete", cup.id, "--url", server.url, "--token", ada.token]
    assert CliRunner().invoke(app, command, input="n\n").exit_code == 1
    assert cup.read()["status"] == "finished"
    assert "Deleted Cup." in CliRunner().invoke(app, command, input="y\n").output
    eventually(lambda: ada.get(f"/v1/games/{game}").status_code == 404)
