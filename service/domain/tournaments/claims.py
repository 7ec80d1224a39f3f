"""A tournament's claim codes. They are derived from its secret, so an organiser can be shown the same ones again."""

import hashlib
import hmac

from msgspec.structs import replace

from gamenight.kit.chance import Chance
from service.domain.errors import Conflict
from service.domain.rosters.claims import is_code
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member, Tournament

ClaimCodes = dict[str, str]
"""Claim codes, by the name that each is for."""


def _code(tournament: Tournament, entrant: Entrant, claim: str) -> str:
    return f"{entrant.id}-{Chance(tournament.secret, f'claim code {claim}').new_seed().hex()[:24]}"


def codes_of(tournament: Tournament, entrant: Entrant) -> ClaimCodes:
    """The codes of the entrant's unclaimed places."""
    return {member.name: _code(tournament, entrant, member.claim) for member in entrant.members if member.claim}


def with_claims(ledger: Ledger, entrant: Entrant, *, renew: bool = False) -> Entrant:
    """Give each new name a claim code, unless it has one. With `renew`, those that it has are replaced."""
    members = list(entrant.members)
    for place, member in enumerate(members):
        if not (member.player or member.house) and (renew or not member.claim):
            claim = ledger.secret_bytes(f"new claim {ledger.tournament.version} {place}").hex()
            members[place] = replace(member, claim=claim)
    return replace(entrant, members=tuple(members))


def member_with_code(tournament: Tournament, entrant: Entrant, code: str) -> Member | None:
    """The member that the code is for, or was for until it was used."""
    hashed = hashlib.sha256(code.strip().lower().encode(errors="replace")).hexdigest()
    for member in entrant.members:
        claim = member.claim or member.used_claim
        # The second test is for the codes that release 1 gave out.
        if claim and (is_code(_code(tournament, entrant, claim), code) or hmac.compare_digest(claim, hashed)):
            return member
    return None


def why_closed(tournament: Tournament, entrant: Entrant) -> Conflict | None:
    """Why the entrant's invitation cannot be taken up, or None if it can."""
    title = tournament.terms.name
    if tournament.over:
        ended = "has finished" if tournament.status == "finished" else "was called off"
        return Conflict("tournament_over", f"This invitation is too late: {title} {ended}.")
    if format_of(tournament.terms).eliminates and tournament.status != "scheduled":
        detail = f"This invitation is too late: {title} has started, and a knockout takes nobody late."
        return Conflict("tournament_started", detail)
    ask = "Ask the organiser to bring you back, and the same invitation will work."
    if entrant.status == "dropped":
        return Conflict("not_invited", f"This invitation is too late: {title} started without {entrant.name}. {ask}")
    if entrant.status != "invited":
        return Conflict("not_invited", f"{entrant.name} is {entrant.status}, so no invitation is open. {ask}")
    return None
