"""Schedules in which everybody meets everybody."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil, gcd

from gamenight.kit.chance import Chance, seed_from
from service.domain.tournaments.history import History, cheapest_matching, reduce_repeats
from service.domain.tournaments.model import Round
from service.domain.tournaments.seating import Tables

SEARCH_EFFORT = 60_000
"""A field of n at bigger tables gets this many tries at a schedule, divided by n cubed."""
MOST_TRIES = 16
SEATS_AT_A_TIME = 1000
"""A set number of rounds is searched for a stretch at a time, of about this many seats, so that no step takes long."""


def schedule(field: Sequence[str], tables: Tables, rounds: int | None, played: Round) -> list[Round]:
    """The rounds that follow the tables already `played`. Of a set number of `rounds` it may give only the first few.

    With no number of `rounds` they go on until everybody has met everybody and had as many byes.
    """
    if tables.largest == 2 and not played:
        return circle(field, rounds)
    history = History(played)
    if tables.largest == 2 and rounds is None:
        return _catch_up(field, history)
    stretch = rounds and min(rounds, ceil(SEATS_AT_A_TIME / len(field)))
    attempts = range(1 if tables.largest == 2 else min(MOST_TRIES, 1 + SEARCH_EFFORT // len(field) ** 3))
    plan = []
    for draft in min((_draft(field, tables, stretch, played, attempt) for attempt in attempts), key=_unevenness):
        plan.append(history.seated(draft))
        history.add(plan[-1])
    return plan


def circle(field: Sequence[str], rounds: int | None = None) -> list[Round]:
    """The circle method: one entrant, the pivot, stays put while the others move round by a place in each round.

    Further rounds go round again with the seats changed over.
    """
    turning = len(field) - 1 + len(field) % 2
    plan = []
    for number in range(turning if rounds is None else rounds):
        lap, step = divmod(number, turning)
        # The pivot is the last entrant of an even field; in an odd one, whoever would meet the pivot has the bye.
        against_pivot = (field[step], *field[turning:])
        tables = [against_pivot[:: -1 if step % 2 else 1]]
        for gap in range(1, turning // 2 + 1):
            tables.append((field[(step + gap) % turning], field[(step - gap) % turning])[:: -1 if gap % 2 else 1])
        plan.append(sorted((table[:: -1 if lap % 2 else 1] for table in tables), key=len, reverse=True))
    return plan


def _catch_up(field: Sequence[str], history: History) -> list[Round]:
    """Rounds for the pairs that have yet to meet after a late entry. If one has had a bye, each gets one."""
    bye = len(field)
    owed = {pair for pair in combinations(range(bye), 2) if not history.met[field[pair[0]]][field[pair[1]]]}
    if any(history.byes.values()):
        owed |= {(number, bye) for number, entrant in enumerate(field) if not history.byes[entrant]}
    plan = []
    while owed:
        left = Counter(number for pair in owed for number in pair)
        pairs = cheapest_matching(bye + 1, {pair: -left[pair[0]] - left[pair[1]] for pair in sorted(owed)})
        owed.difference_update(pairs)
        plan.append(history.seated([field[number] for number in pair if number != bye] for pair in pairs))
        history.add(plan[-1])
    return plan


def _draft(field: Sequence[str], tables: Tables, rounds: int | None, played: Round, attempt: int) -> list[Round]:
    """One try at a schedule, a round at a time."""
    history, rng = History(played), Chance(seed_from("round robin", attempt))
    sizes = tables.sizes(len(field))
    resting = len(field) - sum(sizes)
    opening = _lattice(field, sizes) if attempt == 0 and not played else []
    greedy = rounds is None and attempt % 2 == 0
    draft: list[list[list[str]]] = []
    while not _complete(field, history, resting) if rounds is None else len(draft) < rounds:
        if len(draft) < len(opening):
            seated = opening[len(draft)]
        else:
            queue = sorted(rng.shuffled(field), key=lambda entrant: history.byes[entrant])
            seated = _fill(queue[resting:], sizes, history, greedy) + [[entrant] for entrant in queue[:resting]]
        history.add(seated)
        draft.append(seated)
    _polish(draft, len(sizes), history)
    return [[tuple(table) for table in seated] for seated in draft]


def _lattice(field: Sequence[str], sizes: Sequence[int]) -> list[list[list[str]]]:
    """Rounds with no repeat meeting, as many as there are tables, if that number is prime and every table is full.

    The field is laid out in a grid with a column for each table, and row r slides r places in each round.
    """
    count, size = len(sizes), sizes[0]
    if count * size != len(field) or count < size or any(count % factor == 0 for factor in range(2, count)):
        return []
    return [
        [[field[row * count + (table + row * step) % count] for row in range(size)] for table in range(count)]
        for step in range(count)
    ]


def _fill(entrants: Sequence[str], sizes: Sequence[int], history: History, greedy: bool) -> list[list[str]]:
    """Begin each table with whoever has most rivals yet to meet, and add those who have met that table least."""
    met = history.met
    waiting = sorted(entrants, key=lambda entrant: sum(map(bool, met[entrant].values())))
    seated = []
    for size in sizes:
        table = [waiting.pop(0)]
        while len(table) < size:
            table.append(min(waiting, key=lambda entrant: sum(map(met[entrant].__getitem__, table))))
            waiting.remove(table[-1])
        seated.append(table)
    swapped = [list(table) for table in seated]
    reduce_repeats(swapped, history)
    # Keep the swaps only if some pair still meets for the first time, or the schedule might never end. A greedy
    # attempt keeps them only if no first meeting is lost.
    possible = _first_meetings(seated, history)
    return swapped if _first_meetings(swapped, history) >= (possible if greedy else min(1, possible)) else seated


def _first_meetings(tables: list[list[str]], history: History) -> int:
    return sum(not history.met[one][other] for table in tables for one, other in combinations(table, 2))


def _polish(draft: list[list[list[str]]], tables: int, history: History) -> None:
    """Seat each round again in the light of all the others, unless that would leave more pairs who never meet."""
    for seated in draft:
        for table in seated:
            history.count_meetings(table, -1)
        swapped = [list(table) for table in seated[:tables]]
        reduce_repeats(swapped, history)
        if _first_meetings(swapped, history) >= _first_meetings(seated, history):
            seated[:tables] = swapped
        for table in seated:
            history.count_meetings(table, 1)


def _complete(field: Sequence[str], history: History, resting: int) -> bool:
    """Whether everybody has met everybody, and had as many byes."""
    byes = [history.byes[entrant] for entrant in field]
    # After a late entry the byes already given may be such that no number of further rounds would level them.
    can_level = resting and sum(byes) % gcd(resting, len(field)) == 0
    if can_level and min(byes) < max(byes):
        return False
    return all(history.met[one][other] for one, other in combinations(field, 2))


def _unevenness(draft: list[Round]) -> tuple[int, int, int]:
    """What makes one draft worse than another: the most meetings of a pair, its length, and then their spread."""
    meetings = Counter(pair for tables in draft for table in tables for pair in combinations(sorted(table), 2))
    return max(meetings.values(), default=0), len(draft), sum(count * count for count in meetings.values())
