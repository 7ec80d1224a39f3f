"""Entering all of a club's members in one of its contests. Joining was their consent, so nobody has to accept."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.hosting.bots import version_of
from service.actions.ladders.bots import bot_named, entry_of
from service.actions.ladders.loading import change_ladder, ladder_for
from service.actions.pause import Pause
from service.actions.players import named_player
from service.actions.tournaments.steps import actor_in, change_tournament, head_of
from service.domain.access import authorize
from service.domain.access.contests import Contest
from service.domain.access.ladders import ORGANISE_LADDER
from service.domain.access.tournaments import ORGANISE
from service.domain.clubs.model import ClubMember
from service.domain.clubs.teams import group_of
from service.domain.errors import Invalid, Refusal
from service.domain.hosting.bots import Bot
from service.domain.ladders import entries as ladder_entries
from service.domain.ladders.book import Book
from service.domain.tournaments.entries import EntryRequest, Register, require_entries_open
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Member
from service.store.clubs import ClubRows
from service.store.hosting.bots import bots_of, load_bot
from service.store.players import names_of
from service.store.store import Store
from service.store.teams import team_bots
from service.store.write import Write

EnteredAs = Literal["people", "bots"]


class LeftOut(Struct, frozen=True):
    """A member or a team that was not entered."""

    name: str
    reason: Annotated[str, Meta(description="Why not, in a sentence.")]


class ClubEntries(Struct, frozen=True):
    """What came of entering a club's members."""

    entered: Annotated[int, Meta(description="How many entrants are new.")]
    unchanged: Annotated[int, Meta(description="How many had been entered before, even if they have withdrawn since.")]
    left_out: list[LeftOut]


class _Candidate(Struct, frozen=True):
    name: str
    """The member's name in the club, or the team's."""
    player: str
    """The name of the person or bot that is to play."""


def _field(backend: Backend, contest: Contest, ruleset: str, entered_as: EnteredAs) -> Iterator[_Candidate | LeftOut]:
    """Who is to play for each ordinary member or team. Owners and organisers enter themselves, if they wish."""
    if contest.club is None:
        raise Invalid("id", "No club holds this contest, so there are no members to enter.")
    store, teams_seen, pause = backend.store, set(), Pause()
    for member in ClubRows(store, contest.club).members():
        pause()
        if member.role != "member":
            continue
        if not (member.joined and member.player):
            yield LeftOut(member.name, "They have not joined the club yet.")
        elif entered_as == "people":
            yield _Candidate(member.name, names_of(store, [member.player])[member.player])
        elif (group := group_of(contest.club, member)) is None:
            yield _own_bot(store, member, member.player, ruleset)
        elif group not in teams_seen:
            teams_seen.add(group)
            yield _team_bot(store, member.team or "", group)


def _own_bot(store: Store, member: ClubMember, player: str, ruleset: str) -> _Candidate | LeftOut:
    """Their newest hosted bot that can play this game, or else their newest remote one."""

    def is_hosted_for_it(bot: Bot) -> bool:
        return bot.current is not None and version_of(store, bot, bot.current).ruleset in (None, ruleset)

    bots = bots_of(store, player)
    fitting = list(filter(is_hosted_for_it, bots)) or [bot for bot in bots if not bot.versions]
    if not fitting:
        return LeftOut(member.name, f"They have no bot that is ready to play {ruleset}.")
    return _Candidate(member.name, fitting[-1].name)


def _team_bot(store: Store, team: str, group: str) -> _Candidate | LeftOut:
    id = team_bots(store, [group]).get(group)
    if stored := id and load_bot(store, id):
        return _Candidate(team, stored.bot.name)
    return LeftOut(team, "The team has no bot. One of its members can share theirs with it.")


def enter_tournament(backend: Backend, caller: Caller, id: str, entered_as: EnteredAs) -> ClubEntries:
    by, tournament = actor_in(backend, caller, id), head_of(backend, id).tournament
    authorize(by, ORGANISE, tournament)
    requests, absent = [], []
    for one in _field(backend, tournament.contest, tournament.terms.ruleset, entered_as):
        if isinstance(one, LeftOut):
            absent.append(one)
            continue
        try:
            player = named_player(backend.store, one.player)
            member = Member(player.name, player.id, guest=player.guest, owner=player.owner)
            requests.append((one, EntryRequest(player.name, (member,))))
        except Refusal as refusal:
            absent.append(LeftOut(one.name, refusal.detail))

    def edit(ledger: Ledger, _: Write) -> ClubEntries:
        require_entries_open(ledger)
        register, entered, unchanged, left_out = Register(ledger, by), 0, 0, list(absent)
        known = {player for one in ledger.each_entrant() if one.status != "dropped" for player in one.players}
        for one, request in requests:
            if request.members[0].player in known:
                unchanged += 1
                continue
            try:
                register.enter(request)
                entered += 1
            except Refusal as refusal:
                if refusal.code == "over_budget":  # it is raised once the entrant is in the ledger
                    raise
                left_out.append(LeftOut(one.name, refusal.detail))
        return ClubEntries(entered, unchanged, left_out)

    return change_tournament(backend, id, edit)[1]


def enter_ladder(backend: Backend, caller: Caller, id: str) -> ClubEntries:
    caller.signed_in()
    ladder = ladder_for(backend, caller, id)
    authorize(caller.actor, ORGANISE_LADDER, ladder)
    bots, absent = [], []
    for one in _field(backend, ladder.contest, ladder.terms.ruleset, "bots"):
        if isinstance(one, LeftOut):
            absent.append(one)
            continue
        try:
            bots.append((one, entry_of(backend, ladder, bot_named(backend.store, one.player))))
        except Refusal as refusal:
            absent.append(LeftOut(one.name, refusal.detail))
    reports = []

    def edit(book: Book) -> None:
        ladder_entries.require_open(book)
        new = [(one, bot) for one, bot in bots if bot.player not in book.entrants]
        refused, pause = [], Pause()
        for one, bot in new:
            pause()
            try:
                ladder_entries.enter(book, bot)
            except Refusal as refusal:
                refused.append(LeftOut(one.name, refusal.detail))
        reports.append(ClubEntries(len(new) - len(refused), len(bots) - len(new), absent + refused))

    change_ladder(backend, caller, id, edit)
    return reports[-1]
