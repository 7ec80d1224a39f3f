"""The worker's part in renaming or deleting a player: replacing the copies of their name, a bounded step at a time.

Tournaments come before games, because a tournament copies its members' names into the games that it makes.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from service.actions.accounts.club_rows import next_club
from service.actions.backend import Backend
from service.actions.changes import change_games
from service.actions.competitions.players import rename_in_next_competition
from service.actions.hosting.deleting import delete_bots
from service.actions.ladders.bots import rename_on_ladders
from service.actions.tournaments.steps import change_tournament, no_pause, records_of
from service.actions.work import TryLater
from service.domain import renaming
from service.domain.errors import GameUnavailable, NotFound, TooMany
from service.domain.game import Status
from service.domain.referee import Referee
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import TournamentEvent
from service.store import listing, renamings
from service.store.listing import Selection
from service.store.renamings import Renaming
from service.store.tournaments import heads
from service.store.tournaments.erasing import rewrite_logs
from service.store.webhooks import webhooks_deletion_write
from service.store.write import Write

GAMES_AT_A_TIME = 50
ENTRIES_AT_A_TIME = 500


def replace_names(backend: Backend, ids: Sequence[str]) -> None:
    store = backend.store
    for id in ids:
        job, rev = renamings.load_renaming(store, id)
        rest = _STAGES[job.stage](backend, job) if job else None
        store.commit([renamings.progress_write(id, rev, rest, store.now())])


def _next_tournament(backend: Backend, job: Renaming) -> Renaming:
    if not (ids := heads.newest(backend.store, [job.player], job.before, 1)):
        return replace(job, stage="games", before=None)

    def edit(ledger: Ledger, _: Write) -> None:
        renaming.rename_in_tournament(ledger, job.player, job.name, deleted=job.deleted)

    with suppress(NotFound):  # the tournament has been deleted
        if job.deleted and not _erase_from_logs(backend, job, ids[0]):
            return replace(job, entries_done=job.entries_done + ENTRIES_AT_A_TIME)
        change_tournament(backend, ids[0], edit, "results_worker")
    return replace(job, before=ids[0], entries_done=0)


def _erase_from_logs(backend: Backend, job: Renaming, id: str) -> bool:
    """Take a deleted player's names out of the next part of a tournament's logs. Gives True if that was the last."""
    records = records_of(backend, id, no_pause)
    own, others = renaming.names_in_tournament(records.entrants_after(), job.player)
    erase = renaming.name_eraser(own | (set(job.erased) - others), job.name, others)

    def edit(event: TournamentEvent) -> TournamentEvent:
        return replace(event, text=erase(event.text), by=event.by and erase(event.by))

    rewrite_logs(backend.store, records, job.entries_done, ENTRIES_AT_A_TIME, edit)
    return job.entries_done + ENTRIES_AT_A_TIME >= records.tournament.version


def _next_games(backend: Backend, job: Renaming) -> Renaming | None:
    """A game that cannot be read is passed over. It is shown to nobody, and its failure is logged."""
    store = backend.store
    selection = Selection(
        scope=job.player,
        rulesets=listing.known_rulesets(store),
        statuses=get_args(Status),
        before=job.before or listing.AFTER_EVERY_ID,
    )
    if not (ids := listing.newest(store, selection, GAMES_AT_A_TIME)):
        return None

    def edit(referee: Referee) -> None:
        referee.rename(job.player, job.name)
        if job.deleted:
            renaming.leave_game(referee, job.player)

    for outcome in change_games(store, [(id, edit) for id in ids]):
        if isinstance(outcome, GameUnavailable | TooMany):
            raise TryLater(outcome.detail)
    return replace(job, before=ids[-1])


def _ladders_and_programs(backend: Backend, job: Renaming) -> Renaming:
    rename_on_ladders(backend.store, job.player, job.name, deleted=job.deleted)
    if job.deleted:
        delete_bots(backend, job.player)  # its files and logs, if it is a bot
        backend.store.commit([webhooks_deletion_write(backend.store, job.player)])
    return replace(job, stage="clubs")


_STAGES: dict[str, Callable[[Backend, Renaming], Renaming | None]] = {
    "ladders": _ladders_and_programs,
    "clubs": next_club,
    "competitions": rename_in_next_competition,
    "tournaments": _next_tournament,
    "games": _next_games,
}
"""Each takes one step, and gives what is then left to do."""
