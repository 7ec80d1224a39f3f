"""Who may see, run and enter a competition."""

from msgspec import Struct

from service.domain.access import Action, Actor
from service.domain.access.contests import may_run, may_see
from service.domain.competitions.model import Competition, Entrant
from service.domain.errors import Forbidden, NotFound


class CompetitionApplication(Struct, frozen=True):
    competition: Competition
    members: tuple[str, ...]
    seed: int | None
    existing: Entrant | None
    """The entrant that it would bring back or change."""


def no_such_competition(id: str) -> NotFound:
    return NotFound("competition_not_found", f"There is no competition {id!r}, or it is private.")


def _may_enter(actor: Actor, application: CompetitionApplication) -> bool:
    competition = application.competition
    if may_run(actor, competition.contest):
        return True
    is_own = actor.player in application.members and application.seed is None and application.existing is None
    return is_own and competition.definition.open_entry


def _cannot_enter(application: CompetitionApplication) -> Forbidden:
    if application.existing and application.existing.withdrawn:
        return Forbidden("organiser_only", "Only an organiser may bring back an entrant that has withdrawn.")
    if not application.competition.definition.open_entry:
        return Forbidden("organiser_only", "Only an organiser adds entrants to this competition.")
    return Forbidden("organiser_only", "You may enter yourself or your team. Only an organiser enters or seeds others.")


def _speaks_for(actor: Actor, entrant: Entrant) -> bool:
    return actor.role_in(entrant.team) is not None if entrant.team else actor.player in entrant.members


SEE_COMPETITION: Action[Competition] = Action(
    lambda actor, competition: may_see(actor, competition.contest),
    lambda competition: no_such_competition(competition.id),
)
"""Check it before any other, whose refusal would tell an outsider that a private competition exists."""

ORGANISE_COMPETITION: Action[Competition] = Action(
    lambda actor, competition: may_run(actor, competition.contest),
    lambda _: Forbidden("organiser_only", "Only the competition's organisers may do this."),
)
"""Amend and steer it, grant extensions, and download its marks and the frozen sources."""

ENTER_COMPETITION: Action[CompetitionApplication] = Action(_may_enter, _cannot_enter)

SPEAK_FOR_ENTRANT: Action[Entrant] = Action(
    _speaks_for, lambda entrant: Forbidden("not_your_entrant", f"You are not a member of {entrant.name}.")
)
"""Accept, submit a bot, withdraw, and read its submissions and its extension."""
