"""Deleting an owner's bots, for when the owner's account is deleted."""

from service.actions.backend import Backend
from service.archive import hosting as rows
from service.store.hosting import logs, owners
from service.store.hosting.bots import bots_of, deletion_write


def delete_bots(backend: Backend, owner: str) -> None:
    """Delete the versions, files and logs of all the owner's bots, and the owner's own logs. It is safe to repeat.

    The bots remain as players, so take their ids from `bots_of` first. A hosted seat of theirs forfeits its game.
    """
    store, archive, bots = backend.store, backend.archive, bots_of(backend.store, owner)
    players = [owner, *(bot.id for bot in bots)]
    if archive:
        archive.write(rows.delete_all_of, players)
    now = store.now()
    writes = [*(deletion_write(bot, now) for bot in bots), *map(logs.forget_faults_write, players)]
    store.commit([*writes, owners.approval_write(owner, approved=False)])
