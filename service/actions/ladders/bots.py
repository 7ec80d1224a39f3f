"""What a ladder needs to know of bots: who one is, whether it can play now, and how it is seated."""

from collections.abc import Sequence
from contextlib import suppress

from service.actions.backend import Backend
from service.actions.hosting.bots import version_of
from service.actions.hosting.seats import hosted_seat
from service.actions.hosting.status import require_hosting
from service.domain.access.ladders import LadderBot
from service.domain.errors import Conflict, Invalid
from service.domain.game import Seat
from service.domain.games import INSTALLED
from service.domain.hosting.bots import Bot, Version
from service.domain.ladders import entries
from service.domain.ladders.book import Book
from service.domain.ladders.entries import BotEntry
from service.domain.ladders.model import Contender, Ladder
from service.store import queues
from service.store.hosting import owners
from service.store.hosting.bots import load_bot, unchanged_write
from service.store.ladders import books
from service.store.ladders.presence import present_bots
from service.store.players import find_player, suspended_players
from service.store.store import Store
from service.store.usage import over_limit
from service.store.write import Write


def ladder_bot(store: Store, player: str, name: str) -> LadderBot:
    stored = load_bot(store, player)
    return LadderBot(player, name, stored.bot if stored else None)


def bot_named(store: Store, name: str) -> LadderBot:
    player = find_player(store, name)
    if player is None:
        raise Invalid("player", f"There is no player named {name!r}.")
    if player.guest:
        raise Invalid("player", f"A ladder takes named players, and {player.name} is a guest.")
    return ladder_bot(store, player.id, player.name)


def entry_of(backend: Backend, ladder: Ladder, who: LadderBot, label: str | None = None) -> BotEntry:
    """The bot as it would enter. Refuses a hosted one that cannot play there, but does not check who asks."""
    bot = who.record
    if bot is None or bot.current is None:
        owner, owner_name = (bot.owner, bot.owner_name) if bot else (who.player, who.name)
        digest = label and f"label:{label}"  # so that no label can pass for the digest of a hosted version
        return BotEntry(
            player=who.player, name=who.name, owner=owner, owner_name=owner_name, hosted=False, digest=digest
        )
    if label is not None:
        raise Invalid("label", f"{bot.name} is hosted, so the server plays it. Upload a new version instead.")
    hosted_seat(backend, bot, ladder.terms.ruleset)
    return hosted_entry(bot, version_of(backend.store, bot, bot.current))


def hosted_entry(bot: Bot, version: Version) -> BotEntry:
    return BotEntry(
        player=bot.id,
        name=bot.name,
        owner=bot.owner,
        owner_name=bot.owner_name,
        hosted=True,
        version=version.number,
        digest=version.digest,
    )


def follow_versions(backend: Backend, ids: Sequence[str]) -> None:
    """Put each bot's current version on its open ladders. If it changes again meanwhile, the bot stays in the queue."""
    store = backend.store
    for id in ids:
        done = Write().unschedule(queues.LADDER_VERSIONS, id)
        if stored := load_bot(store, id):
            for ladder in books.ladders_of(store, id):
                while not _follow_version(store, ladder, stored.bot):
                    pass
            done.add(unchanged_write(stored))
        store.commit([done])


def _follow_version(store: Store, ladder: str, bot: Bot) -> bool:
    """Gives False after a lost race. A version for another game leaves the one before it in its place."""
    book = books.load_book(store, ladder)
    entrant = book.entrants.get(bot.id) if book else None
    if book is None or entrant is None or not entrant.is_in or entries.is_frozen(book):
        return True
    if bot.current:
        version = version_of(store, bot, bot.current)
        if version.ruleset in (None, book.ladder.terms.ruleset):
            entries.enter(book, hosted_entry(bot, version))
    elif entrant.hosted:
        entries.withdraw(book, bot.id)
    return not book.has_changed() or store.commit([books.book_write(book)])[0]


def rename_on_ladders(store: Store, player: str, name: str, *, deleted: bool) -> None:
    for id in books.ladders_of(store, player):
        while book := books.load_book(store, id):
            entries.rename(book, player, name, deleted=deleted)
            if store.commit([books.book_write(book)])[0]:
                break


def room_of_entrants(backend: Backend, book: Book) -> dict[str, int]:
    """The most games that each entrant can have in play. Those that cannot play now are left out."""
    store, terms = backend.store, book.ladder.terms
    if terms.ruleset not in INSTALLED:
        return {}
    present = present_bots(store, book.ladder.id, book.now)
    active = [entrant for entrant in book.entrants.values() if entrant.status == "active"]
    room = {one.player: present[one.player] for one in active if not one.hosted and one.player in present}
    with suppress(Conflict):
        require_hosting(backend)
        room |= {one.player: terms.max_simultaneous_games for one in active if one.hosted}
    suspended = suspended_players(store)
    return {player: games for player, games in room.items() if player not in suspended}


def unfunded_owners(backend: Backend, book: Book) -> set[str]:
    """Those who have used up their storage, or their day's CPU time on ladders. Final games have their own budget."""
    store, settings = backend.store, backend.settings
    if entries.is_frozen(book):
        return set()
    accounts = {owners.ladders_account(entrant.owner): entrant.owner for entrant in book.entrants.values()}
    spent = owners.over_cpu_budget(store, list(accounts), settings.max_cpu_seconds_per_day)
    return over_limit(store, accounts.values(), settings.max_player_bytes) | {accounts[account] for account in spent}


def seat_of(backend: Backend, book: Book, contender: Contender, sponsor: str) -> Seat:
    """Refuses if a hosted version cannot play. Every hosted seat's CPU time is charged to the game's sponsor."""
    if contender.player is None:
        return Seat(name=contender.name, house=contender.name)
    if not book.entrants[contender.player].hosted:
        return Seat(name=contender.name, player=contender.player)
    if not (stored := load_bot(backend.store, contender.player)):
        raise Conflict("version_not_ready", f"{contender.name} has been deleted.")
    terms, account = book.ladder.terms, owners.ladders_account(sponsor) if sponsor else None
    is_frozen = entries.is_frozen(book)  # its owner could not replace a retired version then, so that plays on
    return hosted_seat(
        backend,
        stored.bot,
        terms.ruleset,
        contender.version,
        cpu_seconds=terms.cpu_seconds,
        account=account,
        even_if_retired=is_frozen,
    )
