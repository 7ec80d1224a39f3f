"""Who plays next: the games that teach most.

There are three aims, and an earlier one goes first:

1. Place new versions among the others.
2. Place them against the anchor. This is what is left of their intervals: the error that the whole field shares.
3. Settle who stands above whom.

A game's worth to an aim is how much it is expected to reduce the variances that matter to it, for the CPU it takes.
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
_LEAST_DOUBT = 0.1
"""A version whose order is sure must still be placed, so it counts as this share of the mean doubt."""
_TINY = 1e-9
"""Keeps a weight or a variance above zero."""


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
    wanted: Array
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
        self._aims = self._make_aims(fit)

    def _make_aims(self, fit: Fit) -> list[_Aim]:
        is_bot, is_here = self._owners != "", self._room > 0
        is_in_field = is_bot | (self._variances == 0)  # the bots and the anchor
        known = (self._met * self._information).sum(axis=1) + _TINY
        in_field = _relative_to_field(fit.covariance, known * is_in_field)
        pair_doubts = _doubts(fit, is_bot)
        doubts = pair_doubts.sum(axis=1)
        placing = np.array([(one.placing_margin, one.placing_games) for one in self._candidates]).T
        ordering = np.array([(one.ordering_margin, one.ordering_games) for one in self._candidates]).T
        aims = []
        for covariance, weights in ((in_field, doubts + _LEAST_DOUBT * doubts.mean()), (fit.covariance, is_bot)):
            wanted = self._games_wanted(covariance, *placing) * is_here
            if (needy := wanted > 0).any():
                rows = covariance[needy]
                aims.append(self._aim(covariance, (rows.T * (weights[needy] + _TINY)) @ rows, wanted))
        wanted = self._games_wanted(in_field, *ordering) * is_here * (doubts > 0)
        if (needy := wanted > 0).any():
            pair_doubts *= needy[:, None] | needy
            differences = np.diag(pair_doubts.sum(axis=1)) - pair_doubts
            aims.append(self._aim(in_field, in_field @ differences @ in_field, wanted))
        return aims

    def _games_wanted(self, covariance: Array, margins: Array, allowed: Array) -> Array:
        """The fewest games, all even, that would make each interval as narrow as its margin, up to those allowed."""
        lacking = (Z95 / np.maximum(margins, 0.1)) ** 2 - 1 / np.maximum(np.diag(covariance), _TINY)
        per_game = (self._sides - 1) * pair_weight(self._sides) / (2 * ELO) ** 2
        games: Array = np.minimum(allowed, np.ceil(np.maximum(lacking, 0) / per_game))
        return games

    def _aim(self, covariance: Array, leverage: Array, wanted: Array) -> _Aim:
        """The aim of reducing a weighted sum of variances, trace(W C). `leverage` is C W C for the covariance C.

        What one game takes off that sum follows from the Sherman-Morrison formula.
        """
        reduction = self._information * _variances_of_differences(leverage)
        reduction /= 1 + self._information * _variances_of_differences(covariance)
        return _Aim(reduction / np.maximum(self._cost[:, None], self._cost), wanted)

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
        return int(indexes[_first_best(aim.worth[indexes].max(axis=1) * self._freshness()[indexes])])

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
            seated.append(_first_best(np.where(choices, worth, -1)))
            is_free[seated[-1]] = False
        return seated


def _first_best(values: Array) -> int:
    """The index of the greatest. Among equals it is the first, whatever rounding errors this processor has made."""
    return int(np.argmax(np.isclose(values, values.max(), rtol=1e-6, atol=0)))


def _relative_to_field(covariance: Array, weights: Array) -> Array:
    """The covariance of the ratings' distances from their weighted mean.

    Well-known ratings must weigh most. Otherwise a bot would be dealt useless games to pin down a far-off rival.
    """
    shares = weights / weights.sum()
    with_mean = covariance @ shares
    in_field: Array = covariance - with_mean[:, None] - with_mean + with_mean @ shares
    return in_field


def _doubts(fit: Fit, is_bot: NDArray[np.bool_]) -> Array:
    """For each pair of bots, how much the chance of their being in the wrong order falls with their variance."""
    errors = np.sqrt(_variances_of_differences(fit.covariance))
    np.fill_diagonal(errors, np.inf)
    leads = np.abs(fit.ratings[:, None] - fit.ratings) / errors
    weights = is_bot.astype(float)
    order = np.argsort(np.where(is_bot, -fit.ratings.round(3), np.inf), kind="stable")
    weights[order[:TOP_PLACES]] *= _TOP_WEIGHT
    doubts: Array = np.exp(-(leads**2) / 2) * (leads < _SURE) / errors * np.outer(weights, weights)
    return doubts


def _variances_of_differences(covariance: Array) -> Array:
    variances = np.diag(covariance)
    differences: Array = np.maximum(variances[:, None] + variances - 2 * covariance, 0)
    return differences
