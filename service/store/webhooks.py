"""Webhooks, each with an outbox of messages and a log of deliveries. The webhook's revision guards both."""

from collections.abc import Iterable

from msgspec import Struct, json, msgpack

from service.domain.webhooks.model import Message, Webhook, WebhookDelivery
from service.store import queues
from service.store.store import Store
from service.store.write import Write

MESSAGES_KEPT = 1000
DELIVERIES_KEPT = 100


class StoredWebhook(Struct, frozen=True):
    webhook: Webhook
    rev: bytes


def _key(id: str, part: str = "head") -> str:
    return f"gn:webhook:{id}:{part}"


def _list_key(holder: str) -> str:
    """The ids of a subject's webhooks, or of those that a player made."""
    return f"gn:webhooks:{holder}"


def _lists_of(webhook: Webhook) -> list[str]:
    return [_list_key(holder) for holder in (webhook.subject.id, webhook.maker.player) if holder]


def _owner(webhook: Webhook) -> str:
    """Whose turn in the queue the webhook's deliveries use."""
    return webhook.maker.player or ""


def load_webhook(store: Store, id: str) -> StoredWebhook | None:
    rev, record = store.execute("HMGET", _key(id), "rev", "record")
    return StoredWebhook(msgpack.decode(record, type=Webhook), rev) if record else None


def webhooks_of(store: Store, subjects: Iterable[str]) -> list[StoredWebhook]:
    """The webhooks of these clubs and contests, oldest first."""
    ids = store.execute("SUNION", *map(_list_key, subjects))
    return [stored for id in sorted(ids) if (stored := load_webhook(store, id.decode()))]


def webhook_write(stored: StoredWebhook | None, webhook: Webhook) -> Write:
    write = Write().put(_key(webhook.id), stored.rev if stored else "", msgpack.encode(webhook))
    if stored is None:
        write.commands += [("SADD", key, webhook.id) for key in _lists_of(webhook)]
    return write


def deletion_write(webhook: Webhook) -> Write:
    write = Write(commands=[("DEL", _key(webhook.id, part)) for part in ("head", "outbox", "log")])
    write.commands += [("SREM", key, webhook.id) for key in _lists_of(webhook)]
    return write.add(schedule_write(webhook, None))


def webhooks_deletion_write(store: Store, holder: str) -> Write:
    """Delete the webhooks of the club or contest with this id, or those that the player with this id made."""
    write = Write()
    for stored in webhooks_of(store, [holder]):
        write.add(deletion_write(stored.webhook))
    return write


def schedule_write(webhook: Webhook, at: int | None) -> Write:
    """Make the next delivery due at this time, or with None never."""
    if at is None:
        return Write().unschedule(queues.WEBHOOKS, webhook.id, _owner(webhook))
    return Write().schedule(queues.WEBHOOKS, webhook.id, at, _owner(webhook), notify=True)


def outbox_write(webhook: Webhook, messages: Iterable[Message]) -> Write:
    """Add messages to the outbox, and drop the oldest beyond `MESSAGES_KEPT`."""
    outbox = _key(webhook.id, "outbox")
    numbered = [(outbox, json.encode(message).decode()) for message in messages][-MESSAGES_KEPT:]
    keep = MESSAGES_KEPT - len(numbered)
    return Write(commands=[("ZREMRANGEBYRANK", outbox, 0, -keep - 1)], numbered=numbered)


def next_messages(store: Store, id: str, count: int) -> list[Message]:
    return [json.decode(record, type=Message) for record in store.execute("ZRANGE", _key(id, "outbox"), 0, count - 1)]


def count_messages(store: Store, id: str) -> int:
    return int(store.execute("ZCARD", _key(id, "outbox")))


def delivery_write(id: str, message: Message, delivery: WebhookDelivery) -> Write:
    """Log an attempt, and take the message out of the outbox if it succeeded."""
    log = _key(id, "log")
    write = Write(commands=[("LPUSH", log, msgpack.encode(delivery)), ("LTRIM", log, 0, DELIVERIES_KEPT - 1)])
    if delivery.delivered:
        write.commands.append(("ZREM", _key(id, "outbox"), json.encode(message)))
    return write


def load_deliveries(store: Store, id: str) -> list[WebhookDelivery]:
    """Newest first."""
    return [msgpack.decode(record, type=WebhookDelivery) for record in store.execute("LRANGE", _key(id, "log"), 0, -1)]
