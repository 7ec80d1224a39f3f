"""Entering a ladder, changing version on it and leaving it, and what its organiser does to it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from service.domain.errors import Conflict
from service.domain.ladders.book import Book
from service.domain.ladders.model import Contender, Entrant, EntrantStatus
from service.domain.names import tidy_name
from service.domain.tournaments.creation import checked_time

MAX_ENTRANTS = 1000
MAX_CONTENDERS = 1500
"""The most that one fit holds, since its cost grows with their cube. Beyond it the oldest replaced versions leave."""


class BotEntry(Struct, frozen=True, kw_only=True):
    """A bot, and the version of it that is to play."""

    player: str
    name: str
    owner: str
    owner_name: str
    hosted: bool
    version: int | None = None
    """None for a remote bot, whose versions the ladder numbers by itself."""
    digest: str | None = None
    """The same for the same code. None keeps the version that a remote bot has on the ladder."""


def is_frozen(book: Book) -> bool:
    """Whether the ladder's end has come, even if no worker has noticed yet."""
    ends_at = book.ladder.terms.ends_at
    return book.ladder.status != "open" or (ends_at is not None and ends_at <= book.now.date)


def require_open(book: Book) -> None:
    if is_frozen(book):
        raise Conflict("ladder_closed", "This ladder's end has come, and its entrants and their versions are frozen.")


def enter(book: Book, bot: BotEntry) -> None:
    """Enter a bot, or bring its entry up to date. That also takes it off the bench. The caller checks who may."""
    before = book.entrants.get(bot.player)
    # A bot that turns remote leaves its hosted version behind, whose rating must come from that code alone.
    current = book.contenders[before.current] if before and before.hosted == bot.hosted else None
    if before and current and before.status == "active" and _is_same_version(current, bot):
        return
    require_open(book)
    if not (before and before.is_in):
        _require_room(book, bot)
    contender = current if current and _is_same_version(current, bot) else _contender_for(book, bot, before)
    earlier = before.contenders if before else ()
    book.entrants[bot.player] = Entrant(
        player=bot.player,
        name=bot.name,
        owner=bot.owner,
        owner_name=bot.owner_name,
        hosted=bot.hosted,
        current=contender.number,
        contenders=earlier if contender.number in earlier else (*earlier, contender.number),
    )
    _count_entrants(book)
    _shelve_old_versions(book)


def _is_same_version(contender: Contender, bot: BotEntry) -> bool:
    return bot.digest in (None, contender.digest) and bot.version in (None, contender.version)


def _require_room(book: Book, bot: BotEntry) -> None:
    if book.ladder.entrants >= MAX_ENTRANTS:
        raise Conflict("ladder_full", f"A ladder is limited to {MAX_ENTRANTS:,} entrants.")
    allowed = book.ladder.terms.max_bots_per_owner
    owned = [entrant.name for entrant in book.entrants.values() if entrant.owner == bot.owner and entrant.is_in]
    if allowed is not None and len(owned) >= allowed:
        raise Conflict("ladder_full", f"One owner may enter {allowed} here. Withdraw {' or '.join(owned)} first.")


def _contender_for(book: Book, bot: BotEntry, entrant: Entrant | None) -> Contender:
    """Code that has played here before gets its old games back, so uploading it again gives no second chance."""
    numbers = entrant.contenders if entrant else ()
    for known in (book.contenders[number] for number in numbers if number in book.contenders):
        if known.digest == bot.digest:
            book.change_contender(known.number, version=bot.version or known.version)
            return book.contenders[known.number]
    parent = book.contenders[entrant.current] if entrant else None
    if parent and bot.version is None and _is_unplayed(book, parent):  # so that mere labels cannot fill the fit
        book.change_contender(parent.number, digest=bot.digest or "")
        return book.contenders[parent.number]
    version = bot.version or len(numbers) + 1
    return book.add_contender(bot.name, parent, player=bot.player, version=version, digest=bot.digest or "")


def _is_unplayed(book: Book, contender: Contender) -> bool:
    return not contender.games and not any(contender.number in one.contenders for one in book.ladder.tables.values())


def _count_entrants(book: Book) -> None:
    book.change_ladder(entrants=sum(entrant.is_in for entrant in book.entrants.values()))


def _shelve_old_versions(book: Book) -> None:
    """Take the oldest versions that hold no place out of a fit that is full. They keep their last ratings."""
    if (excess := len(book.contenders) - MAX_CONTENDERS) <= 0:
        return
    needed = {mark.number for mark in book.marks()}
    needed |= {entrant.current for entrant in book.entrants.values() if entrant.is_in}
    needed |= {number for table in book.ladder.tables.values() for number in table.contenders}
    for number in sorted(book.contenders.keys() - needed)[:excess]:
        player = book.contenders.pop(number).player
        if player in book.entrants and book.entrants[player].current == number:
            del book.entrants[player]


def withdraw(book: Book, player: str, status: EntrantStatus = "withdrawn") -> None:
    """Its games stay in the fit, and it has them again if it comes back."""
    if book.ladder.status == "ended":
        raise Conflict("ladder_closed", "This ladder has ended, and its standings are final.")
    if book.entrants[player].status != "removed":
        book.change_entrant(player, status=status)
    _count_entrants(book)


def rename(book: Book, player: str, name: str, *, deleted: bool = False) -> None:
    """Replace the copies of a player's name. A deleted bot is also withdrawn, unless the standings are final."""
    organiser = book.ladder.organiser
    if organiser and organiser.player == player:
        book.change_ladder(organiser=replace(organiser, name=name))
    for entrant in list(book.entrants.values()):
        if entrant.owner == player:
            book.change_entrant(entrant.player, owner_name=name)
    if player in book.entrants:
        book.change_entrant(player, name=name)
        for number in book.contenders.keys() & set(book.entrants[player].contenders):
            book.change_contender(number, name=name)
        if deleted and book.ladder.status != "ended":
            withdraw(book, player)


def amend(book: Book, changes: dict[str, Any]) -> None:
    """Change terms that have no bearing on the games played so far."""
    require_open(book)
    terms = replace(book.ladder.terms, **changes)
    ends_at = checked_time(terms.ends_at, book.now, "ends_at")
    book.change_ladder(terms=replace(terms, name=tidy_name(terms.name), ends_at=ends_at))


def close(book: Book) -> None:
    """Freeze the versions. The ladder then plays its final games, and ends by itself."""
    ladder = book.ladder
    if ladder.status == "open":
        ends_at = min(ladder.terms.ends_at or book.now.date, book.now.date)
        budget = ladder.terms.final_games_per_entrant * ladder.entrants
        book.change_ladder(status="closing", final_games_left=budget, terms=replace(ladder.terms, ends_at=ends_at))
