"""Who may see, steer, enter and leave a tournament."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from service.domain.access import Action, Actor
from service.domain.access.contests import may_run, may_see
from service.domain.errors import Forbidden, NotFound
from service.domain.tournaments.model import Entrant, Member, Tournament

MAX_WITHDRAWALS = 20
"""After this many, only the organiser can enter a player again. Each one adds to the log, which is kept."""


class Application(Struct, frozen=True):
    """A request to enter a tournament."""

    tournament: Tournament
    entrants: Iterable[Entrant]
    """All that the tournament has had."""
    members: Sequence[Member]
    seed: int | None
    repeats: Entrant | None
    """The entrant that has the same name and members, if there is one."""


class Place(Struct, frozen=True):
    """An entrant in its tournament."""

    tournament: Tournament
    entrant: Entrant


def no_such_tournament(id: str) -> NotFound:
    return NotFound("tournament_not_found", f"There is no tournament {id!r}, or it is private.")


def _organises(actor: Actor, tournament: Tournament) -> bool:
    return may_run(actor, tournament.contest)


def _organiser_only(_: object) -> Forbidden:
    return Forbidden("organiser_only", "Only the tournament's organisers and the operator may do this.")


def _is_own_team(actor: Actor, application: Application) -> bool:
    members = application.members
    is_member = any(actor.is_player(member.player) for member in members)
    return is_member and not application.seed and all(member.player or member.house for member in members)


def _was_not_removed(actor: Actor, application: Application) -> bool:
    return not any(entrant.removed and entrant.has(actor.player) for entrant in application.entrants)


def _has_withdrawals_left(actor: Actor, application: Application) -> bool:
    return not any(e.withdrawals >= MAX_WITHDRAWALS and e.has(actor.player) for e in application.entrants)


def _is_open_or_invited(_: Actor, application: Application) -> bool:
    earlier = application.repeats
    return application.tournament.terms.open_entry or bool(earlier and earlier.status in ("invited", "withdrawn"))


def _not_invited(entrant: Entrant) -> Forbidden:
    detail = f"Only the invited player can accept for {entrant.name}."
    if any(member.claim for member in entrant.members):
        detail += " Send the `claim_code` that the organiser was given."
    return Forbidden("not_your_entrant", detail)


SEE_TOURNAMENT: Action[Tournament] = Action(
    lambda actor, tournament: may_see(actor, tournament.contest), lambda tournament: no_such_tournament(tournament.id)
)
"""Check it before any other, whose refusal would tell an outsider that a private tournament exists."""

ORGANISE: Action[Tournament] = Action(_organises, _organiser_only)

_OWN_TEAM_ONLY = "You may enter yourself, alone or with teammates who have signed up. The organiser does the rest."
_REMOVED = "The organiser withdrew you, and only the organiser can undo that."
_TOO_OFTEN = f"You have withdrawn {MAX_WITHDRAWALS} times. Ask the organiser to enter you."
_BY_INVITATION = "This tournament is by invitation. Ask its organiser."

JOIN: tuple[Action[Application], ...] = (
    Action(_is_own_team, lambda _: Forbidden("organiser_only", _OWN_TEAM_ONLY)),
    Action(_was_not_removed, lambda _: Forbidden("entrant_removed", _REMOVED)),
    Action(_has_withdrawals_left, lambda _: Forbidden("entry_closed", _TOO_OFTEN)),
    Action(_is_open_or_invited, lambda _: Forbidden("entry_closed", _BY_INVITATION)),
)
"""An entry by somebody who may not `ORGANISE` needs each of these."""

ACCEPT: Action[Entrant] = Action(lambda actor, entrant: entrant.has(actor.player), _not_invited)

WITHDRAW: Action[Place] = Action(
    lambda actor, place: place.entrant.has(actor.player) or _organises(actor, place.tournament), _organiser_only
)
