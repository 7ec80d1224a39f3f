"""The marks: a row for each person, with their entrant's place and points."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from service.domain.competitions import ranking
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Entrant
from service.domain.spreadsheets import Cell, to_csv

_COLUMNS = ("external_id", "email", "name", "gamenight_player", "team", "entrant", "status", "place", "points")


class Person(Struct, frozen=True, kw_only=True):
    """Somebody on the class list, or a member of an entrant."""

    name: str
    player: str | None
    """Their player's name."""
    entrant: Entrant | None
    team: str | None = None
    external_id: str | None = None
    email: str | None = None


def marks_csv(book: CompetitionBook, people: Iterable[Person], pause: Callable[[], None]) -> Iterator[bytes]:
    """Whoever has no place has empty cells, so that a gradebook can tell them from those who came last."""
    lines = {line.entrant: line for line in ranking.standings(book, pause)}
    placed = [stage.id for stage in book.definition.stages]
    scored = [stage.id for stage in book.definition.season_stages()]

    def row(person: Person) -> list[Cell]:
        cells: list[Cell] = [person.external_id, person.email, person.name, person.player, person.team]
        entrant = person.entrant
        cells += [entrant.name, entrant.status] if entrant else [None, "not entered"]
        if not (entrant and (line := lines.get(entrant.id))):
            return cells + [None] * (2 + len(placed) + len(scored))
        return [*cells, line.rank, line.points, *map(line.places.get, placed), *map(line.scores.get, scored)]

    columns = [*_COLUMNS, *(f"{id}_place" for id in placed), *(f"{id}_points" for id in scored)]
    return to_csv(columns, map(row, people))
