"""The marks. All are in whole tenths of a point."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import prod
from operator import add

from gamenight.games.figure_skating.schema import Colour, Nationality, SkatingBlock, SkatingPerformance
from gamenight.kit import ScoreLine

CAP = 60
SCORING_BLOCKS = 4
BASE_IMPRESSION = 30
MISSED_TOSS = 5

AMOUNTS: dict[Nationality, dict[Nationality, int]] = {
    "russian": {"russian": 10, "american": 5, "other": -5},
    "american": {"russian": -5, "american": 10, "other": 5},
    "other": {"russian": 5, "american": -5, "other": 10},
}
"""The tenths that a judge's card awards, by the skater's nationality and then by the judge's."""


def block_worth(value: int, colours: Sequence[Colour]) -> int:
    """A run is worth its dice times the block's value, and the two runs of a combination are multiplied."""
    return prod([len(list(run)) * value for _, run in groupby(colours)]) if colours else 0


def routine_worth(blocks: Iterable[SkatingBlock]) -> int:
    """The sum of the best four blocks, before the cap is applied."""
    return sum(sorted([block.worth for block in blocks])[-SCORING_BLOCKS:])


def mark(
    round: int, performer: int, cards: tuple[Nationality, ...], worth: int, missed: tuple[int, ...]
) -> SkatingPerformance:
    amounts = tuple(0 if seat == performer else AMOUNTS[cards[performer]][card] for seat, card in enumerate(cards))
    merit, impression = min(worth, CAP), min(BASE_IMPRESSION + sum(amounts), CAP)
    return SkatingPerformance(round, performer, cards, merit, worth - merit, impression, amounts, missed)


def points_in(performance: SkatingPerformance) -> list[int]:
    """What each seat scored in a performance."""
    points = miss_points(len(performance.cards), performance.performer, performance.missed)
    points[performance.performer] += performance.technical_merit + performance.artistic_impression
    return list(map(add, points, performance.amounts))


def miss_points(seats: int, performer: int, missed: Sequence[int]) -> list[int]:
    """A toss that hits no block costs its thrower 0.5 and earns the performer 0.5."""
    return [MISSED_TOSS * (len(missed) if seat == performer else -(seat in missed)) for seat in range(seats)]


def lines_of(performance: SkatingPerformance) -> Iterator[ScoreLine]:
    section, performer = _section(performance.round, performance.performer), (performance.performer,)
    yield from miss_lines(performance.round, performance.performer, performance.missed)
    yield ScoreLine(section, "Technical merit", performer, performance.technical_merit)
    if performance.excess:
        yield ScoreLine(section, "Technical excess", performer, performance.excess, counts=False)
    yield ScoreLine(section, "Artistic impression", performer, performance.artistic_impression)
    for seat, card in enumerate(performance.cards):
        if seat != performance.performer:
            yield ScoreLine(section, f"{card.title()} judge", (seat,), performance.amounts[seat])


def miss_lines(round: int, performer: int, missed: Sequence[int]) -> Iterator[ScoreLine]:
    for seat in missed:
        yield ScoreLine(_section(round, performer), "Missed toss", (seat,), -MISSED_TOSS)
        yield ScoreLine(_section(round, performer), "A judge's missed toss", (performer,), MISSED_TOSS)


def _section(round: int, performer: int) -> str:
    return f"Round {round}, seat {performer} performs"
