from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight_client import Client, Runner
from gamenight_client.games_in_hand import wait_and_timeout
from tests.chaos.wires import Wires
from tests.servers import eventually


@pytest.mark.parametrize("seconds", [3, 10, 30, 600])
def test_silence_is_noticed_with_time_left_on_the_clock(seconds):
    assert sum(wait_and_timeout(seconds)) <= 0.6 * seconds


def test_a_game_with_a_ten_second_clock_survives_a_silent_connection(server, ada, bob):
    # With this deal the seats move by turns. A RESET would give one of them two moves in a row.
    game = bob.start(ada, bob, seed=3, clock={"move_seconds": 10, "on_timeout": "forfeit"})
    with Wires(server.port) as wires, ThreadPoolExecutor() as pool:
        client = Client(f"http://127.0.0.1:{wires.port}", ada.token)
        running = pool.submit(Runner(client, lambda view: view.legal_moves[0]).run, [game["id"]])
        eventually(lambda: bob.read(game)["turn"] == 2)
        wires.go_silent()
        game = bob.play(bob.read(game), wait=30).json()
        bob.post(f"/v1/games/{game['id']}/resignation")
        assert (game["status"], game["turn"]) == ("active", 4)
        assert running.result()[0].result.reason == "resignation"
