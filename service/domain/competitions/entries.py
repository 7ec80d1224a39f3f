"""Entering, accepting, submitting a bot and withdrawing. An entrant does each once, for all the stages."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor, authorize, may
from service.domain.access.competitions import (
    ENTER_COMPETITION,
    ORGANISE_COMPETITION,
    SPEAK_FOR_ENTRANT,
    CompetitionApplication,
)
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Entrant, Submission
from service.domain.competitions.terms import MAX_ENTRANTS
from service.domain.competitions.wording import utc
from service.domain.errors import Conflict, Invalid
from service.domain.names import visible_key
from service.domain.tournaments.creation import checked_time


class Entry(Struct, frozen=True, kw_only=True):
    """An entrant as somebody asks for it."""

    name: str
    members: tuple[str, ...] = ()
    team: str | None = None
    house: str | None = None
    seed: int | None = None


def entrant_of(book: CompetitionBook, player: str | None, team: str | None = None) -> Entrant | None:
    """The entrant that a player belongs to, given the group of their team in the club, if they have one."""
    entrants = book.entrants.values()
    found = [entrant for entrant in entrants if player in entrant.members and not entrant.team]
    found += [entrant for entrant in entrants if team and entrant.team == team]
    # An invitation that is open or was turned down must not hide the entrant that the player really belongs to.
    return min(found, key=lambda entrant: (player in entrant.unanswered, entrant.withdrawn), default=None)


def enter(book: CompetitionBook, by: Actor, entry: Entry) -> Entrant:
    """Add an entrant, or accept the caller's invitation. An organiser can also bring back one that has withdrawn."""
    book.require_not_over()
    same = next((entrant for entrant in book.entrants.values() if _is_same(entrant, entry)), None)
    if same and not same.withdrawn:
        if by.player in same.unanswered:
            return accept(book, by, same)
        if may(by, SPEAK_FOR_ENTRANT, same):
            return same
    authorize(by, ENTER_COMPETITION, CompetitionApplication(book.competition, entry.members, entry.seed, same))
    if not may(by, ORGANISE_COMPETITION, book.competition):
        _require_entries_open(book)
    entrant = replace(same, withdrawn=False, seed=entry.seed or same.seed) if same else _new_entrant(book, by, entry)
    _require_free(book, entrant, [member for member in entrant.members if member not in entrant.unanswered])
    if not same or same.withdrawn:
        verb = "was invited" if entrant.unanswered else "entered"
        book.log("entrant_added", f"{entrant.name} {verb}.", by, entrant=entrant.id)
        book.tell(entrant.unanswered, "competition_invited", "you are invited.")
    return book.put_entrant(entrant)


def _is_same(entrant: Entrant, entry: Entry) -> bool:
    if entry.house:
        return (entrant.house, entrant.name) == (entry.house, entry.name)
    if entry.team or entrant.team:
        return entrant.team == entry.team
    return set(entrant.members) == set(entry.members)


def _new_entrant(book: CompetitionBook, by: Actor, entry: Entry) -> Entrant:
    if len(book.entrants) >= MAX_ENTRANTS:
        raise Conflict("competition_full", f"A competition is limited to {MAX_ENTRANTS:,} entrants.")
    wanted = visible_key(entry.name)
    if any(visible_key(other.name) == wanted for other in book.entrants.values()):
        raise Conflict("name_taken", f"Another entrant is already called {entry.name!r}.", field="name")
    # Whoever joined a club has agreed to be entered by its organisers, and by their own team.
    has_consent = book.definition.club and (entry.team or may(by, ORGANISE_COMPETITION, book.competition))
    return Entrant(
        id=f"e{len(book.entrants) + 1}",
        name=entry.name,
        members=entry.members,
        unanswered=() if has_consent else tuple(member for member in entry.members if not by.is_player(member)),
        team=entry.team,
        house=entry.house,
        seed=entry.seed,
    )


def _require_free(book: CompetitionBook, entrant: Entrant, players: Sequence[str]) -> None:
    for other in book.entrants.values():
        is_shared = set(other.members).difference(other.unanswered).intersection(players)
        if is_shared and other.id != entrant.id and not other.withdrawn:
            raise Conflict("already_entered", f"A member of {entrant.name} already plays for {other.name}.")


def _require_entries_open(book: CompetitionBook) -> None:
    require_submissions_open(book, None)
    if not takes_entries(book):
        raise Conflict("entries_closed", "Every stage that a new entrant could play in has been drawn.")


def takes_entries(book: CompetitionBook) -> bool:
    """Whether a stage that is open to everybody has yet to be drawn, or is a ladder that is still running."""
    stages = ((stage, book.state(stage).status) for stage in book.definition.stages if not stage.top)
    return any(status == "waiting" or (stage.is_ladder and status == "running") for stage, status in stages)


def require_submissions_open(book: CompetitionBook, entrant: Entrant | None) -> None:
    book.require_not_over()
    if (deadline := book.deadline_of(entrant)) and book.is_past_deadline(entrant):
        raise Conflict(
            "submissions_closed", f"Submissions closed at {utc(deadline)}. Ask an organiser for an extension."
        )


def accept(book: CompetitionBook, by: Actor, entrant: Entrant) -> Entrant:
    authorize(by, SPEAK_FOR_ENTRANT, entrant)
    book.require_not_over()
    _require_in(entrant)
    if by.player is None or by.player not in entrant.unanswered:
        return entrant
    _require_free(book, entrant, [by.player])
    book.log("entrant_accepted", f"{by.name} accepted.", by, entrant=entrant.id)
    return book.put_entrant(replace(entrant, unanswered=tuple(id for id in entrant.unanswered if id != by.player)))


def _require_in(entrant: Entrant) -> None:
    if entrant.withdrawn:
        raise Conflict("entrant_withdrawn", f"{entrant.name} has withdrawn. An organiser can enter it again.")


def submit(book: CompetitionBook, by: Actor, entrant: Entrant, submission: Submission, games: Sequence[str]) -> Entrant:
    """Let a bot play these games for the entrant. The caller checks that the bot is theirs, and can play them."""
    entrant = accept(book, by, entrant)
    require_submissions_open(book, entrant)
    for other in book.entrants.values():
        plays_for_other = submission.bot in other.members or any(
            submitted.bot == submission.bot for submitted in other.submissions.values()
        )
        if plays_for_other and other.id != entrant.id and not other.withdrawn:
            raise Conflict("already_entered", f"That bot already plays for {other.name}.")
    return book.put_entrant(replace(entrant, submissions=entrant.submissions | dict.fromkeys(games, submission)))


def withdraw(book: CompetitionBook, by: Actor, entrant: Entrant) -> Entrant:
    """Leave, or decline an invitation. It keeps its results so far, and forfeits what it is playing."""
    is_own = may(by, SPEAK_FOR_ENTRANT, entrant)
    if not is_own:
        authorize(by, ORGANISE_COMPETITION, book.competition)
    if entrant.withdrawn:
        return entrant
    book.require_not_over()
    book.log(
        "entrant_withdrawn", f"{entrant.name} {'withdrew' if is_own else 'was withdrawn'}.", by, entrant=entrant.id
    )
    return book.put_entrant(replace(entrant, withdrawn=True, removed=not is_own, withdrawn_by=by.player))


def extend(book: CompetitionBook, by: Actor, entrant: Entrant, until: datetime) -> Entrant:
    """Give one entrant a later deadline. The log does not say whom, since the reason may be private."""
    authorize(by, ORGANISE_COMPETITION, book.competition)
    book.require_not_over()
    _require_in(entrant)
    definition, deadline = book.definition, book.definition.submissions_close_at
    if deadline is None:
        raise Conflict("no_deadline", "This competition has no `submissions_close_at` to extend.")
    if all(book.state(stage).parts for stage in definition.stages if definition.follows_deadline(stage)):
        raise Conflict("no_deadline", "No stage is left to play with a version that comes after the deadline.")
    if until == entrant.extension:
        return entrant
    if until <= deadline:
        raise Invalid("until", f"It must be after the deadline, which is {utc(deadline)}.")
    extension = checked_time(until, book.now, "until")
    book.log("extension_granted", "An entrant was given an extension.", by)
    book.tell(entrant.members, "extension_granted", f"you may submit until {utc(until)}.")
    return book.put_entrant(thawed(replace(entrant, extension=extension)))


def thawed(entrant: Entrant) -> Entrant:
    """The entrant with nothing frozen, for a deadline that has moved."""
    submissions = {ruleset: replace(submission, frozen=None) for ruleset, submission in entrant.submissions.items()}
    return replace(entrant, submissions=submissions, is_frozen=False)
