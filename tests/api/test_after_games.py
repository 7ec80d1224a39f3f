"""Rematches, and talk after a game."""

from concurrent.futures import ThreadPoolExecutor

from tests.servers import refusal
from tests.tournaments.served import resign


def ended(loser, *seats, **terms):
    game = loser.start(loser, *seats, **terms)
    resign(loser, game["id"])
    return loser.read(game)


def rematch(player, game):
    return player.post(f"/v1/games/{game['id']}/rematch")


def say(player, game, text, **options):
    return player.post(f"/v1/games/{game['id']}/post-game-talk", json={"text": text}, **options)


def test_a_rematch_has_the_same_terms_and_the_next_side_leads(ada, bob):
    game = ended(ada, bob, options={"blanks": "trump"}, clock={"move_seconds": 600}, private=True)
    offer = ada.sdk().games.rematch(game["id"]).to_dict()
    assert [(seat["name"], seat["status"]) for seat in offer["seats"]] == [(bob.name, "invited"), (ada.name, "seated")]
    assert (offer["rematch_of"], offer["created_by_me"], game["rematch_of"]) == (game["id"], True, None)
    assert bob.ok("GET", "/v1/feed")["items"][-1]["text"] == "You are offered a rematch."

    accepted = rematch(bob, game).json()
    assert (accepted["id"], accepted["status"], accepted["created_by_me"]) == (offer["id"], "active", False)
    assert all(accepted[term] == game[term] for term in ("ruleset", "options", "clock", "private", "rated"))
    assert accepted["seed_commitment"] != game["seed_commitment"]
    assert rematch(ada, game).json()["id"] == offer["id"]


def test_all_who_ask_for_a_rematch_at_once_meet_at_one_table(server):
    players = [server.player() for _ in range(4)]
    game = players[0].start(*players)
    server.operator().ok("DELETE", f"/v1/games/{game['id']}")
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda player: rematch(player, game).json()["id"], players))
    (id,) = ids
    assert players[0].read({"id": id})["status"] == "active"


def test_a_rematch_that_was_declined_can_be_offered_again(ada, bob):
    game = ended(ada, bob)
    first = rematch(ada, game).json()
    bob.ok("POST", f"/v1/games/{first['id']}/seats", {"decline": True})
    second = rematch(bob, game).json()
    assert second["id"] != first["id"]
    assert rematch(ada, game).json()["id"] == second["id"]


def test_only_a_game_that_was_played_and_is_over_has_a_rematch(ada, bob):
    assert refusal(rematch(ada, ada.start(ada, bob))) == (409, "game_not_over")
    called_off = ada.ok("DELETE", f"/v1/games/{ada.create(ada, {'open': True})['id']}")
    assert refusal(rematch(ada, called_off)) == (409, "game_not_started")


def test_talk_after_a_game_reaches_those_who_wait_and_leaves_the_game_as_it_ended(ada, bob, nobody):
    game = ended(ada, bob)
    replay, events = ada.read(game, "/replay"), ada.read(game, "/events")
    with ThreadPoolExecutor(1) as pool:
        heard = pool.submit(nobody.read, game, "/post-game-talk", wait=30)
        sent = [say(ada, game, "Well played", headers={"Idempotency-Key": "once"}).json() for _ in range(2)]
        assert heard.result()["items"] == sent[:1] == sent[1:]
    bob.sdk().games.say_after(game["id"], "Again?")

    talk = ada.sdk().games.post_game_talk(game["id"], after=1).to_dict()
    assert ([(item["id"], item["seat"], item["text"]) for item in talk["items"]], talk["open"]) == (
        [(2, 1, "Again?")],
        True,
    )
    assert (ada.read(game, "/replay"), ada.read(game, "/events")) == (replay, events)
    assert refusal(say(ada, ada.start(ada, bob), "Too soon")) == (409, "game_not_over")
