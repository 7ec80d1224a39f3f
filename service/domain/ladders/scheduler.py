"""Who plays next: the games that teach most.

There are two aims, and the first goes first. *Placing* narrows a new version's interval. *Ordering* settles who stands
above whom. A game's worth to either is how much it is expected to reduce the variances that matter, for its CPU.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from service.domain.ladders.fit import Array, Fit, pair_weight, win_chances
from service.domain.ladders.model import ELO, Z95, Table

TOP_PLACES = 3
_TOP_WEIGHT = 1.5
"""A doubt about one of the top places counts this much more than any other."""
_VARIETY = 0.5
"""A rival loses this much of its worth if all the games so far were against it."""
_SURE = 3.0
"""An order is beyond all doubt at a lead of this many standard errors."""


class Candidate(Struct, frozen=True, kw_only=True):
    """A contender that holds a place, as the scheduler sees it."""

    owner: str
    """Empty for a house bot."""
    room: int
    """The most games that it can have in play. It is 0 while it is away."""
    cost: float = 1
    """About how much CPU a game with it takes, where the usual game takes 1."""
    placing_games: int = 0
    """The most games that it may still be dealt for its placing."""
    placing_margin: float = 0
    """It is placed once its interval is this narrow."""
    ordering_games: int = 0
    ordering_margin: float = 0
    """The same for its order among the others. This margin leaves out the error that the whole field shares."""


@dataclass
class _Aim:
    worth: Array
    """Of a game between each pair."""
    wanted: NDArray[np.int64]
    """How many more games each candidate should be dealt."""


class Scheduler:
    """Chooses tables, one after another, from one fit. Contenders are given by their index in `candidates`."""

    def __init__(self, fit: Fit, met: Array, candidates: Sequence[Candidate], sides: int) -> None:
        """`met` is how many games each pair has had."""
        self._candidates, self._sides, self._met = candidates, sides, met.copy()
        self._room = np.array([candidate.room for candidate in candidates])
        self._cost = np.array([candidate.cost for candidate in candidates])
        self._owners = np.array([candidate.owner for candidate in candidates])
        self._in_play = np.zeros(len(candidates))
        self._sponsored: Counter[str] = Counter()
        chances = win_chances(fit.ratings)
        self._information = chances * chances.T * pair_weight(sides) / ELO**2
        self._variances = np.diag(fit.covariance)
        self._aims = [self._placing(fit), self._ordering(fit)]

    def _placing(self, fit: Fit) -> _Aim:
        margins = np.array([candidate.placing_margin for candidate in self._candidates])
        allowed = np.array([candidate.placing_games for candidate in self._candidates])
        wanted = np.minimum(allowed, self._games_to_reach(margins, self._variances))
        weights = (wanted > 0) & (self._room > 0) & (self._owners != "")
        return _Aim(self._worth(fit.covariance, (weights if weights.any() else wanted > 0).astype(float)), wanted)

    def _ordering(self, fit: Fit) -> _Aim:
        """A doubt is how fast the chance of a pair being in the wrong order falls with their variance."""
        means = fit.covariance.mean(axis=0)
        in_field = fit.covariance - means[:, None] - means + means.mean()
        errors = np.sqrt(_variances_of_differences(fit.covariance))
        np.fill_diagonal(errors, np.inf)
        leads = np.abs(fit.ratings[:, None] - fit.ratings) / errors
        is_bot = self._owners != ""
        doubts = (np.exp(-(leads**2) / 2) * (leads < _SURE) / errors) @ is_bot * is_bot
        doubts[np.argsort(np.where(is_bot, -fit.ratings, np.inf))[:TOP_PLACES]] *= _TOP_WEIGHT
        margins = np.array([candidate.ordering_margin for candidate in self._candidates])
        allowed = np.array([candidate.ordering_games for candidate in self._candidates])
        wanted = np.minimum(allowed, self._games_to_reach(margins, np.diag(in_field))) * (doubts > 0)
        return _Aim(self._worth(in_field, doubts * (wanted > 0)), wanted)

    def _games_to_reach(self, margins: Array, variances: Array) -> NDArray[np.int64]:
        """The fewest games, all even, that would make each interval as narrow as its margin."""
        lacking = (Z95 / np.maximum(margins, 1e-3)) ** 2 - 1 / np.maximum(variances, 1e-9)
        per_game = (self._sides - 1) * pair_weight(self._sides) / (2 * ELO) ** 2
        return np.ceil(np.maximum(lacking, 0) / per_game).astype(np.int64)

    def _worth(self, covariance: Array, weights: Array) -> Array:
        """By how much a game of each pair reduces the weighted sum of the variances, for its cost."""
        rows = covariance[weights.nonzero()]
        reach = (rows.T * weights[weights.nonzero()]) @ rows
        reduction = self._information * _variances_of_differences(reach)
        reduction /= 1 + self._information * _variances_of_differences(covariance)
        worth: Array = (reduction + 1e-12) / np.maximum(self._cost[:, None], self._cost)
        return worth

    def note(self, table: Table) -> None:
        """Take account of a game that is in play."""
        seated = sorted(set(table.contenders))
        self._sponsored[table.sponsor] += 1
        self._in_play[seated] += 1
        self._met[np.ix_(seated, seated)] += 1 - np.eye(len(seated))
        for aim in self._aims:
            aim.wanted[seated] -= 1

    def next_table(self) -> Table | None:
        """The table to deal next, in no order of seats. None if no game is needed that can be played now."""
        for aim in self._aims:
            while (needy := (aim.wanted > 0) & (self._in_play < self._room)).any():
                first = self._most_deserving(aim, needy)
                if seated := self._fill(aim, first):
                    table = Table(tuple(seated), self._candidates[first].owner)
                    self.note(table)
                    return table
                aim.wanted[first] = 0
        return None

    def _most_deserving(self, aim: _Aim, needy: NDArray[np.bool_]) -> int:
        """Owners take turns: the one with the fewest games in play goes first, with the bot that gains most."""
        indexes = needy.nonzero()[0]
        shares = np.array([self._sponsored[owner] for owner in self._owners[indexes].tolist()])
        indexes = indexes[shares == shares.min()]
        return int(indexes[np.argmax(aim.worth[indexes].max(axis=1) * self._freshness()[indexes])])

    def _freshness(self) -> Array:
        """Games in play will already teach some of what the fit lacks, so another one is worth less."""
        freshness: Array = 1 / (1 + self._in_play * self._variances / (2 * ELO) ** 2) ** 2
        return freshness

    def _fill(self, aim: _Aim, first: int) -> list[int] | None:
        """The first and its best rivals. Quick house bots fill any sides that are left, more than one if need be."""
        met = self._met[first]
        worth = aim.worth[first] * self._freshness() * (1 - _VARIETY * met / (met.sum() + 10))
        is_house, is_free = self._owners == "", self._in_play < self._room
        is_free[first] = False
        has_several_owners = len(set(self._owners[(self._room > 0) & ~is_house])) > 1
        seated = [first]
        while len(seated) < self._sides:
            if has_several_owners:  # or one bot could throw its games to another of the same owner
                is_free &= is_house | (self._owners != self._owners[seated[-1]])
            choices = is_free if is_free.any() else is_house & (self._cost == 1) & (len(seated) > 1)
            if not choices.any():
                return None
            seated.append(int(np.argmax(np.where(choices, worth, -1))))
            is_free[seated[-1]] = False
        return seated


def _variances_of_differences(covariance: Array) -> Array:
    variances = np.diag(covariance)
    differences: Array = np.maximum(variances[:, None] + variances - 2 * covariance, 0)
    return differences
