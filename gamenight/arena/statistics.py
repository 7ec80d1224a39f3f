"""From the scores of deals to intervals, Elo and a verdict.

The games of one deal share their luck, so the deal is the unit: each gives one score from 0 to 1. The spread is
estimated with one won and one lost deal added, in the manner of Agresti and Coull. That hardly touches a long run,
and gives a clean sweep or a run of draws, which have no spread of their own, a finite answer.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

Z = NormalDist().inv_cdf(0.975)
ELO_LIMIT = 1200.0
"""Where an interval that reaches a score of 0 or 1 is cut off."""
SPRT_ERROR = 0.05
SPRT_BOUND = math.log((1 - SPRT_ERROR) / SPRT_ERROR)

Verdict = Literal["better", "not_better", "undecided"]


@dataclass
class Tally:
    """The scores of the deals so far."""

    deals: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, score: float) -> None:
        self.deals += 1
        self.total += score
        self.squares += score * score

    @property
    def score(self) -> float:
        return self.total / self.deals if self.deals else 0.5

    def _padded(self) -> tuple[float, float]:
        """The mean and its variance, with a won and a lost deal added."""
        count = self.deals + 2
        mean = (self.total + 1) / count
        return mean, (self.squares + 1 - count * mean * mean) / (count - 1) / count

    def interval(self) -> tuple[float, float]:
        """Where the true score lies, 95 times in 100."""
        mean, variance = self._padded()
        reach = Z * math.sqrt(variance)
        return max(0.0, mean - reach), min(1.0, mean + reach)

    def elo(self) -> float:
        """A clean sweep counts as if one of its games, two to a deal, had been drawn."""
        margin = 1 / (4 * max(1, self.deals))
        return elo_of(min(max(self.score, margin), 1 - margin))

    def log_likelihood_ratio(self, gain: float) -> float:
        """The evidence for being `gain` Elo better against being even, by the normal approximation."""
        mean, variance = self._padded()
        better = 1 / (1 + 10 ** (-gain / 400))
        return (better - 0.5) * (2 * mean - better - 0.5) / (2 * variance)

    def verdict(self, gain: float) -> Verdict:
        """Wald's sequential test. It is wrong about one time in twenty, either way."""
        ratio = self.log_likelihood_ratio(gain)
        return "better" if ratio >= SPRT_BOUND else "not_better" if ratio <= -SPRT_BOUND else "undecided"


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(ELO_LIMIT, score - 0.5)
    return min(max(400 * math.log10(score / (1 - score)), -ELO_LIMIT), ELO_LIMIT)
