"""Renaming and deleting a player. Both take effect at once; `name_copies.py` then brings the rest up to date."""

from msgspec.structs import replace

from service.actions.accounts.changes import change_account, tell
from service.actions.accounts.club_rows import require_other_owners
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import checked_name, name_taken, named_player
from service.actions.profiles import Profile, own_player, profile_of
from service.domain.access import authorize
from service.domain.access.players import MANAGE_PLAYER
from service.domain.errors import TooMany
from service.domain.names import name_key
from service.domain.renaming import deleted_name
from service.store import notices, players, presence, renamings, tokens, usage
from service.store.accounts import Account, StoredAccount, account_write
from service.store.attempts import count_attempt
from service.store.hosting import bots
from service.store.players import Player
from service.store.renamings import Renaming
from service.store.scripts import even_when_full
from service.store.store import Store
from service.store.write import Write

RENAMES_PER_DAY = 5
"""Each one has a worker rewrite all the player's games."""
_FORMER_NAMES_KEPT = 100


def _managed_player(store: Store, caller: Caller, name: str) -> str:
    """The id of the player with this name, whom the caller must be allowed to change."""
    caller.signed_in()
    player = own_player(store, caller) if name_key(name) == "me" else named_player(store, name)
    authorize(caller.actor, MANAGE_PLAYER, player.owner or player.id)
    return player.id


def rename_player(backend: Backend, caller: Caller, name: str, new_name: str) -> Profile:
    """A guest who takes a name stops being a guest."""
    store = backend.store
    id, chosen = _managed_player(store, caller, name), checked_name(backend.settings, new_name)

    def edit(stored: StoredAccount, write: Write) -> Player:
        old, account = stored.player, stored.account
        if (player := replace(old, name=chosen, guest=False)) == old:
            return old
        if not (renaming := players.renaming_write(store, old, player)):
            raise name_taken(chosen)
        if caller.is_operator:
            write.add(tell(store, id, "account_changed", f"The operator has renamed you to {chosen}."))
        else:
            _limit_renames(store, id)
        former_names = (*account.former_names, old.name)[-_FORMER_NAMES_KEPT:]
        write.add(renaming).add(account_write(stored, replace(account, former_names=former_names)))
        write.add(tokens.rewriting_write(store, [replace(token, name=chosen, guest=False) for token in stored.tokens]))
        write.add(renamings.begin_write(Renaming(id, chosen), store.now()))
        return player

    return profile_of(backend, change_account(store, id, edit))


def _limit_renames(store: Store, player: str) -> None:
    count, seconds_left = count_attempt(store, f"renames:{player}", 86_400)
    if count > RENAMES_PER_DAY:
        detail = f"You may change your name {RENAMES_PER_DAY} times in a day."
        raise TooMany("too_many_renames", detail, retry_after=seconds_left)


def delete_player(backend: Backend, caller: Caller, name: str) -> None:
    store = backend.store
    id = _managed_player(store, caller, name)
    if not caller.is_operator:
        require_other_owners(store, id)
    erase_player(store, id)


def erase_player(store: Store, id: str) -> None:
    """Remove the player's credentials and private data, and free their name. Their bots go first."""
    for bot in bots.bots_of(store, id):
        erase_player(store, bot.id)

    def edit(stored: StoredAccount, write: Write) -> None:
        player, stand_in = stored.player, deleted_name(id)
        write.add(players.deletion_write(store, player, stand_in)).add(account_write(stored, Account()))
        write.add(tokens.deletion_write(store, id)).add(notices.deletion_write(id)).add(presence.deletion_write(id))
        write.add(usage.deletion_write(id))
        if bot := bots.load_bot(store, id):
            write.add(bots.deletion_write(bot.bot, store.now()))
        erased = (*stored.account.former_names, player.name)
        write.add(renamings.begin_write(Renaming(id, stand_in, erased), store.now()))

    with even_when_full():
        change_account(store, id, edit)
