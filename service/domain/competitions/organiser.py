"""What an organiser does to a competition. Each act leaves an event, and the director's next step carries it out."""

from msgspec.structs import asdict

from service.domain.access import Actor, authorize
from service.domain.access.competitions import ORGANISE_COMPETITION
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.entries import thawed
from service.domain.competitions.model import Competition
from service.domain.competitions.terms import CompetitionDefinition
from service.domain.competitions.wording import titles
from service.domain.errors import Conflict
from service.domain.game import Now


def open_book(id: str, definition: CompetitionDefinition, by: Actor, now: Now) -> CompetitionBook:
    """The book of a new competition, whose definition has been checked."""
    book = CompetitionBook(Competition(id=id, definition=definition, organiser=by.identity, created_at=now.date), now)
    book.log("created", f"{definition.name} was created.", by)
    return book


def amend(book: CompetitionBook, by: Actor, definition: CompetitionDefinition) -> None:
    """Replace the definition with one that has been checked. A stage that could not start then tries again."""
    before = book.definition
    if definition == before:
        return
    book.require_not_over()
    for stage in before.stages:
        if book.state(stage).status == "waiting":
            book.change_stage(stage, obstacle=None, released=False)
    book.change(definition=definition)
    if definition.submissions_close_at != before.submissions_close_at:
        book.change(submissions_closed=False)
        for entrant in list(book.entrants.values()):
            book.put_entrant(thawed(entrant))
    changed = [name for name, value in asdict(definition).items() if value != getattr(before, name)]
    book.log("amended", f"Changed: {', '.join(changed)}.", by)


def start_stage(book: CompetitionBook, by: Actor, id: str) -> None:
    """Have a stage drawn now, without waiting for its time, the deadline or an extension."""
    authorize(by, ORGANISE_COMPETITION, book.competition)
    stage = book.named_stage(id)
    if book.state(stage).parts:
        return
    book.require_not_over()
    if awaited := book.unconfirmed_before(stage):
        raise Conflict("stage_not_ready", f"{stage.title} follows {titles(awaited)}, which must be confirmed first.")
    book.change_stage(stage, released=True, obstacle=None)
    book.log("stage_released", f"{by.name} told {stage.title} to start.", by, stage=id)


def confirm_stage(book: CompetitionBook, by: Actor, id: str) -> None:
    authorize(by, ORGANISE_COMPETITION, book.competition)
    stage = book.named_stage(id)
    if (status := book.state(stage).status) == "confirmed":
        return
    book.require_not_over()
    if status != "provisional":
        raise Conflict("stage_not_ready", f"{stage.title} has not ended, so it has no result to confirm.")
    book.change_stage(stage, approved=True)
    book.log("stage_approved", f"{by.name} approved the result of {stage.title}.", by, stage=id)


def cancel(book: CompetitionBook, by: Actor) -> None:
    authorize(by, ORGANISE_COMPETITION, book.competition)
    if book.competition.status != "cancelled":
        book.require_not_over()
        book.change(status="cancelled", ended_at=book.now.date, cancelled_by=by.player)
        book.log("cancelled", f"{book.definition.name} was cancelled.", by)


def check_deletion(competition: Competition, by: Actor) -> None:
    """One that is under way must be cancelled first, so that one slip cannot destroy it."""
    authorize(by, ORGANISE_COMPETITION, competition)
    if competition.status == "running":
        raise Conflict("competition_started", "The competition is running. Cancel it, and then delete it.")
