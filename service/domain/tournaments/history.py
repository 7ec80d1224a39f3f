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
        for one, other in permutations(table, 2):
            self.met[one][other] += change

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
    """As many of these pairs as can be had with no node in two, at the least cost. Each is in rising order."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)


def reduce_repeats(tables: list[list[str]], history: History) -> None:
    """Swap entrants between tables while that makes repeat meetings fewer. Of equal swaps, the nearest table wins."""
    improved = True
    while improved:
        improved = False
        for here, table in enumerate(tables):
            for place in range(len(table)):
                improved |= _best_swap(tables, here, place, history)


def _best_swap(tables: list[list[str]], here: int, place: int, history: History) -> bool:
    table, met = tables[here], history.met
    mover = table[place]
    mine = met[mover].__getitem__
    stayers = [met[entrant] for entrant in table if entrant != mover]
    repeats = sum(map(mine, table))
    if not repeats:
        return False
    best, swap = 0, None
    for there in sorted(range(len(tables)), key=lambda number: abs(number - here))[1:]:
        other = tables[there]
        saved = repeats - sum(map(mine, other))
        for seat, rival in enumerate(other):
            gain = saved + mine(rival) + sum(map(met[rival].__getitem__, other)) - sum([row[rival] for row in stayers])
            if gain > best:
                best, swap = gain, (other, seat)
        if best >= repeats:
            break
    if swap:
        other, seat = swap
        table[place], other[seat] = other[seat], mover
    return swap is not None
