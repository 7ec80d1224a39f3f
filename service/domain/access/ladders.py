"""Who may see, steer, enter and leave a ladder."""

from msgspec import Struct

from service.domain.access import Action, Actor, may
from service.domain.access.bots import MANAGE_BOT
from service.domain.access.contests import may_run, may_see
from service.domain.errors import Forbidden, NotFound
from service.domain.hosting.bots import Bot
from service.domain.ladders.model import Entrant, Ladder


class LadderBot(Struct, frozen=True):
    """A player that is on a ladder, or is to enter one."""

    player: str
    name: str
    record: Bot | None
    """None if it has no owner, having signed up by itself."""


class LadderApplication(Struct, frozen=True):
    """A request to enter a bot."""

    ladder: Ladder
    bot: LadderBot
    earlier: Entrant | None
    """Its entry, if it has had one."""


def no_such_ladder(id: str) -> NotFound:
    return NotFound("ladder_not_found", f"There is no ladder {id!r}. A game's public ladder has the game's id.")


def _organises(actor: Actor, ladder: Ladder) -> bool:
    return may_run(actor, ladder.contest)


def _speaks_for(actor: Actor, bot: LadderBot) -> bool:
    return actor.is_player(bot.player) or (bot.record is not None and may(actor, MANAGE_BOT, bot.record))


def _not_your_bot(name: str) -> Forbidden:
    return Forbidden("not_your_entrant", f"{name} is not a bot of yours.")


def _was_removed(application: LadderApplication) -> bool:
    return application.earlier is not None and application.earlier.status == "removed"


def _bypasses_competition(application: LadderApplication) -> bool:
    """A stage's ladder has the bots that its competition entered, and no others."""
    return application.ladder.competition is not None and not (application.earlier and application.earlier.is_in)


def _may_enter(actor: Actor, application: LadderApplication) -> bool:
    if _bypasses_competition(application):
        return False
    if _was_removed(application):
        return _organises(actor, application.ladder)
    return _speaks_for(actor, application.bot)


def _entry_refused(application: LadderApplication) -> Forbidden:
    if _bypasses_competition(application):
        return Forbidden(
            "entry_closed", f"Enter the competition {application.ladder.competition}, of which it is a stage."
        )
    if _was_removed(application):
        return Forbidden("entrant_removed", "The organiser withdrew this bot, and only the organiser can undo that.")
    return _not_your_bot(application.bot.name)


SEE_LADDER: Action[Ladder] = Action(
    lambda actor, ladder: may_see(actor, ladder.contest), lambda ladder: no_such_ladder(ladder.id)
)
"""Every request about a ladder checks this, in `service/actions/ladders/loading.py`."""

ORGANISE_LADDER: Action[Ladder] = Action(
    _organises, lambda _: Forbidden("organiser_only", "Only the ladder's organiser and the operator may do this.")
)

ENTER_LADDER: Action[LadderApplication] = Action(_may_enter, _entry_refused)

SPEAK_FOR_ENTRANT: Action[LadderBot] = Action(_speaks_for, lambda bot: _not_your_bot(bot.name))
