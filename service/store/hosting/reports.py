"""What workers found when they tested their sandboxes. A report lapses unless its worker renews it."""

from msgspec import Struct, msgpack

from service.store.store import Store

RENEW_SECONDS = 20
_WORKS, _FAILS = "gn:sandbox:works", "gn:sandbox:fails"


class SandboxReport(Struct, frozen=True):
    languages: dict[str, str] = {}
    """The version of each language that works, by its id."""
    reason: str | None = None
    """Why the sandbox does not work."""
    remedy: str | None = None


def publish_report(store: Store, report: SandboxReport) -> None:
    store.redis.set(_FAILS if report.reason else _WORKS, msgpack.encode(report), ex=3 * RENEW_SECONDS)


def read_report(store: Store) -> SandboxReport | None:
    """That of a worker whose sandbox works, if there is one. None if no worker has reported lately."""
    works, fails = store.execute("MGET", _WORKS, _FAILS)
    return msgpack.decode(works or fails, type=SandboxReport) if works or fails else None
