"""Entrants: joining, inviting, withdrawing and coming back."""

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import checked_name
from service.actions.rosters.files import label
from service.actions.tournaments.bots import acting_for, as_entered
from service.actions.tournaments.steps import actor_in, change_tournament, head_of, records_of
from service.domain.access import may
from service.domain.access.tournaments import ORGANISE
from service.domain.games import find_house_bot
from service.domain.names import name_key
from service.domain.tournaments import director, entries
from service.domain.tournaments.claims import ClaimCodes
from service.domain.tournaments.entries import EntryRequest, Register
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member, Tournament
from service.domain.tournaments.shown import ShownEntrant, show_entrant
from service.store.games import NO_LOG, load_games
from service.store.idempotency import IdempotencyKey
from service.store.players import find_player
from service.store.write import Write


class MemberRequest(Struct, frozen=True):
    """A house bot, with or without a name of its own; or else a player, who need not exist yet."""

    name: str | None = None
    player: str | None = None
    house: str | None = None
    version: int | None = None


class EntrantRequest(MemberRequest, frozen=True):
    members: list[MemberRequest] | None = None
    seed: int | None = None


def member_for(backend: Backend, ruleset: str, requested: MemberRequest, field: str = "") -> Member:
    if requested.house is not None:
        find_house_bot(ruleset, requested.house, f"{field}house")
        return Member(label(backend.settings, requested.name or requested.house, f"{field}name"), house=requested.house)
    field += "player" if requested.player else "name"
    name = requested.player or requested.name or ""
    if player := find_player(backend.store, name):
        return Member(player.name, player.id, guest=player.guest, owner=player.owner)
    return Member(checked_name(backend.settings, name, field))


def _entry(backend: Backend, caller: Caller, tournament: Tournament, requested: EntrantRequest) -> EntryRequest:
    def member(one: MemberRequest, field: str) -> Member:
        myself = one.house is None and name_key(one.player or one.name or "me") == "me"
        named = MemberRequest(player=caller.as_player().name) if myself else one
        found = member_for(backend, tournament.terms.ruleset, named, field)
        return as_entered(backend, caller.actor, tournament, found, one.version)

    if requested.members is None:
        members = [member(requested, "")]
    else:
        members = [member(one, f"members[{number}].") for number, one in enumerate(requested.members)]
    if requested.name and (requested.members or requested.player):
        return EntryRequest(label(backend.settings, requested.name, "name"), tuple(members), requested.seed)
    return EntryRequest(" & ".join(member.name for member in members), tuple(members), requested.seed)


def read_entrant(backend: Backend, id: str, entrant_id: str) -> Entrant:
    """For the repeat of a request. It is read afresh, since the first may have ended after the ledger was loaded."""
    return next(records_of(backend, id).entrants([entrant_id]))


def enter(
    backend: Backend, caller: Caller, id: str, requested: EntrantRequest, idempotency: IdempotencyKey
) -> ShownEntrant:
    by = actor_in(backend, caller, id)
    tournament = head_of(backend, id).tournament
    entry = _entry(backend, caller, tournament, requested)
    if not may(by, ORGANISE, tournament):
        by = acting_for(by, entry.members)

    def edit(ledger: Ledger, write: Write) -> tuple[Entrant, ClaimCodes]:
        if made := idempotency.previous_result(backend.store):
            return read_entrant(backend, id, made), {}
        entrant, codes = Register(ledger, by).enter(entry)
        write.add(idempotency.record(entrant.id))
        return entrant, codes

    return show_entrant(*change_tournament(backend, id, edit)[1])


def reinstate(backend: Backend, caller: Caller, id: str, entrant_id: str) -> ShownEntrant:
    by = actor_in(backend, caller, id)

    def edit(ledger: Ledger, _: Write) -> Entrant:
        organises = may(by, ORGANISE, ledger.tournament)
        return entries.reinstate(
            ledger, by if organises else acting_for(by, ledger.entrant(entrant_id).members), entrant_id
        )

    return show_entrant(change_tournament(backend, id, edit)[1])


def withdraw(backend: Backend, caller: Caller, id: str, entrant_id: str) -> ShownEntrant:
    by = actor_in(backend, caller, id)

    def edit(ledger: Ledger, _: Write) -> Entrant:
        # First record the games that have just ended. Otherwise a match that is already won would be forfeited.
        games = [game for match in ledger.current.values() if entrant_id in match.entrants for game in match.running]
        director.record(ledger, [s.game for s in load_games(backend.store, dict.fromkeys(games, NO_LOG))[1].values()])
        if ledger.tournament.status in ("running", "paused"):
            director.decide_matches(ledger)
        return entries.withdraw(ledger, acting_for(by, ledger.entrant(entrant_id).members), entrant_id)

    return show_entrant(change_tournament(backend, id, edit)[1])
