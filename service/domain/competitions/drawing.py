"""Drawing a stage: who qualifies, in which order they are seeded, and how they are dealt into groups or a bracket."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations, groupby
from math import inf
from typing import TypeVar

from msgspec import Struct

from gamenight.kit.chance import Chance
from service.domain.competitions.model import Placing
from service.domain.competitions.ranking import merit
from service.domain.tournaments.knockout import Knockout
from service.domain.tournaments.seating import Tables

T = TypeVar("T")

RESTARTS = 40
SMALL_FIELD = 64

Meeting = Callable[[int, int], int]
"""The first round in which two seeds, counted from 0, can meet."""

PlayOff = Mapping[str, int]
"""The rank of each entrant in a play-off that has ended."""


class Cut(Struct, frozen=True):
    """Who goes through from one part."""

    through: list[Placing]
    """Best first."""
    level: list[str]
    """Those whom only their seeds part, if some of them are through and some are not."""
    passed_over: list[str]
    """Those who would be through if they could play."""


def by_part(placings: Iterable[Placing]) -> list[list[Placing]]:
    parts = defaultdict(list)
    for placing in placings:
        parts[placing.part].append(placing)
    return list(parts.values())


def cut(placings: Sequence[Placing], top: int, eligible: Collection[str], play_offs: Sequence[PlayOff] = ()) -> Cut:
    """The best `top` of one part who can still play. Those who are level go by their play-off, and then by seed."""
    order = sorted(placings, key=lambda placing: (placing.rank, placing.seed))
    able = [placing for placing in order if placing.entrant in eligible and not placing.withdrew]
    passed_over = [placing.entrant for placing in order[:top] if placing not in able]
    if len(able) <= top or able[top - 1].rank != able[top].rank:
        return Cut(able[:top], [], passed_over)
    rank = able[top].rank
    level = [placing for placing in able if placing.rank == rank]
    play_off = next((one for one in play_offs if all(placing.entrant in one for placing in level)), None)
    if play_off is None:
        return Cut(able[:top], [placing.entrant for placing in level], passed_over)
    level.sort(key=lambda placing: play_off[placing.entrant])
    return Cut([*(placing for placing in able if placing.rank < rank), *level][:top], [], passed_over)


class Seeded(Struct, frozen=True):
    """An entrant in a stage's field."""

    entrant: str
    origin: str | None = None
    """The part that it comes from."""
    tier: float = inf
    """Its position among those who come from that part: 0 for all the winners, 1 for the runners-up."""


def seeded(parts: Iterable[Sequence[Placing]]) -> list[Seeded]:
    """All the winners, then all the runners-up, and so on. Each of `parts` is best first."""
    ranked = [(tier, placing) for part in parts for tier, placing in enumerate(part)]
    ranked.sort(key=lambda item: (item[0], merit(item[1]), item[1].seed))
    field: dict[str, Seeded] = {}
    for tier, placing in ranked:
        field.setdefault(placing.entrant, Seeded(placing.entrant, placing.part, tier))
    return list(field.values())


def deal_groups(field: Sequence[T], count: int) -> list[list[T]]:
    """Deal the seeds in snake order (1, 2, 3, 3, 2, 1), which makes the groups as equal in strength as can be."""
    groups: list[list[T]] = [[] for _ in range(count)]
    for number, entrant in enumerate(field):
        lap, group = divmod(number, count)
        groups[-1 - group if lap % 2 else group].append(entrant)
    return groups


def group_count(wanted: int, entrants: int, tables: Tables) -> int:
    """As many groups as are wanted, unless that would leave one too small to fill a table."""
    return max(1, min(wanted, entrants // tables.smallest))


def group_name(number: int) -> str:
    """A, B and so on to Z, then AA, AB. `number` counts from 0."""
    before, letter = divmod(number, 26)
    return (group_name(before - 1) if before else "") + chr(ord("A") + letter)


def bracket_meeting(entrants: int, tables: Tables, advancing: int) -> Meeting:
    """For a knockout. At tables of more than two, only the first round is known ahead."""
    first_round = Knockout([str(seed) for seed in range(entrants)], tables, 1, advancing, []).next_round
    table = {int(seed): pairing.position - 1 for pairing in first_round for seed in pairing.entrants}
    if tables.largest == 2:
        return lambda one, other: 1 + (table[one] ^ table[other]).bit_length()
    return lambda one, other: 1 if table[one] == table[other] else 2


def keep_rivals_apart(field: Sequence[Seeded], meeting: Meeting) -> list[Seeded]:
    """The field in a seed order in which those from one part meet as late as possible.

    Only entrants of one tier change places, and the winners keep theirs. One meeting in an earlier round counts for
    more than any number in later ones. With three or more from each part, swapping can get stuck short of the best
    draw, so a small field is also tried from shuffled starts. They are the same each time.
    """
    size = len(field)
    weights = [size ** (2 * later) for later in range(size.bit_length() + 2, -1, -1)]
    by_tier = groupby(range(size), lambda seed: field[seed].tier)
    tiers = [list(seeds) for tier, seeds in by_tier if 0 < tier < inf]
    starts, chance = [list(field)], Chance(bytes(32))
    for _ in range(RESTARTS if len(tiers) > 1 and size <= SMALL_FIELD else 0):
        starts.append(start := list(field))
        for seeds in tiers:
            start[seeds[0] : seeds[-1] + 1] = chance.shuffled([field[seed] for seed in seeds])
    draws = [_swap_while_it_helps(start, tiers, lambda one, other: weights[meeting(one, other)]) for start in starts]
    return min(draws, key=lambda draw: draw[0])[1]


def _swap_while_it_helps(
    order: list[Seeded], tiers: Sequence[Sequence[int]], penalty: Callable[[int, int], int]
) -> tuple[int, list[Seeded]]:
    """The order after swaps within tiers, and before it the sum of the `penalty` of each two rivals' seeds."""
    seeds_from: defaultdict[str | None, set[int]] = defaultdict(set)
    for seed, one in enumerate(order):
        seeds_from[one.origin].add(seed)

    def cost(holder: int, seed: int) -> int:
        """Of the meetings with its rivals, if the holder of one seed had another."""
        return sum(penalty(seed, rival) for rival in seeds_from[order[holder].origin] if rival != holder)

    # Near neighbours are tried first, so that seeds move no further than they must.
    swaps = [pair for seeds in tiers for pair in sorted(combinations(seeds, 2), key=lambda pair: pair[1] - pair[0])]
    improved = True
    while improved:
        improved = False
        for a, b in swaps:
            if cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b):
                seeds_from[order[a].origin] ^= {a, b}
                seeds_from[order[b].origin] ^= {a, b}
                order[a], order[b], improved = order[b], order[a], True
    return sum(cost(seed, seed) for seed in range(len(order))), order
