"""A competition's background work. A stage is made in the commit that records it, so no crash loses or doubles one."""

from collections.abc import Sequence
from datetime import datetime

from service.actions.backend import Backend
from service.actions.competitions import stage_ladders, stage_tournaments, versions
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.director import Director, Ending, Field
from service.domain.competitions.model import Entrant, Part, Placing, Submission
from service.domain.competitions.terms import StageDefinition
from service.store import competitions
from service.store.write import Write


class ServerVenue:
    """The director's `Venue` on a server. `write` gathers what it makes, to be committed with the book."""

    def __init__(self, backend: Backend, book: CompetitionBook) -> None:
        self._backend, self._book = backend, book
        self.write = Write()

    def working_version(self, submission: Submission, ruleset: str, deadline: datetime | None) -> int | None:
        return versions.working_version(self._backend.store, submission, ruleset, deadline)

    def is_building(self, submission: Submission, deadline: datetime) -> bool:
        return versions.is_building(self._backend.store, submission, deadline)

    def can_play(self, entrant: Entrant, stage: StageDefinition) -> bool:
        find_players = stage_ladders.ladder_entry if stage.is_ladder else stage_tournaments.members_of
        return bool(find_players(self._backend, self._book, entrant, stage.ruleset))

    def open_tournaments(self, fields: Sequence[Field]) -> tuple[Part, ...]:
        parts, write = stage_tournaments.open_tournaments(self._backend, self._book, fields)
        self.write.add(write)
        return tuple(parts)

    def open_ladder(self, stage: StageDefinition, entrants: Sequence[str]) -> Part:
        part, write = stage_ladders.open_ladder(self._backend, self._book, stage, entrants)
        self.write.add(write)
        return part

    def update_ladder(self, stage: StageDefinition, part: Part) -> Part:
        part, write = stage_ladders.update_ladder(self._backend, self._book, stage, part)
        self.write.add(write)
        return part

    def update_tournament(self, part: Part) -> Part:
        return stage_tournaments.update_tournament(self._backend, self._book, part)

    def ending(self, part: Part, is_ladder: bool) -> Ending | None:
        read = stage_ladders.ladder_ending if is_ladder else stage_tournaments.tournament_ending
        return read(self._backend, part)

    def placings(self, part: Part, is_ladder: bool) -> list[Placing]:
        read = stage_ladders.ladder_placings if is_ladder else stage_tournaments.tournament_placings
        return read(self._backend, part)


def step_write(backend: Backend, book: CompetitionBook) -> Write:
    venue = ServerVenue(backend, book)
    due = Director(book, venue).advance()
    return competitions.book_write(book, due).add(venue.write)


def take_steps(backend: Backend, ids: Sequence[str]) -> None:
    store = backend.store
    for id in ids:
        while (book := competitions.load_book(store, id)) and not store.commit([step_write(backend, book)])[0]:
            pass
        if book is None:
            store.commit([competitions.forgetting_write(id)])
