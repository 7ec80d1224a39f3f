import hashlib

import pytest
from msgspec import json

from gamenight.kit.chance import Chance
from service.domain.errors import Conflict, Invalid
from service.domain.events import MovePlayed
from service.domain.game import Clock, Now
from service.domain.games import RULESETS
from service.domain.projection import SPECTATOR, Viewer, show_game
from service.domain.referee import Referee, is_repeat
from service.domain.replay import Mismatch, parse_replay, show_replay, verify
from tests.games.tables import NOW, deal, finished, play_out

CRITERIA = RULESETS["criteria"]


def later(referee, seconds, outage=0):
    return Referee(referee.game, Now(referee.now.wall + seconds * 1000, referee.now.outage + outage * 1000))


def move_on(referee):
    game = referee.game
    referee.play(game.to_move[0], game.turn, game.rules.legal_moves(game.state, game.to_move[0])[0])
    return referee


def timed_out(referee, seconds):
    referee = later(referee, seconds)
    referee.call_time()
    return referee


def test_draws_follow_the_documented_method():
    block = hashlib.blake2b(b"rules/7/0", key=b"seed").digest()
    chance = Chance(b"seed", "rules", 7)
    assert [chance.below(1000) for _ in range(8)] == [
        int.from_bytes(block[at : at + 8], "big") * 1000 >> 64 for at in range(0, 64, 8)
    ]


def test_slow_moves_draw_on_the_bank():
    referee = move_on(later(deal(CRITERIA, 2, clock=Clock(10, 60)), 25))
    assert [seat.bank for seat in referee.game.seats] == [45_000, 60_000]
    assert timed_out(referee, 69).events == []
    assert timed_out(referee, 70).events[0].by == "timeout"


def test_an_outage_is_given_back_to_the_clock():
    referee = later(deal(CRITERIA, 2, clock=Clock(10)), 100, outage=95)
    referee.call_time()
    shown = show_game(referee.game, Viewer(0), referee.now)
    assert (referee.events, (shown.seats[0].deadline - shown.server_time).total_seconds()) == ([], 5)


def test_a_late_move_is_refused_before_time_is_called():
    with pytest.raises(Conflict, match="Time ran out on turn 1"):
        move_on(later(deal(CRITERIA, 2, clock=Clock(10)), 11))


def test_a_move_after_the_timeout_is_told_so():
    referee = timed_out(deal(CRITERIA, 2, clock=Clock(10)), 10)
    with pytest.raises(Conflict, match="Time ran out on turn 1"):
        is_repeat(referee.events, 0, 1, referee.events[0].move)


def test_only_three_timeouts_in_a_row_forfeit():
    referee = deal(CRITERIA, 1, clock=Clock(1))
    referee = timed_out(timed_out(move_on(timed_out(timed_out(referee, 1), 1)), 1), 1)
    assert not referee.game.over
    assert timed_out(referee, 1).game.result.reason == "timeout"


def test_the_first_timeout_forfeits_if_the_clock_says_so():
    result = timed_out(deal(CRITERIA, 2, clock=Clock(1, on_timeout="forfeit")), 1).game.result
    assert (result.ranks, result.winners, result.devil_points) == ((2, 1), (1,), (-1, 1))


def test_if_everyone_forfeits_a_sealed_turn_at_once_nobody_wins():
    result = timed_out(deal(RULESETS["winter-war"], 3, clock=Clock(1, on_timeout="forfeit")), 1).game.result
    assert (result.ranks, result.winners) == ((1, 1, 1), ())


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_resigned_side_is_played_by_default_moves_and_ranks_last(rules):
    team = len(rules.planned_sides(rules.usual_seats, rules.options_type())[0])
    referee = deal(rules, 3 * team)
    referee.resign(0)
    assert all(seat >= team for _, seat, _ in play_out(referee))
    result = referee.game.result
    assert (result.reason, result.ranks[:team]) == ("completed", (3,) * team)
    assert result.winners and min(result.winners) >= team
    assert {event.by for event in referee.events if isinstance(event, MovePlayed) and event.seat < team} == {"forfeit"}
    assert verify(show_replay(referee.game, referee.events, SPECTATOR))


def test_a_game_cut_short_offers_no_moves():
    referee = deal(CRITERIA, 2)
    referee.resign(1)
    assert not show_game(referee.game, Viewer(0), NOW).view.legal_moves


def forge_seed(replay):
    replay["seed"] = "00" * 32


def forge_result(replay):
    for holder in (replay, replay["events"][-1]):
        holder["result"]["winners"] = [5]


def forge_draw(replay):
    next(event for event in replay["events"] if event["type"] == "criteria.card_drawn")["card"]["id"] += 1


def forge_move(replay):
    replay["moves"][0]["move"] = replay["events"][2]["move"] = {"type": "play", "card": 999}


def test_key_frames_may_differ_but_not_where_a_shot_ends():
    referee = finished(RULESETS["downdraft-skiing"], 2)
    replay = json.decode(json.encode(show_replay(referee.game, referee.events, SPECTATOR)))
    shot = next(event for event in replay["events"] if len(event.get("path", ())) > 2)
    shot["path"].pop(1)
    shot["path"][0]["t"] += 1
    assert verify(parse_replay(replay)) == referee.game.turn - 1
    shot["ball"]["x"] += 1
    with pytest.raises(Mismatch, match="comes out otherwise"):
        verify(parse_replay(replay))


def forge_list_of_moves(replay):
    replay["moves"].pop()


@pytest.mark.parametrize(
    ("forge", "reason"),
    [
        (forge_seed, "not the one that the game committed to"),
        (forge_result, "The result is not"),
        (forge_draw, "comes out otherwise"),
        (forge_move, "turn 1 is illegal"),
        (forge_list_of_moves, "not those that the events record"),
    ],
)
def test_a_forged_replay_does_not_verify(forge, reason):
    referee = finished(CRITERIA, 2)
    replay = json.decode(json.encode(show_replay(referee.game, referee.events, SPECTATOR)))
    forge(replay)
    with pytest.raises((Mismatch, Invalid), match=reason):
        verify(parse_replay(replay))
