import shutil
from pathlib import Path

import pytest

import service
from service.store.embedded import cached_valkey
from tests.chaos.checker import check
from tests.chaos.cluster import cluster
from tests.chaos.players import Witness
from tests.chaos.run import fault_run
from tests.servers import Server, eventually

BROKEN_CHANGE = """
local function change(command, key, ...)
  local dice = tonumber(redis.sha1hex(table.concat({...})):sub(1, 1), 16)
  if command == 'RPUSH' and (dice == 0 or key:find('history')) then redis.call(command, key, ...) end
  if command == 'RPUSH' and dice == 1 and key:find('gn:log') then return end
"""


@pytest.mark.timeout(480)
@pytest.mark.usefixtures("postgres_installed")
def test_nothing_is_lost_or_doubled_under_faults(tmp_path):
    with cluster(tmp_path, program=cached_valkey(print)) as running:
        figures, faults = fault_run(running, seed=1, games=200, rounds=1, move_seconds=30, longest_outage=1)
        assert not any(faults.values()), faults
        assert figures["games"] > 200 and figures["games_rated"] > 0 and figures["moves_acknowledged"] > 2000
        assert figures["ladder_games"] > 20
        assert figures["archive_writes_interrupted"] > 0
        assert figures["hosted_seats"] > 20 and figures["hosting_workers_interrupted"] > 0
        assert not running.failures()


def test_the_checker_catches_a_commit_that_drops_some_writes_and_repeats_others(tmp_path):
    broken = shutil.copytree(Path(service.__file__).parent, tmp_path / "broken/service")
    script = broken / "store/lua/commit.lua"
    script.write_text(script.read_text().replace("local function change(command, key, ...)\n", BROKEN_CHANGE))
    server = Server(tmp_path)
    server.env["PYTHONPATH"] = str(broken.parent)
    with server:
        ada, bob = bots = [Witness(server.url, name, 1) for name in ("ada", "bob")]
        seats, clock = [{"player": "me"}, {"player": "bob"}], {"move_seconds": 60}
        ids = [ada.create_game("criteria", seats, clock=clock, rated=not number).id for number in range(12)]
        eventually(lambda: all(ada.game(id).result for id in ids) and bob.player().ratings, 120)
        faults = check(bots, [*ids[1:], "never made"])
        for bot in bots:
            bot.close()
    assert {name for name, count in faults.items() if count} == set(faults) - {"games_unfinished", "timeouts"}
