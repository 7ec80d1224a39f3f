"""A webhook, and the announcements that are delivered to it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.access import Identity

SubjectKind = Literal["club", "competition", "tournament", "ladder"]
WebhookFormat = Literal["standard", "slack", "discord"]

RETRY_SECONDS = (1, 5, 30, 120, 600, 3600, 4 * 3600)
"""The pause after each failure in a row. One more failure stops the webhook."""

_CHATTER = frozenset({"tournament.games_started", "tournament.match_finished", "tournament.round_paired"})
"""Too frequent for a chat channel, so Slack and Discord get these only if they are asked for by name."""


class WebhookSubject(Struct, frozen=True):
    """A club or a contest."""

    kind: SubjectKind
    id: str
    name: str


class Announcement(Struct, frozen=True):
    """Something that happened to a subject. It holds only what those who run the subject may see."""

    subject: WebhookSubject
    event: str
    """Such as `finished`."""
    at: datetime
    text: str
    by: str | None = None

    @property
    def type(self) -> str:
        return f"{self.subject.kind}.{self.event}"


class LoggedEvent(Protocol):
    """An entry of a club's or a contest's own log."""

    @property
    def type(self) -> str: ...
    @property
    def at(self) -> datetime: ...
    @property
    def text(self) -> str: ...
    @property
    def by(self) -> str | None: ...


def announcements_of(subject: WebhookSubject, events: Iterable[LoggedEvent]) -> list[Announcement]:
    return [Announcement(subject, event.type, event.at, event.text, event.by) for event in events]


class Webhook(Struct, frozen=True, kw_only=True):
    id: str
    subject: WebhookSubject
    url: str
    format: WebhookFormat
    events: tuple[str, ...]
    """The types that it wants, or none for the usual ones."""
    secret: str
    maker: Identity
    created_at: datetime
    failures: int = 0
    """Failed attempts since the last success."""
    stopped: str | None = None
    """Why nothing is being sent, if that is so."""

    def wants(self, announcement: Announcement) -> bool:
        if announcement.at < self.created_at:
            return False
        if self.events:
            return announcement.type in self.events
        return self.format == "standard" or announcement.type not in _CHATTER


class Message(Struct, frozen=True):
    """An announcement that waits in one webhook's outbox."""

    id: str
    announcement: Announcement


class WebhookDelivery(Struct, frozen=True):
    """One attempt to deliver a message."""

    message: Annotated[str, Meta(description="Its `webhook-id`, which is the same in every attempt.")]
    type: str
    at: Time
    delivered: bool
    status: Annotated[int | None, Meta(description="The receiver's HTTP status; null if it gave none.")]
    detail: Annotated[str, Meta(description="How it went, in a sentence.")]
