import math
import random

import pytest

from gamenight.arena.statistics import ELO_LIMIT, Tally, elo_of


def tally_of(scores):
    tally = Tally()
    for score in scores:
        tally.add(score)
    return tally


def deal(rng, score):
    """Two games, each won with this chance."""
    return ((rng.random() < score) + (rng.random() < score)) / 2


def coverage(deals, score):
    rng = random.Random(0)
    intervals = [tally_of(deal(rng, score) for _ in range(deals)).interval() for _ in range(2000)]
    return sum(low <= score <= high for low, high in intervals) / 2000


@pytest.mark.parametrize(("deals", "score"), [(30, 0.5), (100, 0.5), (50, 0.75)])
def test_about_95_in_100_intervals_hold_the_true_score(deals, score):
    assert 0.935 <= coverage(deals, score) <= 0.97


@pytest.mark.parametrize(("deals", "score"), [(3, 0.5), (10, 0.5), (30, 0.97)])
def test_with_few_deals_or_few_losses_an_interval_errs_on_the_wide_side(deals, score):
    assert coverage(deals, score) >= 0.945


@pytest.mark.parametrize(("score", "verdict"), [(1, "better"), (0.5, "not_better"), (0, "not_better")])
def test_a_sweep_and_a_run_of_draws_get_finite_prompt_answers(score, verdict):
    tally = tally_of([score] * 10)
    low, high = tally.interval()
    assert low <= score <= high
    assert 0.2 < high - low < 0.3
    assert -ELO_LIMIT <= elo_of(low) <= tally.elo() <= elo_of(high) <= ELO_LIMIT
    assert tally_of([score] * 60).verdict(20) == verdict


def test_elo_is_the_usual_logistic_scale():
    assert (elo_of(0.5), round(elo_of(0.64)), round(elo_of(0.25))) == (0, 100, -191)
    assert math.isclose(tally_of([1] * 10).elo(), elo_of(19.5 / 20))


@pytest.mark.parametrize(("score", "right"), [(0.5, "not_better"), (1 / (1 + 10 ** (-80 / 400)), "better")])
def test_the_sequential_test_is_wrong_about_one_time_in_twenty(score, right):
    rng, wrong = random.Random(0), 0
    for _ in range(1000):
        tally = Tally()
        while (verdict := tally.verdict(80)) == "undecided":
            tally.add(deal(rng, score))
        wrong += verdict != right
    assert 20 <= wrong <= 70
