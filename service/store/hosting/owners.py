"""Who is approved for hosting, and how much of its budgets each owner has used."""

from msgspec import Struct

from service.store.store import Store
from service.store.write import Write

_APPROVED = "gn:hosting-approved"
_HOUR, _DAY = 3600, 86_400


class Use(Struct, frozen=True):
    """How much of a budget is used. A budget's period begins with its first use."""

    amount: float
    seconds_left: int


def is_approved(store: Store, player: str) -> bool:
    return bool(store.execute("SISMEMBER", _APPROVED, player))


def approval_write(player: str, approved: bool) -> Write:
    return Write(commands=[("SADD" if approved else "SREM", _APPROVED, player)])


def challenges_account(owner: str) -> str:
    """Pays for the games in which others challenge this owner's bots, so that they cannot use up the owner's own."""
    return f"{owner}:challenges"


def ladders_account(owner: str) -> str:
    """Pays for the ladder games that are played for the sake of this owner's bots."""
    return f"{owner}:ladders"


def over_cpu_budget(store: Store, accounts: list[str], seconds: float) -> list[str]:
    """Those of the accounts that have used this much CPU time."""
    used = store.redis.mget([f"gn:hosting-cpu:{account}" for account in accounts])
    return [account for account, amount in zip(accounts, used, strict=True) if int(amount or 0) >= seconds * 1_000_000]


def cpu_used(store: Store, account: str) -> Use:
    """In seconds. An account is an owner's id, a `challenges_account` or a `ladders_account`."""
    use = _read(store, f"gn:hosting-cpu:{account}")
    return Use(use.amount / 1_000_000, use.seconds_left)


def cpu_write(account: str, seconds: float) -> Write:
    return _add(f"gn:hosting-cpu:{account}", round(seconds * 1_000_000), _DAY)


def uploads_used(store: Store, owner: str) -> Use:
    return _read(store, f"gn:hosting-uploads:{owner}")


def upload_write(owner: str) -> Write:
    return _add(f"gn:hosting-uploads:{owner}", 1, _HOUR)


def _read(store: Store, key: str) -> Use:
    amount, seconds_left = store.redis.pipeline(transaction=False).get(key).ttl(key).execute()
    return Use(int(amount or 0), max(1, seconds_left))


def _add(key: str, amount: int, period: int) -> Write:
    return Write(commands=[("INCRBY", key, amount), ("EXPIRE", key, period, "NX")])
