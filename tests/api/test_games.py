import hashlib
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import GAMENIGHT, Player, refusal

CLOCK = {"move_seconds": 600}


def seats_path(game):
    return f"/v1/games/{game['id']}/seats"


def test_a_ruleset_describes_itself(nobody):
    criteria = nobody.ok("GET", "/v1/rulesets/criteria")
    views, events = criteria.pop("view_schema"), criteria.pop("event_schema")
    assert "CriteriaView" in views["$defs"] and "CriteriaCardDrawn" in events["$defs"]
    assert criteria == nobody.ok("GET", "/v1/rulesets")["items"][0]
    assert (criteria["min_seats"], criteria["max_seats"], len(criteria["data"]["cards"])) == (1, 10, 64)
    assert criteria["house_bots"][:2] == ["random", "greedy"]
    assert criteria["rules"].startswith("## Rules")
    assert refusal(nobody.get("/v1/rulesets/chess")) == (404, "ruleset_not_found")


def test_a_game_waits_for_its_seats_and_shows_no_cards_until_then(server, ada, bob):
    game = ada.create(ada, bob, {"open": True})
    assert (game["status"], game["view"], game["turn"]) == ("waiting", None, 0)
    assert [seat["status"] for seat in game["seats"]] == ["seated", "invited", "open"]
    assert refusal(ada.play(game, {"type": "pass"})) == (409, "not_your_turn")
    assert bob.ok("POST", seats_path(game))["seat"] == bob.ok("POST", seats_path(game))["seat"] == 1
    started = server.player().ok("POST", seats_path(game))
    assert (started["status"], started["seat"], started["to_move"]) == ("active", 2, [0])
    assert refusal(server.player().post(seats_path(game))) == (409, "seat_taken")


def test_of_many_who_want_one_seat_one_gets_it(server, ada):
    game, rivals = ada.create(ada, {"open": True}), [server.player() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(pool.map(lambda rival: rival.post(seats_path(game)).status_code, rivals))
    assert statuses == [200] + [409] * 5


def test_declining_aborts(ada, bob):
    assert bob.ok("POST", seats_path(ada.create(ada, bob)), {"decline": True})["status"] == "aborted"


def test_an_invite_code_is_the_creators_to_give_and_opens_a_private_game(ada, bob, nobody):
    game = ada.create(ada, {"invite": True}, private=True)
    code = game["seats"][1]["invite_code"]
    for part in ("", "/events", "/events/stream", "/moves", "/score", "/replay"):
        assert refusal(bob.get(f"/v1/games/{game['id']}{part}")) == (404, "game_not_found")
    assert refusal(bob.post(seats_path(game), json={"invite_code": "guess"})) == (404, "game_not_found")
    assert nobody.read(game, invite_code=code)["seats"][1]["invite_code"] is None
    assert bob.ok("POST", seats_path(game), {"invite_code": code})["status"] == "active"
    assert code not in bob.get(f"/v1/games/{game['id']}/events").text
    assert refusal(nobody.get(f"/v1/games/{game['id']}", params={"invite_code": code})) == (404, "game_not_found")
    assert bob.read(game, invite_code=code)["seat"] == 1


def test_a_reserved_seat_needs_its_code(ada, bob):
    game = ada.create(ada, {"invite": True})
    assert refusal(bob.post(seats_path(game), json={"seat": 1})) == (409, "seat_taken")
    assert refusal(bob.post(seats_path(game), json={"invite_code": "guess"})) == (403, "wrong_invite_code")


def test_a_game_can_be_aborted_until_a_player_has_moved(server, ada, bob):
    fresh, begun = ada.create(ada, "greedy"), ada.create(ada, "greedy")
    ada.play(begun)
    assert refusal(bob.delete(f"/v1/games/{fresh['id']}")) == (403, "not_your_game")
    assert ada.ok("DELETE", f"/v1/games/{fresh['id']}")["status"] == "aborted"
    assert refusal(ada.delete(f"/v1/games/{begun['id']}")) == (409, "game_started")
    assert server.operator().ok("DELETE", f"/v1/games/{begun['id']}")["status"] == "aborted"


def test_nobody_aborts_a_rated_game_after_seeing_the_deal(server, ada, bob):
    waiting, dealt = ada.create(ada, bob, clock=CLOCK, rated=True), ada.start(ada, bob, clock=CLOCK, rated=True)
    assert ada.ok("DELETE", f"/v1/games/{waiting['id']}")["status"] == "aborted"
    assert refusal(ada.delete(f"/v1/games/{dealt['id']}")) == (409, "game_started")
    assert server.operator().ok("DELETE", f"/v1/games/{dealt['id']}")["status"] == "aborted"


def test_an_idempotency_key_makes_one_game_even_in_a_race(server, ada, bob):
    body, key = {"ruleset": "criteria", "seats": [{"player": "me"}, {"invite": True}]}, {"Idempotency-Key": "k"}
    with ThreadPoolExecutor(5) as pool:
        made = list(
            pool.map(lambda _: Player(server.url, ada.token).post("/v1/games", json=body, headers=key), range(5))
        )
    assert len({(answer.status_code, answer.json()["id"]) for answer in made}) == 1
    assert len(ada.ok("GET", "/v1/games", player="me")["items"]) == 1
    assert refusal(ada.post("/v1/games", json=body | {"private": True}, headers=key)) == (422, "idempotency_key_reused")
    assert bob.post("/v1/games", json=body, headers=key).json()["id"] != made[0].json()["id"]


def test_lists_filter_and_page_and_leave_out_private_games(ada, bob):
    active = [ada.create(ada, ada)["id"] for _ in range(3)]
    private = [ada.create(ada, ada, private=True)["id"] for _ in range(3)]
    waiting, open_ = ada.create(ada, bob)["id"], ada.create(ada, {"open": True})["id"]

    def listed(viewer, **query):
        ids, more = [], {}
        while more is not None:
            page = viewer.ok("GET", "/v1/games", player=ada.name, limit=2, **query, **more)
            ids += [game["id"] for game in page["items"]]
            more = page["next"] and {"cursor": page["next"]}
        return ids

    assert listed(ada) == sorted([*active, *private, waiting, open_], reverse=True)
    assert listed(bob, status="active") == sorted(active, reverse=True)
    assert set(listed(bob, status="waiting")) == {waiting, open_}
    assert listed(bob, open=True) == [open_]
    assert listed(bob, ruleset="winter-war") == []
    assert not set(private) & {game["id"] for game in ada.ok("GET", "/v1/games")["items"]}


@pytest.mark.parametrize(
    ("terms", "need"),
    [
        ({"clock": None}, "a clock"),
        ({"options": {"tiebreaker": True}}, "the default options"),
        ({"seed": 1}, "a secret seed"),
        ({"seats": [{"player": "me"}, {"house": "greedy"}]}, "not house bots"),
        ({"seats": [{"player": "me"}, {"player": "me"}]}, "different players"),
    ],
)
def test_what_a_rated_game_needs(ada, terms, need):
    body = {"ruleset": "criteria", "seats": [{"player": "me"}, {"open": True}], "clock": CLOCK, "rated": True}
    assert need in ada.post("/v1/games", json=body | terms).json()["detail"]


def test_nobody_takes_both_sides_of_a_rated_game_nor_does_a_guest_sit(server, ada, nobody):
    game = ada.create(ada, {"open": True}, clock=CLOCK, rated=True)
    guest = Player(server.url, nobody.post("/v1/players").json()["token"])
    for player in (ada, guest):
        assert refusal(player.post(seats_path(game), json={"seat": 1})) == (403, "rated_game")


def test_the_replay_reveals_the_seed_verifies_and_deals_the_same_game_again(ada, nobody, tmp_path):
    game = ada.create(ada, "greedy")
    assert refusal(ada.get(f"/v1/games/{game['id']}/replay")) == (409, "game_not_over")
    ended = ada.finish(game)
    replay = nobody.read(game, "/replay")
    assert hashlib.sha256(bytes.fromhex(replay["seed"])).hexdigest() == game["seed_commitment"]
    assert replay["moves"] == nobody.read(game, "/moves")["items"]
    assert ended["result"]["scores"] == nobody.read(game, "/score")["totals"]
    again = ada.create(ada, "greedy", seed=replay["seed"])
    assert (again["view"], again["seed_chosen"]) == (game["view"], True)

    file, text = tmp_path / "replay.json", nobody.get(f"/v1/games/{game['id']}/replay").text
    file.write_text(text, "utf-16")  # as PowerShell saves it
    assert "Verified" in subprocess.run([*GAMENIGHT, "verify", file], capture_output=True, text=True, check=True).stdout
    file.write_text(text.replace(replay["seed"], "0" * 64))
    forged = subprocess.run([*GAMENIGHT, "verify", file], capture_output=True, text=True)
    assert (forged.returncode, "committed to" in forged.stderr) == (1, True)
