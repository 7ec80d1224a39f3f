"""Hosted bots on ladders, in the real sandbox."""

import json
import re

from typer.testing import CliRunner

from gamenight.cli import app
from service.store.hosting.owners import cpu_write, ladders_account
from service.store.store import Store
from tests.hosting.helpers import hosted_bot, program, upload
from tests.ladders.served import quick_ladder
from tests.servers import eventually, refusal


def placed(ladders, id, bot, version):
    eventually(lambda: ladders.entrant(id, bot).version == version)
    *_, record = ladders.follow_placement(id, bot)
    return record


def test_a_new_version_takes_the_place_by_itself_until_the_end(ada, bob):
    id, bot, ladders = quick_ladder(bob, final_games_per_entrant=0), hosted_bot(ada), ada.sdk().ladders
    assert refusal(bob.post(f"/v1/ladders/{id}/entrants", json={"player": bot})) == (403, "not_your_entrant")
    ladders.enter(id, bot)
    first = placed(ladders, id, bot, 1)
    assert first.placed and first.summary.startswith("Version 1 is ") and first.owner == ada.name

    upload(ada, bot, program("unused = 2"))
    second = placed(ladders, id, bot, 2)
    assert "version 1, and is" in second.summary
    assert [(one.version, one.games > 0) for one in second.versions] == [(1, True), (2, True)]

    upload(ada, bot, program())
    again = placed(ladders, id, bot, 3)
    assert again.games >= first.games and len(again.versions) == 2, "the same code keeps its games"

    bob.sdk().ladders.end(id)
    upload(ada, bot, program("unused = 4"))
    ladders.wait_for_end(id)
    assert [line.version for line in ladders.standings(id) if line.name == bot] == [3]


def test_a_bot_plays_both_seats_of_a_pair_on_a_public_ladder(server, ada):
    bot, ladders = hosted_bot(ada), ada.sdk().ladders
    ladders.enter("downdraft-skiing", bot)
    game = eventually(lambda: ada.ok("GET", "/v1/games", ladder="downdraft-skiing", player=bot)["items"])[0]
    assert [seat for seat in range(4) if game["seats"][seat]["name"] == bot] in game["sides"]
    server.operator().sdk().ladders.delete("downdraft-skiing")
    assert ladders.get("downdraft-skiing").entrants == 0


def test_a_bot_that_keeps_crashing_is_benched_and_its_owner_is_told_why(ada):
    id, ladders = quick_ladder(ada, precision=50, max_simultaneous_games=4), ada.sdk().ladders
    bot = hosted_bot(ada, program('assert "Fruit" not in line'))
    ladders.enter(id, bot)
    record = placed(ladders, id, bot, 1)
    assert record.status == "benched" and "crashed" in record.summary
    (notice,) = (notice for notice in ada.ok("GET", "/v1/feed")["items"] if notice["type"] == "benched")
    assert notice["player"] == bot and "gamenight games logs" in notice["text"]


def test_an_owner_whose_cpu_budget_is_spent_is_told_that_the_bot_waits(server, ada):
    id, bot, ladders = quick_ladder(ada), hosted_bot(ada), ada.sdk().ladders
    Store(server.redis_url).commit([cpu_write(ladders_account(ada.sdk().player().id), 10**6)])
    ladders.enter(id, bot)
    record = placed(ladders, id, bot, 1)
    assert record.held_up and "a day's CPU time" in record.summary


def test_submit_follows_the_placement_and_ends_with_a_sentence(server, ada, tmp_path):
    def submit(source, *flags):
        (tmp_path / "bot.py").write_text(source)
        connection = ["--url", server.url, "--token", ada.token]
        arguments = ["bot", "submit", str(tmp_path / "bot.py"), "--name", f"{ada.name} bot", "--ladder", id, *flags]
        return CliRunner().invoke(app, arguments + connection)

    id = quick_ladder(ada)
    first = json.loads(submit(program(), "--json").stdout)
    assert (first["status"], first["ladder"]["version"], first["ladder"]["placed"]) == ("ready", 1, True)
    second = submit(program("unused = 2"))
    assert second.exit_code == 0 and "version 2: " in second.stderr
    assert re.fullmatch(r"Version 2 .* version 1, and is \d\w\w of 5\.", second.stdout.splitlines()[-1])
    ada.sdk().ladders.end(id)
    assert "takes no more versions" in submit(program()).stderr


def test_a_version_for_another_game_cannot_enter(ada):
    bot = hosted_bot(ada, 'RULESET = "criteria"\ndef choose(view):\n    return view.legal_moves[0]\n')
    assert refusal(ada.post("/v1/ladders/winter-war/entrants", json={"player": bot})) == (409, "wrong_ruleset")


def test_a_frozen_version_that_is_retired_plays_its_final_games(ada):
    id, ladders = quick_ladder(ada, max_simultaneous_games=1, final_games_per_entrant=5), ada.sdk().ladders
    bots = [hosted_bot(ada), hosted_bot(ada)]
    for bot in bots:
        ladders.enter(id, bot)
    ladders.end(id)
    for bot in bots:
        ada.sdk().bots.retire(bot, 1)
    ladders.wait_for_end(id)
    assert [ladders.entrant(id, bot).status for bot in bots] == ["active", "active"]
