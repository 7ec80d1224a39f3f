"""Making, reading, testing and deleting webhooks. Whoever runs a club or a contest manages all of its webhooks."""

import base64
import secrets
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.actions.webhooks.subjects import subject_run_by
from service.domain.errors import Conflict, Forbidden, NotFound
from service.domain.webhooks.destinations import check_url
from service.domain.webhooks.model import (
    Announcement,
    Message,
    SubjectKind,
    Webhook,
    WebhookDelivery,
    WebhookFormat,
    WebhookSubject,
)
from service.domain.webhooks.payloads import format_for
from service.store import webhooks
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.store import Store
from service.store.webhooks import StoredWebhook

MOST_WEBHOOKS = 10
"""Of one club or contest."""


class WebhookRequest(Struct, frozen=True):
    kind: SubjectKind
    subject: str
    url: str
    format: WebhookFormat | None = None
    events: list[str] = []


class ShownWebhook(Struct, frozen=True):
    """An address that is told what happens in a club or a contest."""

    id: str
    subject: WebhookSubject
    url: str
    format: WebhookFormat
    events: Annotated[tuple[str, ...], Meta(description="The types that it is sent. Empty for the usual ones.")]
    secret: Annotated[str, Meta(description="For checking signatures, with any library for Standard Webhooks.")]
    created_at: Time
    waiting: Annotated[int, Meta(description="How many messages have yet to be delivered.")]
    stopped: Annotated[str | None, Meta(description="Why nothing is being sent. A test starts it again.")]


class WebhookPage(Struct, frozen=True):
    """The webhooks of one club or contest, oldest first."""

    items: list[ShownWebhook]
    next: Cursor


class WebhookDeliveryPage(Struct, frozen=True):
    """The last 100 attempts, newest first."""

    items: list[WebhookDelivery]
    next: Cursor


def create(backend: Backend, caller: Caller, request: WebhookRequest, idempotency: IdempotencyKey) -> ShownWebhook:
    store, actor = backend.store, caller.actor
    subject = subject_run_by(store, actor, request.kind, request.subject)
    check_url(request.url, backend.settings.allowed_webhook_networks())
    while not (made := idempotency.previous_result(store)):
        if len(webhooks.webhooks_of(store, [subject.id])) >= MOST_WEBHOOKS:
            raise Conflict("too_many_webhooks", f"A {subject.kind} has at most {MOST_WEBHOOKS} webhooks. Delete one.")
        now = store.now()
        webhook = Webhook(
            id=new_id(now),
            subject=subject,
            url=request.url,
            format=request.format or format_for(request.url),
            events=tuple(request.events),
            secret=f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}",
            maker=actor.identity,
            created_at=now.date,
        )
        if store.commit([webhooks.webhook_write(None, webhook).add(idempotency.record(webhook.id))])[0]:
            return _show(store, webhook)
    return read(backend, caller, made)


def list_webhooks(backend: Backend, caller: Caller, kind: SubjectKind, subject: str) -> WebhookPage:
    store = backend.store
    subject_run_by(store, caller.actor, kind, subject)
    return WebhookPage([_show(store, stored.webhook) for stored in webhooks.webhooks_of(store, [subject])], None)


def read(backend: Backend, caller: Caller, id: str) -> ShownWebhook:
    return _show(backend.store, _load(backend.store, caller, id).webhook)


def read_deliveries(backend: Backend, caller: Caller, id: str) -> WebhookDeliveryPage:
    _load(backend.store, caller, id)
    return WebhookDeliveryPage(webhooks.load_deliveries(backend.store, id), None)


def send_test(backend: Backend, caller: Caller, id: str) -> ShownWebhook:
    """Add a test message, and try the outbox at once. This also starts a webhook that has stopped."""
    store = backend.store
    while True:
        stored, now = _load(store, caller, id), store.now()
        webhook = replace(stored.webhook, failures=0, stopped=None)
        test = Announcement(webhook.subject, "test", now.date, "This is a test from Gamenight.", caller.actor.name)
        write = webhooks.webhook_write(stored, webhook).add(webhooks.schedule_write(webhook, now.wall))
        if store.commit([write.add(webhooks.outbox_write(webhook, [Message(f"msg_{new_id(now)}", test)]))])[0]:
            return _show(store, webhook)


def delete(backend: Backend, caller: Caller, id: str) -> None:
    backend.store.commit([webhooks.deletion_write(_load(backend.store, caller, id).webhook)])


def _load(store: Store, caller: Caller, id: str) -> StoredWebhook:
    """A webhook's address is a secret, so for anyone who does not run its subject there is no such webhook."""
    caller.signed_in()
    if stored := webhooks.load_webhook(store, id):
        try:
            subject_run_by(store, caller.actor, stored.webhook.subject.kind, stored.webhook.subject.id)
            return stored
        except (Forbidden, NotFound):
            pass
    raise NotFound("webhook_not_found", f"There is no webhook {id!r} of a club or contest that you run.")


def _show(store: Store, webhook: Webhook) -> ShownWebhook:
    return ShownWebhook(
        id=webhook.id,
        subject=webhook.subject,
        url=webhook.url,
        format=webhook.format,
        events=webhook.events,
        secret=webhook.secret,
        created_at=webhook.created_at,
        waiting=webhooks.count_messages(store, webhook.id),
        stopped=webhook.stopped,
    )
