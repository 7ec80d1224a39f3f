"""What a worker does with a tournament that is over: it moves it to the archive, or finishes deleting it.

Each call does a bounded part of that, and schedules the next. One queue does both, so they take turns.
"""

from collections.abc import Sequence

from service.actions.backend import Backend
from service.actions.changes import change_games, raise_failure
from service.actions.retention import delete_games
from service.actions.tournaments import standings
from service.actions.tournaments.steps import no_pause
from service.actions.work import TryLater
from service.archive import tournaments as archived
from service.archive.errors import ArchiveUnavailable
from service.domain.referee import Referee
from service.store import due, queues
from service.store.games import load_from_redis
from service.store.tournaments import keys, removal
from service.store.tournaments.heads import StoredTournament, load_head
from service.store.tournaments.records import TournamentRecords
from service.store.write import Write

GAMES_AT_A_TIME = 100
_RESULTS_WAIT_MILLISECONDS = 500


def clean_up(backend: Backend, ids: Sequence[str]) -> None:
    store = backend.store
    for id in ids:
        try:
            stored = load_head(store, id)
            write = _archive_some(backend, stored) if stored else _delete_some(backend, id)
        except ArchiveUnavailable as error:
            raise TryLater(str(error)) from error
        if not store.commit([write])[0]:
            store.commit([_again(backend, id)])


def _again(backend: Backend, id: str, delay: int = 0) -> Write:
    return Write().schedule(queues.ENDED_TOURNAMENTS, id, backend.store.now().wall + delay)


def _archive_some(backend: Backend, stored: StoredTournament) -> Write:
    store, archive, id = backend.store, backend.archive, stored.tournament.id
    write = Write(guards=[(keys.key(id), stored.rev)])
    if stored.tournament.over:  # a correction or a new match may have set it running again
        if (update := standings.update_write(TournamentRecords(store, archive, stored, no_pause))).commands:
            return write.add(update).add(_again(backend, id))
        if archive:
            write, is_all = removal.archive_some(store, archive, stored)
            if not is_all:
                return write.add(_again(backend, id))
    return write.unschedule(queues.ENDED_TOURNAMENTS, id)


def _delete_some(backend: Backend, id: str) -> Write:
    """First the games go, since the matches name them; then the archive's records; and last the keys in Redis."""
    store, archive = backend.store, backend.archive
    stored, done = load_head(store, id, keys.DELETED), removal.count_deleted_matches(store, id)
    if stored and done < stored.tournament.matches:
        return _delete_next_games(backend, stored, done)
    if archive and archive.write(archived.delete_some, id, 10 * removal.RECORDS_AT_A_TIME):
        return _again(backend, id)
    write = removal.end_deletion_write(store, stored.tournament) if stored else Write()
    return write.unschedule(queues.ENDED_TOURNAMENTS, id)


def _delete_next_games(backend: Backend, stored: StoredTournament, done: int) -> Write:
    tournament = stored.tournament
    numbers = range(done + 1, tournament.matches + 1)[: max(1, GAMES_AT_A_TIME // tournament.terms.games_per_match)]
    batches = TournamentRecords(backend.store, backend.archive, stored, no_pause).match_batches(numbers)
    if not _delete_games(backend, [game for batch in batches for match in batch for game in match.games]):
        return _again(backend, tournament.id, _RESULTS_WAIT_MILLISECONDS)
    return removal.deleted_matches_write(stored, numbers[-1]).add(_again(backend, tournament.id))


def _delete_games(backend: Backend, ids: Sequence[str]) -> bool:
    """Delete these games, or return False if some must wait. One in play is aborted and its result taken first."""
    if not ids:
        return True
    store = backend.store
    found = load_from_redis(store, ids)
    if in_play := [id for id, stored in found.items() if not stored.game.over]:
        raise_failure(change_games(store, [(id, _abort) for id in in_play]))
        return False
    if due.scheduled(store, queues.RESULTS, ids):
        return False
    return delete_games(store, ids)


def _abort(referee: Referee) -> None:
    referee.end("aborted")
