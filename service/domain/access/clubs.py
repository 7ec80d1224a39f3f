"""Who may see and run a club. The operator may do all that an owner may."""

from service.domain.access import Action, Actor
from service.domain.clubs.model import Club
from service.domain.errors import Forbidden, NotFound, Refusal


def no_such_club(id: str) -> NotFound:
    return NotFound("club_not_found", f"There is no club {id!r}, or it is private.")


def _may_see(actor: Actor, club: Club) -> bool:
    return not club.private or actor.operator or actor.role_in(club.id) is not None


def _organises(actor: Actor, club: Club) -> bool:
    return actor.operator or actor.role_in(club.id) in ("owner", "organiser")


def _owns(actor: Actor, club: Club) -> bool:
    return actor.operator or actor.role_in(club.id) == "owner"


def _organisers_only(_: Club) -> Refusal:
    return Forbidden("organiser_only", "Only the club's owners and organisers may do this.")


SEE_CLUB: Action[Club] = Action(_may_see, lambda club: no_such_club(club.id))
"""Check it before any other, whose refusal would tell an outsider that a private club exists."""

ORGANISE_CLUB: Action[Club] = Action(_organises, _organisers_only)
"""Manage ordinary members and teams, hold contests, and read ids, e-mail addresses and the audit log."""

OWN_CLUB: Action[Club] = Action(_owns, lambda _: Forbidden("owner_only", "Only the club's owners may do this."))
"""Change or delete the club, and appoint or remove its organisers and owners."""
