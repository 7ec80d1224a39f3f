"""A rematch and the talk after a game need nothing of the game in Redis."""

from datetime import timedelta
from unittest import mock

from service.domain import post_game_talk
from tests.archive.site import resigned
from tests.servers import refusal


def test_players_talk_and_have_a_rematch_once_the_game_is_in_the_archive(site):
    ada, bob = site.player("ada"), site.player("bob")
    game = resigned(ada, ada, ada, bob, options={"blanks": "trump"})
    path = f"/v1/games/{game['id']}"
    ada.ok("POST", f"{path}/post-game-talk", {"text": "Before"})
    site.archive_games()
    bob.ok("POST", f"{path}/post-game-talk", {"text": "After"})
    assert [message["text"] for message in ada.read(game, "/post-game-talk")["items"]] == ["Before", "After"]
    assert not site.games_in_redis()
    lifetimes = [site.store.redis.ttl(key) for key in site.store.redis.keys("gn:post-game-talk:*")]
    assert 0 < min(lifetimes) <= max(lifetimes) <= 900

    ada.ok("POST", f"{path}/rematch")
    rematch = bob.ok("POST", f"{path}/rematch")
    assert (rematch["status"], rematch["options"]["blanks"]) == ("active", "trump")

    with mock.patch.object(post_game_talk, "OPEN_FOR", timedelta(0)):
        assert refusal(ada.post(f"{path}/post-game-talk", json={"text": "Late"})) == (409, "game_over")
        assert not ada.read(game, "/post-game-talk", after=2, wait=30)["open"]


def test_talk_after_a_game_counts_towards_the_games_limit(site):
    ada = site.player("ada")
    game = resigned(ada, ada, ada, "random")
    message = {"text": "a" * site.backend.settings.max_message_length}
    share = site.backend.settings.max_talk_bytes // 2 // len(message["text"])
    answers = [ada.post(f"/v1/games/{game['id']}/post-game-talk", json=message) for _ in range(share + 1)]
    assert (answers[-2].status_code, refusal(answers[-1])) == (201, (429, "too_many_messages"))
