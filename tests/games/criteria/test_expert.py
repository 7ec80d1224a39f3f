"""The parts of `expert` agree with the rules, and it finds moves that are plainly right."""

import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from gamenight.games.criteria.bots import RULES, dealing, endgame, expert, greedy, lookahead
from gamenight.games.criteria.bots.judgement import NO_CARD
from gamenight.games.criteria.bots.lookahead import likely_tables
from gamenight.games.criteria.rules import PASS
from gamenight.games.criteria.schema import CriteriaPlay
from gamenight.kit import Chance, seed_from
from tests.games.criteria.kit import FRUIT
from tests.games.criteria.test_inference import positions
from tests.games.tables import deal, play_out

RNG_SEED = seed_from("expert")


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (3, {"finish_last_round": True, "blanks": "trump"}),
        (2, {"deck": FRUIT, "blanks": "me_too"}),
        (1, {"difficulty": 3}),
        (1, {"finish_last_round": True}),
    ],
)
def test_a_rollout_follows_the_rules(seats, options):
    state = deal(RULES, seats, options).game.state
    table, only = likely_tables(RULES.view(state, 0), Chance(RNG_SEED), ()).copies([0]), np.array([0])
    hands = tuple(tuple(hand) for hand in table.hands[0, :seats].tolist())
    state = replace(state, hands=hands, pile=tuple(table.setting.piles[0].tolist()))
    while not table.over[0]:
        seat, (card,) = int(table.to_play[0]), table.choices(only).tolist()
        if seat < seats:  # the rules play the Committee's answer along with the card
            move = PASS if card == NO_CARD else CriteriaPlay(card)
            assert RULES.to_move(state) == (seat,) and move in RULES.legal_moves(state, seat)
            state = RULES.apply(state, {seat: move}, Chance(b""))[0]
        table.play(only, np.array([card]))
    assert state.phase == "over"
    assert table.won[0].tolist() == [*state.rounds_won, state.committee_rounds_won][: max(2, seats)]


def test_the_deals_give_no_card_twice_and_seldom_a_playable_one_to_a_seat_that_passed():
    state, view, events = next(
        found for found in positions(3) if found[0].table and found[2][-1].type_ == "move_played"
    )
    tables = likely_tables(view, Chance(RNG_SEED), events)
    every_card = np.hstack([tables.hands.reshape(len(tables.hands), -1), tables.setting.piles])
    assert (np.sort(every_card) == sorted([*state.pile, *sum(state.hands, ())])).all()
    assert tables.setting.cards.legal(tables.hands[:, events[-1].seat].T, tables.demanded).any(axis=0).mean() < 0.2


def test_the_deals_tell_which_cards_a_rival_holds_from_its_plays():
    """By the Brier score against an even guess. The passes alone gain less than half as much."""
    gains = []
    for seed in range(8):
        for state, view, events in list(positions(2, seed=seed))[12:48:12]:
            unseen = [*state.pile, *state.hands[1 - view.seat]]
            dealt = likely_tables(view, Chance(RNG_SEED), events).hands[:, 1 - view.seat]
            chances = np.bincount(dealt.ravel(), minlength=64)[unseen] / len(dealt)
            held = np.isin(unseen, state.hands[1 - view.seat])
            gains.append(((held - held.mean()) ** 2 - (held - chances) ** 2).sum())
    assert np.mean(gains) > 0.2


def best_result(state, seat):
    """Plain minimax, with nothing remembered or cut off."""
    if state.phase == "over":
        ranks = RULES.outcome(state).ranks
        return 0.5 if ranks[0] == ranks[1] else float(ranks[seat] == 1)
    moves = RULES.legal_moves(state, state.to_play)
    results = [best_result(RULES.apply(state, {state.to_play: move}, Chance(b""))[0], seat) for move in moves]
    return max(results) if state.to_play == seat else min(results)


def test_it_plays_a_tiebreaker_perfectly():
    mattered = 0
    for seed in range(6):
        state = deal(RULES, 2, {"tiebreaker": True}, seed).game.state
        hands = tuple(hand[:3] for hand in state.hands)
        gone = tuple(card for card in range(64) if card not in sum(hands, ()))
        state = replace(state, hands=hands, pile=(), discarded=gone, phase="tiebreak")
        moves = RULES.legal_moves(state, 0)
        results = [best_result(RULES.apply(state, {0: move}, Chance(b""))[0], 0) for move in moves]
        assert endgame.solve({state: 1}, moves) == results
        assert results[moves.index(expert(RULES.view(state, 0), Chance(RNG_SEED)))] == max(results)
        mattered += len(set(results)) > 1
    assert mattered >= 3


def test_it_plays_on_when_the_end_is_too_large_to_solve(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 1)
    state = deal(RULES, 2, {"tiebreaker": True}).game.state
    state = replace(state, pile=(), discarded=state.pile, phase="tiebreak")
    assert endgame.solve({state: 1}, RULES.legal_moves(state, 0)) is None
    assert expert(RULES.view(state, 0), Chance(RNG_SEED)) in RULES.legal_moves(state, 0)


def test_it_draws_the_last_card_when_it_is_ahead():
    game, seat, _ = next(
        it for it in play_out(deal(RULES, 2), greedy) if len(it.game.state.pile) == 1 and it.move != PASS
    )
    ahead = tuple(5 + (each == seat) for each in range(2))
    assert expert(RULES.view(replace(game.state, rounds_won=ahead), seat), Chance(RNG_SEED)) != PASS


def test_importing_the_game_loads_no_numpy():
    program = "import sys, gamenight.games.criteria; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    ("seats", "options"),
    [(2, {"deck": FRUIT, "copies": 3, "tiebreaker": True}), (4, {"tiebreaker": True, "finish_last_round": True})],
)
def test_the_deals_fit_the_view_to_the_end_of_a_game_whichever_events_are_given(seats, options, monkeypatch):
    monkeypatch.setattr(lookahead, "WORLDS", 20)
    monkeypatch.setattr(dealing, "HANDS_A_PLAY", 20)
    phases = set()
    for seed in 4, 5:
        for turn, (state, view, events) in enumerate(positions(seats, seed=seed, options=options)):
            tables = likely_tables(view, Chance(RNG_SEED), events[-(turn % 9) :])
            assert ((tables.hands != NO_CARD).sum(axis=2) == view.hand_sizes).all()
            dealt = [card for card in (*tables.hands[0].ravel(), *tables.setting.piles[0]) if card != NO_CARD]
            assert sorted(dealt) == sorted([*state.pile, *sum(state.hands, ())])
            phases.add(state.phase)
    assert "tiebreak" in phases
