"""What webhooks are told about a ladder. A ladder keeps no log, so this is read from how its book has changed."""

from collections.abc import Iterator

from service.domain.ladders.book import Book
from service.domain.ladders.standings import LadderStanding, standings
from service.domain.webhooks.model import Announcement, WebhookSubject


def ladder_announcements(book: Book, lines: list[LadderStanding]) -> list[Announcement]:
    """`lines` are the book's standings."""
    subject = WebhookSubject("ladder", book.ladder.id, book.ladder.terms.name)
    return [Announcement(subject, event, book.now.date, text) for event, text in _changes(book, lines)]


def _changes(book: Book, lines: list[LadderStanding]) -> Iterator[tuple[str, str]]:
    before = book.stored
    if before is None:
        yield "created", "The ladder is open."
    for player, entrant in book.entrants.items():
        earlier = before.entrants.get(player) if before else None
        if entrant.status == "active" and not (earlier and earlier.is_in):
            yield "entrant_added", f"{entrant.name} has entered."
        elif entrant.status == "benched" and earlier and earlier.status != "benched":
            yield "entrant_benched", f"{entrant.name} is benched."
    if before is None:
        return
    placing = {(line.name, line.version) for line in standings(before) if line.status == "placing"}
    for line in lines:
        if (line.name, line.version) in placing and line.owner and line.rank and line.status != "placing":
            yield "placed", f"Version {line.version} of {line.name} takes place {line.rank}, rated {line.rating:.0f}."
    if book.ladder.status != before.ladder.status:
        if book.ladder.status == "ended":
            winner = next((line.name for line in lines if line.owner and line.rank), "nobody")
            yield "finished", f"The ladder is over. First of the entrants: {winner}."
        else:
            yield "closing", "Versions are frozen, and the final games have begun."
