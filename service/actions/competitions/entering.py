"""Entering a competition, submitting a bot to it, and leaving it."""

from datetime import datetime

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.competitions.loading import change_competition, club_row, entrant_of_player, named_entrant, team_of
from service.actions.competitions.reading import describe_entrant
from service.actions.competitions.versions import working_version
from service.actions.hosting.bots import named_bot, version_of
from service.actions.pause import Pause
from service.domain.access import authorize
from service.domain.access.bots import MANAGE_BOT
from service.domain.access.competitions import ORGANISE_COMPETITION
from service.domain.competitions import entries
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.entries import Entry
from service.domain.competitions.model import Entrant, Submission
from service.domain.competitions.shown import CompetitionEntrant
from service.domain.errors import Conflict, Invalid
from service.domain.games import find_house_bot
from service.domain.hosting.bots import require_ready
from service.domain.names import name_key, tidy_name
from service.store.clubs import ClubRows
from service.store.players import find_player
from service.store.store import Store


class EntrantRequest(Struct, frozen=True):
    """Players, by default the caller, or a house bot."""

    members: list[str] = []
    name: str | None = None
    house: str | None = None
    seed: int | None = None


class SubmissionRequest(Struct, frozen=True):
    bot: str
    version: int | None = None
    ruleset: str | None = None


def _entry(backend: Backend, caller: Caller, book: CompetitionBook, requested: EntrantRequest) -> Entry:
    store, settings = backend.store, backend.settings
    name = tidy_name(requested.name) if requested.name else None
    if name and len(name) > settings.max_name_length:
        raise Invalid("name", f"A name's length is limited to {settings.limit('max_name_length')}.")
    if requested.house:
        for ruleset in book.definition.rulesets:
            find_house_bot(ruleset, requested.house, "house")
        return Entry(name=name or requested.house, house=requested.house, seed=requested.seed)

    names = {}
    for index, given in enumerate(requested.members or ["me"]):
        player = find_player(store, caller.as_player().name if name_key(given) == "me" else given)
        if player is None:
            raise Invalid(f"members[{index}]", f"There is no player named {given!r}.")
        row = club_row(store, book, player.owner or player.id)
        if book.definition.club and row is None:
            raise Conflict("not_a_member", f"{player.name} has not joined the club that holds this competition.")
        if row and row.team and not player.owner:
            team = team_of(book, row)
            return Entry(name=row.team, members=_members_of_team(store, book, team), team=team, seed=requested.seed)
        names[player.id] = player.name
    return Entry(name=name or " & ".join(names.values()), members=tuple(names), seed=requested.seed)


def _members_of_team(store: Store, book: CompetitionBook, team: str | None) -> tuple[str, ...]:
    members, pause = [], Pause()
    for row in ClubRows(store, book.definition.club or "").members(joined_only=True):
        if row.player and team_of(book, row) == team:
            members.append(row.player)
        pause()
    return tuple(members)


def enter(backend: Backend, caller: Caller, id: str, requested: EntrantRequest) -> CompetitionEntrant:
    def edit(book: CompetitionBook) -> Entrant:
        if requested == EntrantRequest():
            return entries.accept(book, caller.actor, _own_entrant(backend, caller, book))
        return entries.enter(book, caller.actor, _entry(backend, caller, book, requested))

    return describe_entrant(backend, caller, *change_competition(backend, caller, id, edit))


def _own_entrant(backend: Backend, caller: Caller, book: CompetitionBook) -> Entrant:
    """The caller's entrant. They are entered if they have none."""
    own = entrant_of_player(backend.store, book, caller.as_player().player)
    return own or entries.enter(book, caller.actor, _entry(backend, caller, book, EntrantRequest()))


def submit(backend: Backend, caller: Caller, id: str, requested: SubmissionRequest) -> CompetitionEntrant:
    """Only those who manage a bot can submit it, since the organisers may then download its source."""
    store = backend.store

    def edit(book: CompetitionBook) -> Entrant:
        entrant = _own_entrant(backend, caller, book)
        entries.require_submissions_open(book, entrant)
        bot = named_bot(store, requested.bot)
        authorize(caller.actor, MANAGE_BOT, bot)
        if requested.version:
            require_ready(bot, version_of(store, bot, requested.version))
        submission, games = Submission(bot.id, requested.version), []
        for ruleset in book.definition.rulesets:
            number = working_version(store, submission, ruleset, None)
            can_play = number and version_of(store, bot, number).ruleset in (None, ruleset)
            if can_play and requested.ruleset in (None, ruleset):
                games.append(ruleset)
        if not games:
            played = ", ".join(book.definition.rulesets)
            raise Conflict("wrong_ruleset", f"{bot.name} has no such working version. This competition plays {played}.")
        return entries.submit(book, caller.actor, entrant, submission, games)

    return describe_entrant(backend, caller, *change_competition(backend, caller, id, edit))


def withdraw(backend: Backend, caller: Caller, id: str, name: str) -> None:
    def edit(book: CompetitionBook) -> None:
        entries.withdraw(book, caller.actor, named_entrant(backend.store, caller, book, name))

    change_competition(backend, caller, id, edit)


def extend(backend: Backend, caller: Caller, id: str, name: str, until: datetime) -> CompetitionEntrant:
    def edit(book: CompetitionBook) -> Entrant:
        authorize(caller.actor, ORGANISE_COMPETITION, book.competition)
        return entries.extend(book, caller.actor, named_entrant(backend.store, caller, book, name), until)

    return describe_entrant(backend, caller, *change_competition(backend, caller, id, edit))
