"""Swiss pairing: entrants with similar scores meet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby

from gamenight.kit.chance import Chance, seed_from
from service.domain.tournaments.history import History, cheapest_matching, reduce_repeats
from service.domain.tournaments.model import Round
from service.domain.tournaments.seating import Tables, cut

# The cost of each thing that a pairing should avoid. Each outweighs any amount of those below it.
SECOND_BYE = 1 << 100
REMATCH = 1 << 84
THIRD_SAME_SEAT = 1 << 72
SCORE_GAP = 1 << 36
SAME_SEAT = 1 << 24

SCORE_STEPS = 1000
"""Points are scaled to whole numbers from 0 to this, since the matching needs whole costs."""
NEIGHBOURS = 24
"""A big field is first tried with only the rivals this near to an entrant, or to its ideal rival, in the ranking."""
ALTERNATIVES = 6
"""How many other pairings are tried when the best one would force a rematch later."""
MAX_BACKTRACKS = 30

Pair = tuple[int, int]


def most_rounds(entrants: int) -> int:
    """How many rounds a field can play at tables of two, with no rematch and no second bye."""
    return entrants - 1 + entrants % 2


def may_force_rematch(entrants: int, rounds: int) -> bool:
    """Whether the pairing of early rounds could force a rematch later.

    By Dirac's theorem, a round with no rematch exists as long as everybody has yet to meet half the field.
    """
    return rounds > (entrants + 1) // 2


def group(ranking: Sequence[str], tables: Tables, history: History) -> Round:
    """A round at tables of three or more.

    Tables are filled down the ranking, and then entrants are swapped to avoid repeat meetings. In the first round the
    seeds are dealt out instead, so that the best do not meet at once.
    """
    sizes = tables.sizes(len(ranking))
    queue = sorted(ranking, key=lambda entrant: (-history.byes[entrant], history.rounds[entrant]))[::-1]
    resting = queue[: len(ranking) - sum(sizes)]
    playing = [entrant for entrant in ranking if entrant not in resting]
    seated = cut(playing, sizes) if history.rounds else [playing[table :: len(sizes)] for table in range(len(sizes))]
    reduce_repeats(seated, history)
    return history.seated(seated) + [(entrant,) for entrant in resting]


def pair(
    ranking: Sequence[str], points: Mapping[str, float], history: History, ahead: int, reserve: Sequence[Round]
) -> tuple[Round, list[Round]]:
    """A round at tables of two, and `ahead` further rounds that could follow it with no rematch, if any were found.

    `reserve` holds the further rounds that the last call found. If no good pairing can be completed with no rematch,
    the best round of the reserve is played instead.
    """
    field = _Field(ranking, points, history)
    best = field.best_pairs()
    if ahead:
        for pairs in field.alternatives(best):
            if (rest := field.completion(pairs, ahead)) is not None:
                return field.seated(pairs), [field.named(later) for later in rest]
        if reserve:
            fallback, *others = sorted((field.numbered(tables) for tables in reserve), key=field.total_cost)
            return field.seated(fallback), [field.named(later) for later in others]
    return field.seated(best), []


class _Field:
    """Entrants by their place in the ranking. In an odd field one more number stands for the bye."""

    def __init__(self, ranking: Sequence[str], points: Mapping[str, float], history: History) -> None:
        self.ranking, self.history = ranking, history
        self.bye = len(ranking)
        self.size = len(ranking) + len(ranking) % 2
        scores = [points[entrant] for entrant in ranking]
        low, span = min(scores), max(scores) - min(scores) or 1
        self.scores = [round((score - low) / span * SCORE_STEPS) for score in scores]
        self.leads = [history.lead(entrant) for entrant in ranking]
        self.fewest_byes = min(history.byes[entrant] for entrant in ranking)
        self.most_rounds = max(history.rounds[entrant] for entrant in ranking)
        # Within a score group the top half meets the bottom half, in order.
        groups = [len(list(equals)) for _, equals in groupby(self.scores)]
        self.stride = [size // 2 for size in groups for _ in range(size)]

    def cost(self, high: int, low: int) -> int:
        """The cost of pairing these two, of whom `high` is the better placed."""
        history, entrant = self.history, self.ranking[high]
        if low == self.bye:
            # Whoever has missed rounds gets the bye last. Otherwise staying away would earn a free point.
            missed = history.rounds[entrant] < self.most_rounds
            gap = self.scores[high] + (2 * SCORE_STEPS if missed else 0)
            return SECOND_BYE * (history.byes[entrant] - self.fewest_byes) + SCORE_GAP * gap**2 + (low - high) ** 2
        gap = self.scores[high] - self.scores[low]
        cost = REMATCH * history.met[entrant].get(self.ranking[low], 0) + SCORE_GAP * gap**2
        if (clash := self.leads[high] * self.leads[low]) > 0:
            cost += THIRD_SAME_SEAT if min(abs(self.leads[high]), abs(self.leads[low])) > 1 else SAME_SEAT * clash
        return cost + (low - high if gap else abs(low - high - self.stride[high]))

    def total_cost(self, pairs: Iterable[Pair]) -> int:
        return sum(self.cost(*pair) for pair in pairs)

    def best_pairs(self) -> list[Pair]:
        if self.size > 4 * NEIGHBOURS:
            pairs = self._match(self._likely_pairs())
            if 2 * len(pairs) == self.size and self.total_cost(pairs) < THIRD_SAME_SEAT:
                return pairs
        return self._match(combinations(range(self.size), 2))

    def _likely_pairs(self) -> Iterator[Pair]:
        for high in range(self.bye):
            ideal = high + self.stride[high]
            near = {*range(high + 1, high + NEIGHBOURS), *range(ideal - NEIGHBOURS, ideal + NEIGHBOURS), self.bye}
            yield from ((high, low) for low in sorted(near) if high < low < self.size)

    def _match(self, pairs: Iterable[Pair]) -> list[Pair]:
        return cheapest_matching(self.size, {pair: self.cost(*pair) for pair in pairs})

    def _unplayed_pairs(self) -> list[Pair]:
        return [pair for pair in combinations(range(self.size), 2) if self.cost(*pair) < REMATCH]

    def alternatives(self, best: list[Pair]) -> Iterator[list[Pair]]:
        """The best pairing, then the best without each of its lowest tables, so long as they hold no rematch."""
        if self.total_cost(best) >= REMATCH:
            return
        yield best
        for unwanted in best[::-1][:ALTERNATIVES]:
            pairs = self._match(pair for pair in self._unplayed_pairs() if pair != unwanted)
            if 2 * len(pairs) == self.size:
                yield pairs

    def completion(self, pairs: list[Pair], rounds: int) -> list[list[Pair]] | None:
        """Rounds with no rematch to follow `pairs`, drawn at random. At a dead end the last few are drawn again."""
        unplayed, rng = set(self._unplayed_pairs()).difference(pairs), Chance(seed_from("swiss"))
        found: list[list[Pair]] = []
        backtracks = 0
        while len(found) < rounds:
            salt = rng.between(1, 1 << 30)
            drawn = cheapest_matching(self.size, {pair: hash((salt, *pair)) % 64 for pair in sorted(unplayed)})
            if 2 * len(drawn) == self.size:
                found.append(drawn)
                unplayed.difference_update(drawn)
                continue
            backtracks += 1
            if not found or backtracks > MAX_BACKTRACKS:
                return None
            for _ in range(min(len(found), 1 + backtracks // 4)):
                unplayed.update(found.pop())
        return found

    def named(self, pairs: Iterable[Pair]) -> Round:
        return [tuple(self.ranking[number] for number in pair if number != self.bye) for pair in pairs]

    def numbered(self, tables: Round) -> list[Pair]:
        places = (sorted([*map(self.ranking.index, table), self.bye]) for table in tables)
        return sorted((high, low) for high, low, *_ in places)

    def seated(self, pairs: Iterable[Pair]) -> Round:
        """Where the two have had the same seats, the better placed sits first at every other table."""
        tables = sorted(self.named(pairs), key=len, reverse=True)
        return self.history.seated(table[:: -1 if number % 2 else 1] for number, table in enumerate(tables))
