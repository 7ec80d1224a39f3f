"""Places and points: in one stage, over a season, and in the whole competition. Only confirmed stages count."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

from msgspec import Struct

from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Placing
from service.domain.competitions.terms import SeasonDefinition, StageDefinition
from service.domain.tournaments.results import DIGITS


class Line(Struct, frozen=True):
    """One entrant's line of the competition's standings. The mappings are by stage."""

    entrant: str
    rank: int
    points: float
    places: dict[str, int]
    scores: dict[str, float]
    """What each stage of a season gave it."""
    dropped: list[str]


def merit(placing: Placing) -> tuple[int, float]:
    """What entrants from different groups are compared by, less being better. Groups may differ in size by one."""
    return placing.rank, -round(placing.points / max(1, placing.played), DIGITS)


def ranks_by(keys: Mapping[str, Any]) -> dict[str, int]:
    """Ranks from keys of which less is better. Equal keys share a rank: 1, 2, 2, 4."""
    order = sorted(keys.values())
    return {id: 1 + bisect_left(order, key) for id, key in keys.items()}


def stage_places(placings: Sequence[Placing]) -> dict[str, int]:
    """Places in a whole stage. With groups, the winners come first, then the runners-up, and so on."""
    in_groups = len({placing.part for placing in placings}) > 1
    return ranks_by({placing.entrant: merit(placing) if in_groups else placing.rank for placing in placings})


def points_for_places(places: Mapping[str, int], scale: Sequence[float] | None) -> dict[str, float]:
    """Those who share a place share the points of the places that they cover. The scale's last value repeats."""
    order = sorted(places.values())
    worth = [*scale, *[scale[-1]] * len(order)] if scale else range(len(order), 0, -1)
    shared = {place: round(fmean(worth[place - 1 : bisect_right(order, place)]), DIGITS) for place in set(order)}
    return {id: shared[place] for id, place in places.items()}


def devil_points_for_places(places: Mapping[str, int]) -> dict[str, float]:
    """+1 for each entrant who did worse, and -1 for each who did better."""
    order = sorted(places.values())
    return {id: len(order) - bisect_right(order, place) - bisect_left(order, place) for id, place in places.items()}


def standings(book: CompetitionBook, pause: Callable[[], None] = lambda: None) -> list[Line]:
    """Everybody who has a place in a confirmed stage, best first. `pause` is called between long steps."""
    places = {}
    for stage in book.definition.stages:
        if book.state(stage).status == "confirmed":
            places[stage.id] = stage_places(book.state(stage).placings)
            pause()
    if season := book.definition.season:
        lines = _season_lines(book, season, places, pause)
    else:
        lines = _lines_by_progress(places, book.definition.place_points)
    return sorted(lines, key=lambda line: (line.rank, book.entrants[line.entrant].name))


def _places_of(entrant: str, places: Mapping[str, Mapping[str, int]]) -> dict[str, int]:
    return {stage: ranks[entrant] for stage, ranks in places.items() if entrant in ranks}


def _lines_by_progress(places: Mapping[str, Mapping[str, int]], scale: Sequence[float] | None) -> Iterable[Line]:
    """Whoever reached a later stage is ahead. Those whose last stage is the same go by their places in it."""
    keys = {id: (-number, place) for number, ranks in enumerate(places.values()) for id, place in ranks.items()}
    ranks = ranks_by(keys)
    points = points_for_places(ranks, scale)
    return (Line(id, rank, points[id], _places_of(id, places), {}, []) for id, rank in ranks.items())


def _season_lines(
    book: CompetitionBook, season: SeasonDefinition, places: Mapping[str, Mapping[str, int]], pause: Callable[[], None]
) -> Iterable[Line]:
    """Each entrant's best stages count: as many as the whole season has, less `drop_worst`."""
    stages = book.definition.season_stages()
    earned = {}
    for stage in stages:
        if stage.id in places:
            earned[stage.id] = _scores(book, season, stage, places[stage.id])
            pause()
    # Missing a stage never scores more than coming last in it, which in Devil Points is below zero.
    for_missing = {stage: min([0, *scores.values()]) for stage, scores in earned.items()}
    scores, dropped, totals = {}, {}, {}
    for id in {id for ranks in places.values() for id in ranks}:
        scores[id] = own = {stage: given.get(id, for_missing[stage]) for stage, given in earned.items()}
        dropped[id] = sorted(own, key=own.__getitem__, reverse=True)[len(stages) - season.drop_worst :]
        totals[id] = round(sum(score for stage, score in own.items() if stage not in dropped[id]), DIGITS)
        pause()
    ranks = ranks_by({id: -total for id, total in totals.items()})
    return (Line(id, rank, totals[id], _places_of(id, places), scores[id], dropped[id]) for id, rank in ranks.items())


def _scores(
    book: CompetitionBook, season: SeasonDefinition, stage: StageDefinition, places: Mapping[str, int]
) -> dict[str, float]:
    if season.by == "places":
        return points_for_places(places, book.definition.place_points)
    if stage.format == "league":
        return {placing.entrant: placing.points for placing in book.state(stage).placings}
    return devil_points_for_places(places)
