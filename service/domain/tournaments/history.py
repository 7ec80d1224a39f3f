"""What pairing needs to know of earlier rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

import rustworkx

from service.domain.tournaments.model import Round


class History:
    """Counts of meetings, byes and seats over some tables."""

    def __init__(self, tables: Iterable[Sequence[str]] = ()) -> None:
        self.met: defaultdict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
        self.byes: Counter[str] = Counter()
        self.rounds: Counter[str] = Counter()
        self.seats: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.last_seat: dict[str, int] = {}
        self.add(tables)

    def add(self, tables: Iterable[Sequence[str]]) -> None:
        for table in tables:
            self.count_meetings(table, 1)
            self.rounds.update(table)
            if len(table) == 1:
                self.byes[table[0]] += 1
                continue
            for seat, entrant in enumerate(table):
                self.seats[entrant][seat] += 1
                self.last_seat[entrant] = seat

    def count_meetings(self, table: Sequence[str], change: int) -> None:
        for one in table:
            met = self.met[one]
            for other in table:
                if other != one:
                    met[other] += change

    def lead(self, entrant: str) -> int:
        """How many more times this entrant has had the first seat than the second."""
        return self.seats[entrant][0] - self.seats[entrant][1]

    def seated(self, tables: Iterable[Sequence[str]]) -> Round:
        """Each table in the order that gives its entrants the seats that they have had least, and least lately."""
        return [self._seat(table) for table in tables]

    def _seat(self, table: Sequence[str]) -> tuple[str, ...]:
        size = len(table)

        def cost(entrant: str, seat: int) -> int:
            return (size + 1) * self.seats[entrant][seat] + (self.last_seat.get(entrant) == seat)

        if size <= 2:
            return min(permutations(table), key=lambda order: sum(map(cost, order, range(size))))
        costs = {(who, size + seat): cost(table[who], seat) for who in range(size) for seat in range(size)}
        return tuple(table[who] for who, _ in sorted(cheapest_matching(2 * size, costs), key=lambda pair: pair[1]))


def cheapest_matching(nodes: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """The largest matching among these pairs of nodes, at the least total cost. Each pair has its lower node first."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)


def reduce_repeats(tables: list[list[str]], history: History) -> None:
    """Swap entrants between tables while that makes repeat meetings fewer. Of equal swaps, the nearest table wins."""
    swapper = _Swapper(tables, history)
    improved = True
    while improved:
        improved = False
        for here, table in enumerate(tables):
            for place in range(len(table)):
                improved |= swapper.make_best_swap(here, place)


class _Swapper:
    """Keeps count of how often anybody has met those at each table, so that judging a swap takes four look-ups."""

    def __init__(self, tables: list[list[str]], history: History) -> None:
        self._tables, self._met = tables, history.met
        self._met_table: list[defaultdict[str, int]] = [defaultdict(int) for _ in tables]
        for number, table in enumerate(tables):
            for entrant in table:
                self._count(number, entrant, 1)

    def _count(self, table: int, entrant: str, change: int) -> None:
        met_table = self._met_table[table]
        for rival, meetings in self._met[entrant].items():
            met_table[rival] += change * meetings

    def make_best_swap(self, here: int, place: int) -> bool:
        """Swap the entrant at this place with whoever saves the most repeat meetings. False if nobody saves any."""
        tables, mover = self._tables, self._tables[here][place]
        met_mover, met_here = self._met[mover], self._met_table[here]
        if not (repeats := met_here[mover]):
            return False
        best, swap = 0, None
        for there in sorted(range(len(tables)), key=lambda number: abs(number - here))[1:]:
            met_there = self._met_table[there]
            saved = repeats - met_there.get(mover, 0)
            for seat, rival in enumerate(tables[there]):
                # The two do not meet after the swap, so their own meetings are taken out of both tables' counts.
                gain = saved + met_there[rival] - met_here.get(rival, 0) + 2 * met_mover.get(rival, 0)
                if gain > best:
                    best, swap = gain, (there, seat, rival)
            if best >= repeats:
                break
        if swap is None:
            return False
        there, seat, rival = swap
        tables[here][place], tables[there][seat] = rival, mover
        for table, leaving, coming in ((here, mover, rival), (there, rival, mover)):
            self._count(table, leaving, -1)
            self._count(table, coming, 1)
        return True
