"""The worker's part: copying announcements to outboxes, and delivering each outbox in order, at least once."""

import asyncio
import time
from collections.abc import Sequence

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.webhooks.subjects import subject_run_by
from service.domain.access import Actor, no_role
from service.domain.errors import Refusal
from service.domain.notices import Notice
from service.domain.webhooks.model import RETRY_SECONDS, Message, Webhook, WebhookDelivery
from service.store import announcements, due, queues, webhooks
from service.store.notices import notice_write
from service.store.players import is_suspended
from service.store.roles import Roles
from service.store.store import Store
from service.store.write import Write

SLICE_SECONDS = 2
"""A webhook begins no new message after this long, so that others get their turn."""
_MESSAGES_AT_A_TIME = 100


def distribute(backend: Backend, ids: Sequence[str]) -> None:
    """Copy each batch of announcements to the outboxes of the webhooks that want them."""
    store = backend.store
    for id in ids:
        while not store.commit([_distribution_write(store, id)])[0]:
            continue  # a webhook has changed meanwhile


def _distribution_write(store: Store, id: str) -> Write:
    batch, write = announcements.load_batch(store, id)
    if batch is None:
        return write
    for stored in webhooks.webhooks_of(store, batch.audience):
        webhook = stored.webhook
        numbered = enumerate(batch.announcements)
        if messages := [Message(f"msg_{id}_{n}", item) for n, item in numbered if webhook.wants(item)]:
            write.add(webhooks.webhook_write(stored, webhook)).add(webhooks.outbox_write(webhook, messages))
            is_idle = webhooks.count_messages(store, webhook.id) == 0  # otherwise it is leased, backing off or stopped
            if is_idle and not webhook.stopped:
                write.add(webhooks.schedule_write(webhook, store.now().wall))
    return write


def deliver(backend: Backend, ids: Sequence[str]) -> None:
    """Serve several webhooks at once, so that a slow receiver does not hold up the others."""

    async def serve_all() -> None:
        await asyncio.gather(*(_serve(backend, id) for id in ids))

    asyncio.run(serve_all())


async def _serve(backend: Backend, id: str) -> None:
    from service.actions.webhooks.sending import send  # httpx is slow to import, and most servers never need it

    store, until = backend.store, time.monotonic() + SLICE_SECONDS
    if not (stored := webhooks.load_webhook(store, id)):
        return due.remove_for_every_owner(store, queues.WEBHOOKS, [id])
    webhook = stored.webhook
    if not _maker_still_runs_it(store, webhook):
        store.commit([webhooks.deletion_write(webhook)])
        return None
    log, failed, retry_after, succeeded = Write(), False, 0, 0
    for message in webhooks.next_messages(store, id, _MESSAGES_AT_A_TIME):
        attempt = await send(webhook, message, backend.settings.allowed_webhook_networks())
        type, now = message.announcement.type, store.now()
        delivery = WebhookDelivery(message.id, type, now.date, attempt.delivered, attempt.status, attempt.detail)
        log.add(webhooks.delivery_write(id, message, delivery))
        failed, retry_after = not attempt.delivered, attempt.retry_after
        succeeded += attempt.delivered
        if failed or time.monotonic() > until:
            break
    return _record(store, id, log, succeeded, failed, retry_after)


def _maker_still_runs_it(store: Store, webhook: Webhook) -> bool:
    """A webhook lasts only while its maker may see what it carries."""
    maker = webhook.maker
    if maker.player and is_suspended(store, maker.player):
        return False
    actor = Actor(maker.name, maker.player, maker.operator, Roles(store, maker.player) if maker.player else no_role)
    try:
        subject_run_by(store, actor, webhook.subject.kind, webhook.subject.id)
    except Refusal:
        return False
    return True


def _record(store: Store, id: str, log: Write, succeeded: int, failed: bool, retry_after: int) -> None:
    """Commit the attempts, and say when the webhook is next due."""
    while stored := webhooks.load_webhook(store, id):
        now, write = store.now(), Write().add(log)
        earlier_failures = 0 if succeeded else stored.webhook.failures
        webhook = replace(stored.webhook, failures=earlier_failures + 1 if failed else 0)
        if not failed:
            due_at = now.wall if webhooks.count_messages(store, id) > succeeded else None
        elif webhook.failures <= len(RETRY_SECONDS):
            due_at = now.wall + 1000 * max(RETRY_SECONDS[webhook.failures - 1], retry_after)
        else:
            webhook, due_at = replace(webhook, stopped=f"{webhook.failures} attempts in a row failed."), None
            if webhook.maker.player:
                text = f"A webhook of {webhook.subject.name} has stopped: {webhook.stopped}"
                write.add(notice_write(webhook.maker.player, Notice(type="webhook_stopped", at=now.date, text=text)))
        write.add(webhooks.webhook_write(stored, webhook)).add(webhooks.schedule_write(webhook, due_at))
        if store.commit([write])[0]:
            return
