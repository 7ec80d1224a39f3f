"""What a ladder needs to know of bots: who one is, whether it can play now, and how it is seated."""

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.ladders.loading import resolve_name
from service.domain.errors import Invalid
from service.domain.game import Seat
from service.domain.games import INSTALLED
from service.domain.ladders.book import Book
from service.domain.ladders.entries import BotEntry
from service.domain.ladders.model import Contender, Ladder
from service.store.ladders.presence import present_bots
from service.store.players import SUSPENDED, find_player


def entry_of(backend: Backend, caller: Caller, ladder: Ladder, name: str, label: str | None = None) -> BotEntry:
    """The bot with this name, as it would enter. Whether the caller may enter it is not checked here."""
    player = find_player(backend.store, resolve_name(caller, name))
    if player is None:
        raise Invalid("player", f"There is no player named {name!r}.")
    if player.guest:
        raise Invalid("player", f"A ladder takes named players, and {player.name} is a guest.")
    return BotEntry(
        player=player.id, name=player.name, owner=player.id, owner_name=player.name, hosted=False, digest=label
    )


def room_of_entrants(backend: Backend, book: Book) -> dict[str, int]:
    """The most games that each entrant can have in play. Those that cannot play now are left out."""
    store = backend.store
    if book.ladder.terms.ruleset not in INSTALLED:
        return {}
    suspended = {player.decode() for player in store.execute("SMEMBERS", SUSPENDED)}
    present = present_bots(store, book.ladder.id, book.now)
    return {player: games for player, games in present.items() if player not in suspended}


def seat_of(book: Book, contender: Contender) -> Seat:
    if contender.player is None:
        return Seat(name=contender.name, house=contender.name)
    return Seat(name=contender.name, player=contender.player)
