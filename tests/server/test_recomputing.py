"""Voids, the rating log and the archive, on a real store whose background work a test runs step by step."""

import random

import pytest
from msgspec import msgpack

from service.actions import leaving, rating_upkeep, ratings, results, retention, seating, voids
from service.actions.backend import Backend
from service.actions.callers import identify
from service.actions.players import named_player
from service.actions.tokens import make_operator_token
from service.archive.ratings import read_steps
from service.domain.game import Clock
from service.domain.rating_inference import infer_result
from service.domain.ratings import Rating, rate
from service.settings import Settings
from service.store import queues, rating_import, rating_log
from service.store.ratings import decode_change
from tests.server.use_cases import create, sign_up


class Club:
    """Players who finish rated games, and what their ratings should be."""

    def __init__(self, backend):
        self.backend, self.store, self.played = backend, backend.store, []
        self.players = {name: sign_up(backend, name) for name in "ABCD"}
        self.operator = identify(backend, "", make_operator_token(self.store, only_first=False))

    def play(self, *pairs):
        for winner, loser in pairs:
            id = create(
                self.backend, self.players[winner], {"player": "me"}, {"open": True}, clock=Clock(60), rated=True
            )
            seating.take_seat(self.backend, self.players[loser], id, None, None, False)
            leaving.resign(self.backend, self.players[loser], id, None)
            results.take_results(self.backend, [id])
            results.take_results(self.backend, [id])
            self.played.append((id, winner, loser))

    def step(self):
        rating_upkeep.keep_ratings(self.backend, ["criteria"])
        return self.store.redis.zscore(queues.RATINGS.key(""), "criteria") is not None

    def settle(self):
        assert any(not self.step() for _ in range(200))

    def history(self, name):
        player, steps, cursor = named_player(self.store, name), [], None
        while True:
            page = ratings.history(self.backend, player, "criteria", cursor, 3)
            steps += [(step.game, step.mu, step.sigma) for step in page.items]
            if not (cursor := page.next and int(page.next)):
                return steps[::-1]

    def assert_rated(self, games):
        now, histories = dict.fromkeys(self.players, Rating()), {name: [] for name in self.players}
        for id, winner, loser in games:
            for name, rating in rate([[winner], [loser]], [1, 2], now).items():
                now[name] = rating
                histories[name].append((id, rating.mu, rating.sigma))
        assert {name: self.history(name) for name in self.players} == histories
        board = ratings.leaderboard(self.backend, "criteria", 0, 10).items
        assert {line.name: line.mu for line in board} == {name: now[name].mu for name in now if histories[name]}

    def without(self, name):
        return [game for game in self.played if name not in game]


@pytest.fixture
def club(backend, monkeypatch):
    backend.store.redis.flushall()
    monkeypatch.setattr(rating_upkeep, "RETIRED_MILLISECONDS", 0)
    for module, sizes in [
        (rating_upkeep, {"ENTRIES_AT_A_TIME": 3, "_LAST_ENTRIES": 2, "ROWS_AT_A_TIME": 3}),
        (rating_import, {"STEPS_AT_A_TIME": 2, "GAMES_AT_A_TIME": 2}),
    ]:
        for name, size in sizes.items():
            monkeypatch.setattr(module, name, size)
    club = Club(Backend(Settings(backend.store.url)))
    club.play("AB", "BC", "CA", "DB", "AB", "CD", "BD", "AD", "CB", "BA")
    return club


def test_a_void_gives_the_ratings_without_those_games_and_can_be_lifted(club):
    voids.void_player(club.backend, club.operator, "A")
    club.assert_rated(club.played)
    club.settle()
    club.assert_rated(club.without("A"))
    assert not club.store.redis.keys("gn:rating:criteria:*")
    voids.lift_player_void(club.backend, club.operator, "A")
    club.settle()
    club.assert_rated(club.played)


def test_games_and_voids_may_come_while_ratings_are_worked_out(club):
    voids.void_player(club.backend, club.operator, "A")
    while not rating_log.load_progress(club.store, "criteria")[0].draft_next:
        club.step()
    assert "criteria" in voids.void_player(club.backend, club.operator, "D").recomputing
    kept, before = [game for game in club.without("A") if "D" not in game], len(club.played)
    for pair in ("AB", "DC", "BC", "CA", "BD", "AD", "CB"):
        club.step()
        club.play(pair)
    club.settle()
    club.assert_rated(kept + club.played[before:])


def test_histories_move_to_the_archive_with_the_same_answers(club, archive):
    club.backend.archive, redis = archive, club.store.redis
    while club.step():
        club.assert_rated(club.played)
    assert [redis.llen(key) for key in redis.keys("gn:rating:*:history")] == [1] * 4
    assert not redis.exists(rating_log.log_key("criteria"))
    club.play("CB", "BC")
    club.assert_rated(club.played)
    voids.void_player(club.backend, club.operator, "D")
    club.settle()
    club.assert_rated(club.without("D"))
    assert [redis.llen(key) for key in redis.keys("gn:rating:*:history")] == [1] * 3
    assert archive.read(read_steps, "criteria", 0, club.players["B"].player, range(99)) == []


def test_release_1s_ratings_are_worked_out_again_even_where_retention_deleted_the_games(club):
    redis = club.store.redis
    redis.delete(*redis.keys("gn:rating-*"))
    for key in redis.keys("gn:rating:*:history"):
        for index, step in enumerate(map(decode_change, redis.lrange(key, 0, -1))):
            redis.lset(key, index, msgpack.encode([step.game, step.at, step.rating]))
    retention.forget_games(club.backend, [id for id, *_ in club.played[::2]])
    assert len(redis.keys("gn:game:*")) == 5
    club.play("BC", "AC")
    voids.void_player(club.backend, club.operator, "A")
    club.settle()
    club.assert_rated(club.without("A"))
    assert not redis.keys("gn:rating-import:*")


@pytest.mark.parametrize("sides", ["a b", "a b c", "a b c d e f", "ab cd", "ab cc", "aa bb", "ab cd ef"])
def test_a_deleted_games_result_is_found_from_its_ratings(sides):
    rng, sides = random.Random(sides), [list(side) for side in sides.split()]
    for _ in range(8):
        before = {player: Rating(rng.gauss(25, 5), rng.uniform(2, 8.3)) for side in sides for player in side}
        merits = [rng.randrange(2 * len(sides)) for _ in sides]
        after = rate(sides, [1 + sum(other > merit for other in merits) for merit in merits], before)
        again = rate(*infer_result(before, after), before)
        assert [again[player].mu for player in after] == pytest.approx([rating.mu for rating in after.values()])
