"""The fit, against results that are known."""

import numpy as np
import pytest

from service.domain.ladders.fit import fit
from service.domain.ladders.model import ELO, Z95
from tests.ladders.simulation import Simulation


def margins(fitted):
    return Z95 * np.sqrt(np.diag(fitted.covariance))


def test_three_wins_in_four_are_191_elo():
    fitted = fit(np.array([[0, 2500.0], [7500, 0]]), [None, None], anchor=0, sides=2)
    assert fitted.ratings == pytest.approx([1000, 1000 + ELO * np.log(3)], abs=0.1)


def test_185_even_games_give_50_elo():
    assert margins(fit(np.array([[0, 92.5], [92.5, 0]]), [None, None], 0, 2)) == pytest.approx([0, 50], abs=0.3)


def test_a_bot_that_never_loses_has_a_finite_rating_from_any_start():
    points = np.array([[0, 0.0], [500, 0]])
    near, far = (fit(points, [None, None], 0, 2, np.array([1000.0, start])) for start in (1000, -5000))
    assert 1500 < near.ratings[1] < 2500
    assert far.ratings == pytest.approx(near.ratings, abs=0.01)


def test_a_new_version_starts_near_its_parent_and_follows_its_own_games():
    points = np.zeros((3, 3))
    points[1, 0], points[0, 1] = 750, 250
    fresh = fit(points, [None, None, 1], 0, 2)
    assert fresh.ratings[2] == pytest.approx(fresh.ratings[1], abs=0.01)
    assert margins(fresh)[2] > 250
    points[2, 0], points[0, 2] = 50, 150
    assert fit(points, [None, None, 1], 0, 2).ratings[2] == pytest.approx(1000 - 191, abs=15)


@pytest.mark.parametrize(
    ("ruleset", "sides", "mean"), [("criteria", 2, 1300), ("criteria", 6, 1000), ("downdraft-skiing", 3, 1000)]
)
def test_intervals_hold_the_truth_at_every_kind_of_table(ruleset, sides, mean):
    held = []
    for seed in range(16):
        simulation = Simulation(seed, ruleset, entrants_per_table=sides, precision=150, max_simultaneous_games=64)
        bots = simulation.field(12, mean=mean)
        simulation.play()
        held += map(simulation.holds_truth, bots)
    assert 0.89 < np.mean(held) < 0.995
