"""What follows when somebody leaves a team or a club, however that came about."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.competitions.players import withdraw_players
from service.actions.tournaments.bots import acting_for
from service.actions.tournaments.steps import change_tournament
from service.domain.access import Actor
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.clubs.teams import group_of
from service.domain.errors import NotFound
from service.domain.ladders import entries as ladder_entries
from service.domain.tournaments import entries as tournament_entries
from service.domain.tournaments.ledger import Ledger
from service.store import competitions
from service.store.clubs import contests_among
from service.store.hosting.bots import bots_of, load_bot
from service.store.ladders import books
from service.store.ladders.keys import of_player
from service.store.store import Store
from service.store.teams import release_write, team_bots
from service.store.tokens import revocation_write, tokens_of
from service.store.tournaments.keys import list_key
from service.store.write import Write


def team_leavers(book: ClubBook) -> list[ClubMember]:
    """The rows, as they were, of those whom the book takes out of their teams."""
    club = book.club.id
    changed = ((book.stored[id], new) for id, new in book.changed.items() if id in book.stored)
    return [old for old, new in changed if group_of(club, old) not in (None, group_of(club, new))]


def bots_release_write(store: Store, club: str, leavers: Iterable[ClubMember]) -> Write:
    """An owner who leaves a team takes their bot along. Anybody else loses the tokens that they made for it."""
    left = {(group, member.player) for member in leavers if (group := group_of(club, member))}
    write = Write()
    for group, bot in team_bots(store, (group for group, _ in left)).items():
        stored = load_bot(store, bot)
        if stored is None or (group, stored.bot.owner) in left:
            write.add(release_write(store, group, bot))
        else:
            for token in tokens_of(store, bot):
                if (group, token.maker) in left:
                    write.add(revocation_write(store, bot, token.id))
    return write


def withdraw_leavers(backend: Backend, book: ClubBook) -> None:
    """Take those who have left, and their bots, out of the club's unfinished contests. Their consent has ended."""
    store, club = backend.store, book.club.id
    left = [old.player for id in book.changed if (old := book.stored.get(id)) and old.joined and old.player]
    people = [player for player in left if not book.member_of(player)]
    players = {*people, *(bot.id for person in people for bot in bots_of(store, person))}
    for id in contests_among(store, club, map(competitions.list_key, players)):
        withdraw_players(store, id, book.by, players)
    for id in contests_among(store, club, map(list_key, players)):
        with suppress(NotFound):
            change_tournament(backend, id, lambda ledger, _: _withdraw_entrants(ledger, book.by, players))
    for id in contests_among(store, club, map(of_player, players)):
        _withdraw_from_ladder(store, id, players)


def _withdraw_entrants(ledger: Ledger, actor: Actor, players: set[str]) -> None:
    """One who leaves by choice withdraws and is not removed, or leaving would be a way to escape a rated loss."""
    by = replace(actor, operator=True)  # the audit log names who acted, whose own rights may have ended just now
    for entrant in list(ledger.entrants.values()):
        if not ledger.tournament.over and not players.isdisjoint(entrant.players):
            tournament_entries.withdraw(ledger, acting_for(by, entrant.members), entrant.id)


def _withdraw_from_ladder(store: Store, id: str, players: set[str]) -> None:
    while (book := books.load_book(store, id)) and book.ladder.status != "ended":
        for player in players & book.entrants.keys():
            ladder_entries.withdraw(book, player)
        if not book.has_changed() or store.commit([books.book_write(book)])[0]:
            return
