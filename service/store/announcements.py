"""Announcements on their way to webhooks.

The commit that changes a club or a contest stores them without looking for webhooks, so that it costs no read. A worker
then copies them to the outbox of each webhook that wants them.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct, msgpack

from service.domain.game import Now
from service.domain.webhooks.model import Announcement
from service.store import queues
from service.store.ids import new_id
from service.store.store import Store
from service.store.write import Write


class AnnouncementBatch(Struct, frozen=True):
    """The announcements of one commit."""

    audience: list[str]
    """The ids of the subjects whose webhooks are told."""
    announcements: Sequence[Announcement]


def _key(id: str) -> str:
    return f"gn:announcements:{id}"


def announcement_write(announcements: Sequence[Announcement], within: Iterable[str | None], now: Now) -> Write:
    """Announce things about one subject. `within` are the ids of the club and the competition that it belongs to."""
    if not announcements:
        return Write()
    id = new_id(now)
    batch = AnnouncementBatch([announcements[0].subject.id, *filter(None, within)], announcements)
    return Write().put(_key(id), "", msgpack.encode(batch)).schedule(queues.ANNOUNCEMENTS, id, now.wall)


def load_batch(store: Store, id: str) -> tuple[AnnouncementBatch | None, Write]:
    """The batch if it still exists, and the write that removes it. That write succeeds only once."""
    rev, record = store.execute("HMGET", _key(id), "rev", "record")
    removal = Write([(_key(id), rev or "")], [("DEL", _key(id))]).unschedule(queues.ANNOUNCEMENTS, id)
    return (msgpack.decode(record, type=AnnouncementBatch) if record else None), removal
