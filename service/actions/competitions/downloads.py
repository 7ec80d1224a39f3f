"""What a competition leaves behind: the marks, the frozen sources and the replays. Each is streamed."""

import io
import re
import zipfile
from collections.abc import Iterator

from gevent import get_hub

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.competitions.loading import book_for, team_of
from service.actions.exports import export_replays
from service.actions.game_lists import GameFilter
from service.actions.pause import Pause
from service.archive import hosting as archived
from service.domain.access import authorize
from service.domain.access.competitions import ORGANISE_COMPETITION
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.marks import Person, marks_csv
from service.domain.competitions.model import Entrant
from service.domain.errors import Conflict
from service.store.clubs import ClubRows
from service.store.hosting.bots import load_versions
from service.store.players import names_of
from service.store.store import Store


def _organised_book(backend: Backend, caller: Caller, id: str) -> CompetitionBook:
    caller.signed_in()
    book = book_for(backend, caller, id)
    authorize(caller.actor, ORGANISE_COMPETITION, book.competition)
    return book


def export_marks(backend: Backend, caller: Caller, id: str) -> Iterator[bytes]:
    book = _organised_book(backend, caller, id)
    return marks_csv(book, _people(backend.store, book), Pause())


def _people(store: Store, book: CompetitionBook) -> Iterator[Person]:
    """The class list in its own order, without staff who did not play. Then the other members of entrants."""
    entrants = sorted(book.entrants.values(), key=lambda entrant: entrant.status == "active")
    by_team = {entrant.team: entrant for entrant in entrants if entrant.team}
    by_player = {player: entrant for entrant in entrants if not entrant.team for player in entrant.members}
    club, pause = book.definition.club, Pause()
    for row in ClubRows(store, club).members() if club else ():
        player = row.player if row.joined else None
        entrant = by_player.pop(player or "", None) or by_team.get(team_of(book, row) or "")
        if entrant or row.role == "member":
            name = names_of(store, [player]).get(player) if player else None
            yield Person(
                name=row.name, player=name, entrant=entrant, team=row.team, external_id=row.external_id, email=row.email
            )
        pause()
    for id, name in names_of(store, list(by_player)).items():
        yield Person(name=name, player=name, entrant=by_player[id])


def export_competition_replays(
    backend: Backend, caller: Caller, id: str, stage_id: str | None, with_frames: bool
) -> Iterator[bytes]:
    book, filters = book_for(backend, caller, id), []
    for stage in [book.named_stage(stage_id)] if stage_id else book.definition.stages:
        state = book.state(stage)
        filters += [GameFilter(tournament=part.id) for part in state.play_offs]
        filters += [
            GameFilter(ladder=part.id) if stage.is_ladder else GameFilter(tournament=part.id) for part in state.parts
        ]
    return export_replays(backend, caller, filters, with_frames)


class _Pieces(io.RawIOBase):
    """A file that keeps what is written to it until it is taken, so that a zip can be sent as it is made."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._written.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        taken, self._written = b"".join(self._written), []
        return taken


def export_sources(backend: Backend, caller: Caller, id: str) -> Iterator[bytes]:
    """A zip with the folder `ENTRANT/GAME-vN/` for each frozen version."""
    book = _organised_book(backend, caller, id)
    if not book.competition.submissions_closed:
        raise Conflict("no_deadline", "Nothing is frozen until `submissions_close_at` has passed.")
    return _zipped_sources(backend, book)


def _zipped_sources(backend: Backend, book: CompetitionBook) -> Iterator[bytes]:
    pieces = _Pieces()
    with zipfile.ZipFile(pieces, "w", zipfile.ZIP_DEFLATED) as whole:
        for entrant in book.entrants.values():
            for ruleset, submission in entrant.submissions.items():
                for version in load_versions(backend.store, submission.bot, filter(None, [submission.frozen])):
                    assert backend.archive, "a store that has versions has an archive"
                    source = backend.archive.read(archived.load_source, submission.bot, version.digest)
                    folder = f"{_folder_of(entrant)}/{ruleset}-v{version.number}"
                    get_hub().threadpool.apply(_copy_files, (source, whole, folder))
                    yield pieces.take()
    yield pieces.take()


def _folder_of(entrant: Entrant) -> str:
    """A name that is one safe part of a path, and that no other entrant has."""
    safe_name = re.sub(r"\W+", "-", entrant.name).strip("-")
    return f"{safe_name}-{entrant.id}".lstrip("-")


def _copy_files(source: bytes, whole: zipfile.ZipFile, folder: str) -> None:
    with zipfile.ZipFile(io.BytesIO(source)) as files:
        for name in files.namelist():
            whole.writestr(f"{folder}/{name}", files.read(name))
