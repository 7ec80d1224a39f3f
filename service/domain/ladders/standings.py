"""The order of a ladder, and how it is shown."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from service.domain.contacts import Contacts, contact_cells, contact_columns
from service.domain.ladders.book import Book
from service.domain.ladders.model import Contender, Entrant
from service.domain.spreadsheets import to_csv

StandingStatus = Literal["placing", "placed", "benched", "house"]


class LadderStanding(Struct, frozen=True, kw_only=True):
    """The place of a bot's current version, or of a house bot."""

    rank: Annotated[int | None, Meta(description="From 1, house bots included. Null for a bot that is benched.")]
    name: str
    version: Annotated[int | None, Meta(description="Null for a house bot.")]
    rating: Annotated[float, Meta(description="In Elo, with the ladder's `anchor` at 1000.")]
    low: Annotated[float, Meta(description="The lower end of the rating's 95 % interval.")]
    high: Annotated[float, Meta(description="The upper end.")]
    games: Annotated[int, Meta(description="Those of this version.")]
    status: Annotated[StandingStatus, Meta(description="It is `placing` until its interval is narrow enough.")]
    owner: Annotated[str | None, Meta(description="The name of its owner. Null for a house bot.")]
    hosted: Annotated[bool, Meta(description="The server runs it. If false, its author does.")]
    too_close_to: Annotated[
        str | None, Meta(description="The next bot below, if the games so far cannot tell the two apart.")
    ]


def interval(contender: Contender) -> dict[str, Any]:
    rating, margin = contender.rating, contender.margin
    return {"rating": rating, "low": round(rating - margin, 1), "high": round(rating + margin, 1)}


def ranked(book: Book) -> list[Contender]:
    """The house bots and the current versions of the active entrants, best first."""
    merits = {mark.number: mark.rating for mark in book.marks()}
    for entrant in book.entrants.values():
        if entrant.status == "active":
            merits[entrant.current] = _merit(book, entrant)
    return [book.contenders[number] for number in sorted(merits, key=lambda number: (-merits[number], number))]


def _merit(book: Book, entrant: Entrant) -> float:
    """Its rating, unless it could keep a lucky start by playing no more. Then it is the low end of its interval."""
    contender = book.contenders[entrant.current]
    will_be_placed = entrant.hosted and book.ladder.status != "ended"
    return contender.rating if contender.placed or will_be_placed else contender.rating - contender.margin


def standings(book: Book) -> list[LadderStanding]:
    """Those with a rank, and then those on the bench."""
    benched = [book.contenders[entrant.current] for entrant in book.entrants.values() if entrant.status == "benched"]
    lines = [_standing(book, contender, rank) for rank, contender in enumerate(ranked(book), 1)]
    return lines + [_standing(book, contender, None) for contender in sorted(benched, key=lambda one: -one.rating)]


def _standing(book: Book, contender: Contender, rank: int | None) -> LadderStanding:
    entrant = book.entrants.get(contender.player or "")
    neighbour = None if contender.too_close_to is None else book.contenders.get(contender.too_close_to)
    return LadderStanding(
        rank=rank,
        name=contender.name,
        version=contender.version,
        games=contender.games,
        status=_status(contender, entrant),
        owner=entrant.owner_name if entrant else None,
        hosted=entrant.hosted if entrant else True,
        too_close_to=neighbour.name if neighbour and rank else None,
        **interval(contender),
    )


def _status(contender: Contender, entrant: Entrant | None) -> StandingStatus:
    if entrant is None:
        return "house"
    if entrant.status == "benched":
        return "benched"
    return "placed" if contender.placed else "placing"


def rank_of(book: Book, entrant: Entrant) -> tuple[int | None, int]:
    """Its rank, if it has one, and how many have a rank."""
    numbers = [contender.number for contender in ranked(book)]
    return (numbers.index(entrant.current) + 1 if entrant.status == "active" else None), len(numbers)


def summary_of(book: Book, entrant: Entrant) -> str:
    """Such as "Version 3 is stronger than version 2, and is 4th of 31." """
    contender, (rank, places) = book.contenders[entrant.current], rank_of(book, entrant)
    if rank is None:
        reason = f" {entrant.benched_for}" if entrant.status == "benched" else ""
        return f"{entrant.name} is {entrant.status}.{reason}"
    place = f"{_ordinal(rank)} of {places}"
    if not contender.placed:
        sentence = f"Version {contender.version} is {place} after {contender.games} games, and is not placed yet."
        return f"{sentence} {entrant.held_up}" if entrant.held_up else sentence
    parent = None if contender.parent is None else book.contenders.get(contender.parent)
    if parent is None:
        return f"Version {contender.version} is {place}."
    verdict = contender.against_parent
    comparison = "cannot be told from" if verdict == "level" else f"is {verdict} than"
    return f"Version {contender.version} {comparison} version {parent.version}, and is {place}."


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def final_order(book: Book) -> list[Entrant] | None:
    """The entrants of an ended ladder, best first and the benched last, without the house bots. None until it ends."""
    if book.ladder.status != "ended":
        return None
    by_name = {entrant.name: entrant for entrant in book.entrants.values()}
    return [by_name[line.name] for line in standings(book) if line.status != "house"]


def standings_csv(lines: Iterable[LadderStanding], contacts: Contacts) -> Iterator[bytes]:
    """`contacts` are by the entrants' names."""
    columns = ["rank", "name", "version", "owner", "rating", "low", "high", "games", "status", "too_close_to"]
    rows = ([*(getattr(line, column) for column in columns), *contact_cells(contacts, line.name)] for line in lines)
    return to_csv([*columns, *contact_columns(contacts)], rows)
