"""Single and double knockouts. A bracket is never stored: it is played again from the results."""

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
Rounds = Generator[list[Pairing], Finishes, None]
Slots = list[str | None]


class Knockout:
    """Where a knockout stands after these matches. `field` is in seed order, and `lives` is 1 or 2."""

    def __init__(self, field: Sequence[str], tables: Tables, lives: int, advancing: int, matches: Iterable[Match]):
        self._field, self._tables, self._lives, self._advancing = field, tables, lives, advancing
        self._losses: Counter[str] = Counter()
        self._round = 0
        self.out: dict[str, tuple[int, int]] = {}
        """The round in which each entrant went out, and its place at that table."""
        rounds = self._bracket() if tables.largest == 2 else self._heats()
        self.next_round = next(rounds)
        """The first round that is not over; empty once there is a champion."""
        for self._round, group in groupby(matches, key=lambda match: match.round):
            played = list(group)
            if any(match.result is None for match in played):
                break
            try:
                self.next_round = rounds.send({(match.bracket, match.position): _finish(match) for match in played})
            except StopIteration:
                self.next_round = []

    def _lose(self, entrant: str, place: int) -> None:
        self._losses[entrant] += 1
        if self._losses[entrant] == self._lives:
            self.out[entrant] = (self._round, place)

    def _bracket(self) -> Rounds:
        """Tables of two: a fixed bracket, filled up to a power of two with byes for the best seeds."""
        winners: Slots = [self._field[seed] if seed < len(self._field) else None for seed in _draw(len(self._field))]
        losers: Slots = []
        dropping: deque[Slots] = deque()
        while len(winners) > 3 - self._lives or len(losers) + sum(map(len, dropping)) > 1:
            if dropping and not losers:
                losers = dropping.popleft()
            elif dropping and len(dropping[0]) == len(losers):
                losers = [slot for pair in zip(losers, dropping.popleft(), strict=True) for slot in pair]
            finishes = yield _ties("winners", winners) + _ties("losers", losers)
            if len(winners) > 1:
                winners, beaten = self._halve("winners", winners, finishes)
                if self._lives == 2:
                    # Every other batch drops in upside down, which keeps those who have just met apart.
                    dropping.append(beaten[:: 1 if self._round % 2 else -1])
            if len(losers) > 1:
                losers, _ = self._halve("losers", losers, finishes)
        yield from self._heats()

    def _halve(self, bracket: Bracket, slots: Slots, finishes: Finishes) -> tuple[Slots, Slots]:
        orders = [[*finishes.get((bracket, position), []), None, None] for position in range(1, len(slots) // 2 + 1)]
        for order in orders:
            if order[1]:
                self._lose(order[1], 2)
        return [order[0] for order in orders], [order[1] for order in orders]

    def _heats(self) -> Rounds:
        """Tables drawn afresh from the seeds in each round, until those who are left fit at one, the final."""
        byes: Counter[str] = Counter()
        while len(alive := [entrant for entrant in self._field if entrant not in self.out]) > 1:
            ties = self._draw_heats(alive, byes)
            byes.update(tie.entrants[0] for tie in ties if len(tie.entrants) == 1)
            finishes = yield ties
            for tie in ties:
                for place, entrant in enumerate(finishes[tie.bracket, tie.position], 1):
                    if place > tie.advancing:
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
        apart = self._snake("winners", unbeaten, byes) + self._snake("losers", beaten, byes)
        return apart or self._snake("losers", alive, byes)

    def _snake(self, bracket: Bracket, pool: list[str], byes: Counter[str]) -> list[Pairing]:
        """Deal the seeds to the tables there and back again. A pool too small to play waits."""
        if len(pool) < self._tables.smallest or len(pool) <= self._advancing:
            return []
        sizes = self._tables.sizes(len(pool))
        resting = sorted(pool, key=byes.__getitem__)[: len(pool) - sum(sizes)]
        seated: list[list[str]] = [[] for _ in sizes]
        for number, entrant in enumerate(entrant for entrant in pool if entrant not in resting):
            lap, table = divmod(number, len(sizes))
            seated[~table if lap % 2 else table].append(entrant)
        return [
            Pairing(bracket, position, tuple(table), max(1, min(self._advancing, len(table) - 1)))
            for position, table in enumerate(seated + [[entrant] for entrant in resting], 1)
        ]


def _draw(entrants: int) -> list[int]:
    """Seeds, from 0, down a bracket in which the best two can meet only in the final."""
    order = [0]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def _ties(bracket: Bracket, slots: Slots) -> list[Pairing]:
    pairs = (tuple(filter(None, slots[top : top + 2])) for top in range(0, len(slots) - 1, 2))
    return [Pairing(bracket, position, pair) for position, pair in enumerate(pairs, 1) if pair]


def _finish(match: Match) -> list[str]:
    assert match.result
    return [entrant for _, entrant in sorted(zip(match.result.ranks, match.entrants, strict=True))]
