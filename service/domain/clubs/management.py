"""Founding a club, and changing the club itself."""

from service.domain.access import authorize
from service.domain.access.clubs import ORGANISE_CLUB, OWN_CLUB
from service.domain.access.server import OPERATE
from service.domain.clubs.book import ClubBook
from service.domain.clubs.membership import hash_code
from service.domain.clubs.model import Club
from service.domain.errors import Invalid
from service.domain.names import tidy_name


def found(book: ClubBook) -> None:
    """Begin a new club's book. Its founder is its owner, unless that is the operator, who invites one."""
    _check_entry(book.club)
    book.change(name=tidy_name(book.club.name))
    if book.by.player:
        book.add_member(book.by.name, role="owner", player=book.by.player, joined=True)
    book.log("created", f"{book.club.name} was created.")


def amend(book: ClubBook, name: str | None = None, open_entry: bool | None = None) -> None:
    authorize(book.by, OWN_CLUB, book.club)
    if name is not None and (name := tidy_name(name)) != book.club.name:
        book.log("changed", f"{book.club.name} is now called {name}.")
        book.change(name=name)
    if open_entry is not None and open_entry != book.club.open_entry:
        book.change(open_entry=open_entry)
        _check_entry(book.club)
        book.log("changed", "Anybody may now join." if open_entry else "Joining is now by invitation.")


def _check_entry(club: Club) -> None:
    if club.private and club.open_entry:
        raise Invalid("open_entry", "A private club cannot be open to anybody. Give out a join code instead.")


def set_join_code(book: ClubBook, code: str | None) -> None:
    """Replace the code with which anybody may join, or with None end it."""
    authorize(book.by, ORGANISE_CLUB, book.club)
    if code:
        book.log("join_code_made", "A new join code was made.")
    elif book.club.join_code:
        book.log("join_code_revoked", "The join code was revoked.")
    book.change(join_code=hash_code(code) if code else None)


def set_hosting(book: ClubBook, approved: bool) -> None:
    authorize(book.by, OPERATE, None)
    if approved != book.club.hosting:
        book.change(hosting=approved)
        book.log("hosting_changed", f"The club is {'now' if approved else 'no longer'} approved for hosting.")
