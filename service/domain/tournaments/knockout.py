"""Single and double knockouts. A bracket is never stored: it is rebuilt by replaying the results."""

from collections import Counter, deque
from collections.abc import Generator, Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from service.domain.tournaments.model import Bracket, Match
from service.domain.tournaments.seating import Tables


class Pairing(Struct, frozen=True):
    """A table of a round. In a knockout, `bracket` and `position` are its place in the drawing of the bracket."""

    bracket: Bracket | None
    position: int
    entrants: tuple[str, ...]
    advancing: int = 1


Finishes = dict[tuple[Bracket | None, int], list[str]]
"""Each table's entrants from first to last, by bracket and position."""
Eliminations = dict[str, tuple[int, int]]
"""For each entrant that has gone out: the round in which it did, and its place at that table."""
Rounds = Generator[list[Pairing], Finishes, None]
"""Yields each round's pairings, and is sent how that round finished."""
Slots = list[str | None]
"""A bracket from top to bottom. Neighbours meet, and None gives its neighbour a bye."""


class Knockout:
    """Where a knockout stands after these matches. `field` is in seed order, and `lives` is 1 or 2."""

    def __init__(
        self,
        field: Sequence[str],
        tables: Tables,
        lives: int,
        advancing: int,
        matches: Iterable[Match],
        *,
        third_place: bool = False,
    ):
        self._third_place = third_place
        self._field, self._tables, self._lives, self._advancing = field, tables, lives, advancing
        self._losses: Counter[str] = Counter()
        self._round = 0
        self.out: Eliminations = {}
        rounds = self._bracket() if tables.largest == 2 else self._heats()
        self.next_round = next(rounds)
        """The first round that is not over; empty once there is a champion."""
        for self._round, group in groupby(matches, key=lambda match: match.round):
            played = list(group)
            if any(match.result is None for match in played):
                break
            try:
                self.next_round = rounds.send(
                    {(match.bracket, match.position): _finishing_order(match) for match in played}
                )
            except StopIteration:
                self.next_round = []

    def _lose(self, entrant: str, place: int) -> None:
        self._losses[entrant] += 1
        if self._losses[entrant] == self._lives:
            self.out[entrant] = (self._round, place)

    def _bracket(self) -> Rounds:
        """Tables of two: a fixed bracket, filled up to a power of two with byes for the best seeds."""
        winners: Slots = [
            self._field[seed] if seed < len(self._field) else None for seed in _bracket_order(len(self._field))
        ]
        losers: Slots = []
        dropping: deque[Slots] = deque()
        while len(winners) > 3 - self._lives or len(losers) + sum(map(len, dropping)) > 1:
            if dropping and not losers:
                losers = dropping.popleft()
            elif dropping and len(dropping[0]) == len(losers):
                losers = [slot for pair in zip(losers, dropping.popleft(), strict=True) for slot in pair]
            finishes = yield _pair_off("winners", winners) + _pair_off("losers", losers)
            if len(winners) > 1:
                winners, beaten = self._halve("winners", winners, finishes)
                if self._lives == 2:
                    # The beaten drop to the losers' bracket, reversed in every other round to put off rematches.
                    dropping.append(beaten[:: 1 if self._round % 2 else -1])
            if len(losers) > 1:
                losers, _ = self._halve("losers", losers, finishes)
        beaten_last = tuple(entrant for entrant in self._field if self.out.get(entrant) == (self._round, 2))
        if self._third_place and len(beaten_last) == 2:
            yield from self._final_and_third_place(beaten_last)
        else:
            yield from self._heats()

    def _final_and_third_place(self, semi_finalists: tuple[str, ...]) -> Rounds:
        """The last round. Its match for third place is in the losers' bracket, which a single knockout lacks."""
        finalists = tuple(entrant for entrant in self._field if entrant not in self.out)
        finishes = yield [Pairing("final", 1, finalists), Pairing("losers", 1, semi_finalists)]
        for place, entrant in enumerate([*finishes["final", 1], *finishes["losers", 1]], 1):
            if place > 1:
                self.out[entrant] = (self._round, place)

    def _halve(self, bracket: Bracket, slots: Slots, finishes: Finishes) -> tuple[Slots, Slots]:
        """The winners and the losers of a round of one bracket."""
        orders = [[*finishes.get((bracket, position), []), None, None] for position in range(1, len(slots) // 2 + 1)]
        for order in orders:
            if order[1]:
                self._lose(order[1], 2)
        return [order[0] for order in orders], [order[1] for order in orders]

    def _heats(self) -> Rounds:
        """Tables drawn afresh from the seeds in each round, until those who are left fit at one, the final."""
        byes: Counter[str] = Counter()
        while len(alive := [entrant for entrant in self._field if entrant not in self.out]) > 1:
            pairings = self._draw_heats(alive, byes)
            byes.update(pairing.entrants[0] for pairing in pairings if len(pairing.entrants) == 1)
            finishes = yield pairings
            for pairing in pairings:
                for place, entrant in enumerate(finishes[pairing.bracket, pairing.position], 1):
                    if place > pairing.advancing:
                        self._lose(entrant, place)
            left = len(self._field) - len(self.out)
            if 1 < left < self._tables.smallest:
                # Too few are left to make a table, so the best placed of those just beaten stay in.
                beaten = sorted((entrant for entrant in alive if entrant in self.out), key=self.out.__getitem__)
                for entrant in beaten[: self._tables.smallest - left]:
                    del self.out[entrant]
                    self._losses[entrant] -= 1

    def _draw_heats(self, alive: list[str], byes: Counter[str]) -> list[Pairing]:
        if len(alive) <= self._tables.largest:
            return [Pairing("final", 1, tuple(alive))]
        unbeaten = [entrant for entrant in alive if not self._losses[entrant]]
        beaten = [entrant for entrant in alive if self._losses[entrant]]
        by_bracket = self._snake("winners", unbeaten, byes) + self._snake("losers", beaten, byes)
        return by_bracket or self._snake("losers", alive, byes)

    def _snake(self, bracket: Bracket, pool: list[str], byes: Counter[str]) -> list[Pairing]:
        """Deal the seeds to the tables in snake order (1, 2, 3, 3, 2, 1). A pool too small to play waits."""
        if len(pool) < self._tables.smallest or len(pool) <= self._advancing:
            return []
        sizes = self._tables.sizes(len(pool))
        resting = sorted(pool, key=byes.__getitem__)[: len(pool) - sum(sizes)]
        seated: list[list[str]] = [[] for _ in sizes]
        for number, entrant in enumerate(entrant for entrant in pool if entrant not in resting):
            lap, table = divmod(number, len(sizes))
            seated[-1 - table if lap % 2 else table].append(entrant)
        return [
            Pairing(bracket, position, tuple(table), max(1, min(self._advancing, len(table) - 1)))
            for position, table in enumerate(seated + [[entrant] for entrant in resting], 1)
        ]


def _bracket_order(entrants: int) -> list[int]:
    """The seeds, counted from 0, in their order down a bracket in which the best two can meet only in the final."""
    order = [0]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def _pair_off(bracket: Bracket, slots: Slots) -> list[Pairing]:
    pairs = (tuple(filter(None, slots[top : top + 2])) for top in range(0, len(slots) - 1, 2))
    return [Pairing(bracket, position, pair) for position, pair in enumerate(pairs, 1) if pair]


def _finishing_order(match: Match) -> list[str]:
    assert match.result
    return [entrant for _, entrant in sorted(zip(match.result.ranks, match.entrants, strict=True))]
