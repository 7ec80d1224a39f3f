import gzip
import io
import json

import pytest

from service.archive.database import Archive
from service.archive.tables import bot_files
from service.domain.renaming import name_eraser
from service.domain.replay import parse_replay, verify
from service.store.store import Store
from tests.hosting.helpers import hosted_bot
from tests.servers import Player, Server, eventually, refusal
from tests.tournaments.served import Cup, resign


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), archive_after_seconds=0, hosting="everyone") as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


def await_worker(server):
    redis = Store(server.redis_url).redis
    eventually(lambda: not redis.keys("gn:renaming:*"))


def archived_game(server, host, loser, **terms):
    game = host.start(host, loser, **terms)
    resign(loser, game["id"])
    redis = Store(server.redis_url).redis
    eventually(lambda: not redis.exists(f"gn:game:{game['id']}"))
    return game


def test_a_guest_who_takes_a_name_keeps_games_places_and_record(server, bob, nobody):
    made = nobody.ok("POST", "/v1/players", {})
    guest = Player(server.url, made["token"], made["name"])
    ended, live = archived_game(server, bob, guest), bob.start(bob, guest)
    cup = Cup(bob, players=[guest])
    assert refusal(guest.patch("/v1/players/me", json={"name": bob.name.upper()})) == (409, "name_taken")
    me = guest.ok("PATCH", "/v1/players/me", {"name": "Zoë"})
    assert (me["id"], me["guest"], me["record"][0]["losses"]) == (made["id"], False, 1)
    await_worker(server)
    assert [game["id"] for game in nobody.ok("GET", "/v1/games", player="zoë")["items"]] == [live["id"], ended["id"]]
    for shown in (bob.read(live), bob.read(live, "/events"), bob.read(ended, "/replay")):
        assert "Zoë" in str(shown) and made["name"] not in str(shown)
    assert bob.ok("GET", f"/v1/tournaments/{cup.id}/entrants")["items"][0]["name"] == "Zoë"
    guest.name = "Zoë"
    assert bob.start(bob, guest, rated=True, clock={"move_seconds": 60})["rated"]


def test_a_rating_follows_the_player_and_the_freed_name_brings_nothing(server, ada, bob, nobody):
    game = archived_game(server, bob, ada, rated=True, private=True, clock={"move_seconds": 60})
    ada.sdk().account.set_password("correct horse")
    assert ada.sdk().account.rename("lovelace").ratings[0].name == "lovelace"
    heir = server.player(ada.name)
    board = [line["name"] for line in nobody.ok("GET", "/v1/leaderboards/criteria")["items"]]
    assert "lovelace" in board and ada.name not in board
    me = heir.ok("GET", "/v1/players/me")
    assert me["record"] == me["ratings"] == heir.ok("GET", "/v1/games", player="me")["items"] == []
    assert refusal(heir.get(f"/v1/games/{game['id']}")) == (404, "game_not_found")
    assert nobody.post("/v1/sign-in/password", json={"name": ada.name, "password": "correct horse"}).is_error
    assert nobody.sdk().account.sign_in("lovelace", "correct horse").name == "lovelace"
    assert ada.sdk().account.rename("Lovelace").name == "Lovelace"


def test_a_deleted_player_is_gone_and_the_others_games_stay_whole(server, ada, bob, nobody):
    first_name, club = ada.name, bob.ok("POST", "/v1/clubs", {"name": "Chess", "open_entry": True})["id"]
    ada.sdk().clubs.join(club)
    ended = archived_game(server, bob, ada, rated=True, clock={"move_seconds": 60})
    past = Cup(ada, players=[ada, bob], clock={"move_seconds": 600}).start()
    resign(bob, past.games()[0])
    past.finished()
    ada.name = ada.sdk().account.rename("second-name").name
    live, invited = bob.start(bob, ada), bob.create(bob, ada)
    running = Cup(bob, players=[ada, bob], clock={"move_seconds": 600}).start()
    ada.ok("DELETE", "/v1/players/me")
    assert refusal(ada.get("/v1/players/me")) == (401, "invalid_token")
    assert refusal(nobody.get(f"/v1/players/{ada.name}")) == (404, "player_not_found")
    await_worker(server)
    running.finished()
    assert (bob.read(live)["result"]["winners"], bob.read(invited)["status"]) == ([0], "aborted")
    replay = bob.read(ended, "/replay")
    verify(parse_replay(replay))
    assert replay["seats"][1]["name"].startswith("deleted/")
    assert [row["player"] for row in bob.ok("GET", f"/v1/clubs/{club}/members")["items"]] == [bob.name]
    parts = ("", "/entrants", "/standings", "/matches", "/events", "/audit")
    paths = [f"/v1/tournaments/{cup.id}{part}" for cup in (past, running) for part in parts]
    paths += ["/v1/games", "/v1/leaderboards/criteria", f"/v1/games/{ended['id']}/replay", f"/v1/clubs/{club}/audit"]
    for path in paths:
        shown = server.operator().get(path).raise_for_status().text
        assert first_name not in shown and ada.name not in shown, path


def test_the_last_owner_of_a_club_with_members_must_hand_it_over(ada, bob):
    club = ada.ok("POST", "/v1/clubs", {"name": "Go", "open_entry": True})["id"]
    bob.sdk().clubs.join(club)
    assert refusal(ada.delete("/v1/players/me")) == (409, "last_owner")


def test_deleting_an_owner_deletes_their_bots_and_code(server, ada, nobody):
    name = hosted_bot(ada)
    id = nobody.ok("GET", f"/v1/players/{name}")["id"]
    ada.ok("DELETE", "/v1/players/me")
    await_worker(server)
    assert nobody.get(f"/v1/bots/{name}").status_code == nobody.get(f"/v1/players/{name}").status_code == 404
    assert Archive(server.archive_url).read(lambda sql: sql.scalar(bot_files.select().filter_by(bot=id))) is None


def test_the_download_holds_the_players_data_and_no_secret(server, ada, bob):
    ended, live = archived_game(server, bob, ada, rated=True, clock={"move_seconds": 60}), ada.create(ada, "random")
    Cup(bob, players=[ada])
    ada.sdk().account.set_password("correct horse")
    ada.sdk().account.export(file := io.BytesIO())
    text = gzip.decompress(file.getvalue()).decode()
    lines = [json.loads(line) for line in text.splitlines()]
    assert {line["type"] for line in lines} >= {"profile", "account", "token", "notice", "rating_step", "tournament"}
    games = [(line["type"], line["data"]["id"]) for line in lines if line["type"] in ("game", "replay")]
    assert games == [("game", live["id"]), ("game", ended["id"]), ("replay", ended["id"])]
    assert ada.token not in text and "argon2" not in text


def test_erasing_a_name_spares_longer_names_and_words():
    erase = name_eraser({"ada", "a.b"}, "deleted/1", ["ada lovelace", "ada-2"])
    assert (
        erase("ada, ada lovelace, ada-2, canada, a.b, axb") == "deleted/1, ada lovelace, ada-2, canada, deleted/1, axb"
    )
