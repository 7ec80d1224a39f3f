"""Which version of a submitted bot plays."""

from collections.abc import Iterator
from datetime import datetime

from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Entrant, Submission
from service.domain.hosting.bots import Version
from service.store.hosting.bots import load_bot, load_versions
from service.store.store import Store

_VERSIONS_AT_A_TIME = 20


def newest_versions(store: Store, bot: str, deadline: datetime | None) -> Iterator[Version]:
    """The bot's versions that were uploaded in time, newest first."""
    stored = load_bot(store, bot)
    numbers = range(stored.bot.versions if stored else 0, 0, -1)
    for start in range(0, len(numbers), _VERSIONS_AT_A_TIME):
        for version in load_versions(store, bot, numbers[start : start + _VERSIONS_AT_A_TIME]):
            if deadline is None or version.created_at < deadline:
                yield version


def working_version(store: Store, submission: Submission, ruleset: str, deadline: datetime | None) -> int | None:
    """The chosen version. If none was chosen, or that one has been retired, the latest that works in this game."""
    chosen = load_versions(store, submission.bot, [submission.chosen] if submission.chosen else [])
    if chosen and chosen[0].status == "ready":
        return submission.chosen
    for version in newest_versions(store, submission.bot, deadline):
        if version.status == "ready" and version.ruleset in (None, ruleset):
            return version.number
    return None


def is_building(store: Store, submission: Submission, deadline: datetime) -> bool:
    """Whether an upload that came in time may yet become the latest working version."""
    if submission.chosen:
        return False
    unfailed = (one for one in newest_versions(store, submission.bot, deadline) if one.pending or one.status == "ready")
    newest = next(unfailed, None)
    return newest is not None and newest.pending


def playing_version(store: Store, book: CompetitionBook, entrant: Entrant, ruleset: str) -> int | None:
    """The version that a stage drawn now would seat."""
    submission = entrant.submissions[ruleset]
    if entrant.is_frozen:
        return submission.frozen
    return working_version(store, submission, ruleset, book.deadline_of(entrant))
