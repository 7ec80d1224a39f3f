"""The invitations to a tournament that wait for a claim code, and accepting an invitation of any kind."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import earlier_signup
from service.actions.rosters import claims as invitations
from service.actions.rosters.claims import Claim, InvitationList, Invitations, NewAccount
from service.actions.tournaments.bots import acting_for
from service.actions.tournaments.entering import read_entrant
from service.actions.tournaments.steps import actor_in, change_tournament, records_of
from service.domain.access import Actor, authorize
from service.domain.access.tournaments import ORGANISE, SEE_TOURNAMENT
from service.domain.rosters.claims import holder_id, unknown_code, used_code
from service.domain.tournaments import claims, entries
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member, Tournament
from service.domain.tournaments.shown import ShownEntrant, show_entrant
from service.store.idempotency import IdempotencyKey
from service.store.write import Write


class Acceptance(Struct, frozen=True):
    """An invitation that was taken up."""

    entrant: ShownEntrant
    name: Annotated[str, Meta(description="The name of the player who accepted.")]
    token: Annotated[str | None, Meta(description="If a claim code made a new player: their token, shown this once.")]


def list_invitations(backend: Backend, caller: Caller, id: str, server: str) -> InvitationList:
    by, records = actor_in(backend, caller, id), records_of(backend, id)
    tournament, maker, items = records.tournament, Invitations(server, "tournament", id), []
    authorize(by, ORGANISE, tournament)
    for entrant in records.entrants_after():
        if claims.why_closed(tournament, entrant):
            continue
        codes, team = claims.codes_of(tournament, entrant), entrant.name if len(entrant.members) > 1 else None
        unclaimed = (member for member in entrant.members if member.claim)
        items += [maker.make(codes[one.name], one.name, one.email, one.external_id, team) for one in unclaimed]
    return InvitationList(items, invitations.needs_signup_code(backend, tournament.organiser.player))


def renew_codes(backend: Backend, caller: Caller, id: str, entrant_id: str) -> ShownEntrant:
    by = actor_in(backend, caller, id)
    ledger, entrant = change_tournament(backend, id, lambda ledger, _: entries.renew_codes(ledger, by, entrant_id))
    return show_entrant(entrant, claims.codes_of(ledger.tournament, entrant), to_organiser=True)


def _find(backend: Backend, caller: Caller, id: str, code: str) -> tuple[Tournament, Entrant, Member]:
    """The place that a code is or was for. A wrong code does not show an outsider that the tournament exists."""
    records = records_of(backend, id)
    for entrant in records.entrants([holder_id(code)]):
        if member := claims.member_with_code(records.tournament, entrant, code):
            return records.tournament, entrant, member
    authorize(caller.actor, SEE_TOURNAMENT, records.tournament)
    raise unknown_code()


def check(backend: Backend, caller: Caller, id: str, code: str) -> Claim:
    tournament, entrant, member = _find(backend, caller, id, code)
    name = member.listed_name or member.name
    status: Literal["open", "used", "closed"] = "open"
    detail = f"You are invited to play in {tournament.terms.name} as {name}."
    if not member.claim:
        status, detail = "used", used_code(name, member.name).detail
    elif refusal := claims.why_closed(tournament, entrant):
        status, detail = "closed", refusal.detail
    return Claim(
        status=status,
        detail=detail,
        id=entrant.id,
        name=name,
        title=tournament.terms.name,
        yours=caller.actor.is_player(member.player),
        name_available=invitations.is_name_available(backend, name),
    )


def accept(
    backend: Backend, caller: Caller, id: str, entrant_id: str, code: str | None, idempotency: IdempotencyKey
) -> Acceptance:
    """Accept for the caller's own account. The right claim code lets an outsider into a private tournament."""
    me = caller.as_player()
    if code is None:
        by = actor_in(backend, caller, id)
    else:
        _find(backend, caller, id, code)
        by = caller.actor

    def edit(ledger: Ledger, write: Write) -> Entrant:
        if idempotency.previous_result(backend.store):
            return read_entrant(backend, id, entrant_id)
        write.add(idempotency.record(entrant_id))
        members = list(ledger.entrant(entrant_id).members)
        awaited = [member for member in members if not member.accepted] or members
        return entries.accept(ledger, by if code else acting_for(by, awaited), entrant_id, code, guest=me.guest)

    return Acceptance(show_entrant(change_tournament(backend, id, edit)[1]), me.name, None)


def claim_as_new_player(
    backend: Backend, caller: Caller, id: str, entrant_id: str, code: str, account: NewAccount
) -> Acceptance:
    tournament, _, member = _find(backend, caller, id, code)
    if member.claim:
        invitations.admit_claimant(backend, caller, tournament.organiser.player, account)

    def edit(ledger: Ledger, write: Write) -> Acceptance:
        if earlier := earlier_signup(backend.store, account.key):
            return Acceptance(show_entrant(read_entrant(backend, id, entrant_id)), earlier.name, earlier.token)
        place = entries.place_to_claim(ledger, ledger.entrant(entrant_id), code)
        made = invitations.sign_up_claimant(backend, account, place.name, ledger.now, write)
        entrant = entries.accept(ledger, Actor(made.name, made.id), entrant_id, code)
        return Acceptance(show_entrant(entrant), made.name, made.token)

    return change_tournament(backend, id, edit)[1]
