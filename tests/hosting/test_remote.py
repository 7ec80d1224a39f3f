"""Remote bots: their owners, and the logs, labels and fallback moves that they send."""

import uuid

from gamenight_client import Client, Runner
from tests.servers import refusal


def test_a_runner_sends_its_logs_and_label_and_marks_its_fallback_moves(server, ada, bob):
    name = ada.ok("POST", "/v1/bots", {"name": f"bot-{uuid.uuid4().hex[:10]}"})["name"]

    def choose(view, context):
        context.memory["turns"] = number = context.memory.get("turns", 0) + 1
        context.log("turn", number)
        return [view.legal_moves[0], None, {"type": "cheat"}][number if number < 3 else 0] or 1 / 0

    with ada.sdk() as owner, Client(server.url, owner.bots.token(name)) as client:
        created = client.create_game("criteria", [{"player": "me"}, {"house": "random"}])
        (game,) = Runner(client, choose, label="v7").run([created])
        assert (game.seats[0].label, game.seats[0].faults, game.seats[0].version) == ("v7", 2, None)
        first, second, third, *_ = owner.bots.logs(game.id)
        assert "ZeroDivisionError" in first.log and first.fault.kind == "exception"
        assert second.fault.kind == "illegal_move"
        assert (third.log, third.fault, third.cpu_seconds) == ("turn 3\n", None, None)
        assert [fault.kind for fault in owner.bots.faults(name)] == ["illegal_move", "exception"]
    moves = [move for move in bob.read({"id": game.id}, "/replay")["moves"] if move["seat"] == 0]
    assert [(move["by"], move.get("fallback")) for move in moves[:3]] == [
        ("seat", "exception"),
        ("seat", "illegal_move"),
        ("seat", None),
    ]
    assert refusal(bob.get(f"/v1/games/{game.id}/logs")) == (403, "not_your_bot")


def test_a_repeated_move_is_logged_once_and_a_long_log_is_cut(ada):
    game = ada.create(ada, ada)
    body = {"turn": 1, "seat": game["seat"], "move": game["view"]["legal_moves"][0], "log": "é" * 50_000}
    for _ in range(2):
        ada.ok("POST", f"/v1/games/{game['id']}/moves", body)
    (turn,) = ada.read(game, "/logs")["items"]
    assert len(turn["log"].encode()) <= 4096 and "bytes left out" in turn["log"]


def test_guests_and_bots_own_no_bots(server, ada, nobody):
    name = ada.ok("POST", "/v1/bots", {"name": f"bot-{uuid.uuid4().hex[:10]}"})["name"]
    for made in (nobody.ok("POST", "/v1/players", {}), ada.ok("POST", f"/v1/bots/{name}/token")):
        answer = nobody.post("/v1/bots", json={"name": "x"}, headers={"Authorization": f"Bearer {made['token']}"})
        assert refusal(answer) == (403, "cannot_own_bots")
