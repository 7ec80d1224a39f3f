"""A team's bot. It keeps its owner, and the rest of the team may do with it all that the owner may."""

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import change_club
from service.actions.clubs.reading import show_members
from service.actions.hosting.bots import named_bot
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.clubs.shown import ShownClubMember
from service.domain.clubs.teams import own_team
from service.domain.errors import Forbidden, Invalid
from service.store.roles import team_of_bot
from service.store.teams import release_write, sharing_write, team_bots
from service.store.write import Write


def share_bot(backend: Backend, caller: Caller, id: str, name: str) -> ShownClubMember:
    """Make one of the caller's own bots their team's."""
    store = backend.store

    def edit(book: ClubBook, write: Write) -> ClubMember:
        own, group = own_team(book)
        bot = named_bot(store, name)
        if team_of_bot(store, bot.id) == group:
            return own
        if not book.by.is_player(bot.owner):
            raise Forbidden("not_your_bot", f"Only the owner of {bot.name} may share it with a team.")
        if team_bots(store, [group]) or team_of_bot(store, bot.id):
            raise Invalid("bot", "A team has one bot, and a bot one team. Release the other first.")
        write.add(sharing_write(group, bot.id))
        book.log("team_bot_shared", f"{bot.name} is now the bot of the team {own.team}.", own)
        return own

    book, own = change_club(backend, caller, id, edit)
    return show_members(store, book.by, book.club, [own])[0]


def release_bot(backend: Backend, caller: Caller, id: str) -> ShownClubMember:
    """Leave the bot of the caller's team to its owner alone."""

    def edit(book: ClubBook, write: Write) -> ClubMember:
        own, group = own_team(book)
        if bot := team_bots(backend.store, [group]).get(group):
            write.add(release_write(backend.store, group, bot))
            book.log("team_bot_released", f"The team {own.team} gave up its bot.", own)
        return own

    book, own = change_club(backend, caller, id, edit)
    return show_members(backend.store, book.by, book.club, [own])[0]
