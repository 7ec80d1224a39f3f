"""Makes the stored data set of this version's format: a backup, and what the API answered at that time."""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from service.archive.database import Archive
from service.store import queues
from service.store.backup import back_up
from service.store.format import FORMAT
from service.store.store import Store
from tests.accounts.provider import running_provider
from tests.archive.helpers import await_archiver
from tests.compatibility.records import fill
from tests.servers import Server, eventually


def folder_of(format):
    return Path(__file__).with_name(f"format-{format}")


def body_of(answer):
    """Without the server's address, which links begin with and which each start changes."""
    return json.loads(answer.text.replace(f"http://{answer.url.netloc.decode()}", ""))


def paths_of(ada, cups):
    """Those whose answers are meant to last. Talk after a game is not, since it expires."""
    yield from ("/v1/players/me", "/v1/tokens", "/v1/games?limit=200", "/v1/tournaments", "/v1/leaderboards/criteria")
    yield from ("/v1/players/ada/ratings/criteria", "/v1/presence/me", "/v1/players/second-name")
    yield from (f"/v1/bots/deep-freeze{part}" for part in ("", "/versions", "/versions/2", "/faults"))
    for game in ada.ok("GET", "/v1/games", player="me", limit=200)["items"]:
        yield from (f"/v1/games/{game['id']}{part}" for part in ("", "/events", "/score", "/replay", "/logs"))
    for ladder in ada.ok("GET", "/v1/ladders", player="climber")["items"]:
        parts = ("", "/standings", "/head-to-head", "/entrants/climber")
        yield from (f"/v1/ladders/{ladder['id']}{part}" for part in parts)
    for competition in ada.ok("GET", "/v1/competitions")["items"]:
        yield from (
            f"/v1/competitions/{competition['id']}{part}" for part in ("", "/entrants", "/standings", "/events")
        )
    for club in ada.ok("GET", "/v1/clubs", mine=True)["items"]:
        yield from (f"/v1/clubs/{club['id']}{part}" for part in ("", "/members", "/audit", "/invitations"))
    for webhook in cups[0].organiser.ok("GET", "/v1/webhooks", kind="tournament", subject=cups[0].id)["items"]:
        yield from (f"/v1/webhooks/{webhook['id']}{part}" for part in ("", "/deliveries"))
    for cup in cups:
        yield from (cup.path + part for part in ("", "/entrants", "/standings", "/matches", "/events", "/audit"))


def make(folder):
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_provider() as provider,
        Server(scratch, archive_after_seconds=0, hosting="approved", **provider) as server,
    ):
        ada, zoe, cups = fill(server)
        await_archiver(server)
        store = Store(server.redis_url)
        eventually(lambda: not store.redis.exists(queues.RATINGS.key("")), 180)  # old rating steps are archived late
        paths = list(paths_of(ada, cups))
        answers = [
            {"token": player.token, "path": path, "status": answer.status_code, "body": body_of(answer)}
            for player in (ada, zoe)
            for path in paths
            if (answer := player.get(path))
        ]
        folder.mkdir()
        back_up(store, Archive(server.archive_url), folder / "data.backup")
    (folder / "answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode(), mtime=0))


if __name__ == "__main__":
    if folder_of(FORMAT).exists():
        sys.exit(f"The data set of format {FORMAT} exists, and one that has been released must never change.")
    make(folder_of(FORMAT))
