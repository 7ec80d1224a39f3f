"""The version of the stored format, and the checks that a process makes before it uses a store."""

from redis.exceptions import RedisError

from service.store.connection import StoreError, without_password
from service.store.ids import new_epoch
from service.store.store import META, Store

FORMAT = 2


def open_store(store: Store, *, restoring: bool = False) -> None:
    """Check that the store answers and holds nothing newer than we can read, and mark an empty one as ours."""
    redis = store.redis
    try:
        version = redis.info("server")["redis_version"]
        if int(str(version).split(".")[0]) < 7:
            raise StoreError(f"The store is Redis {version}, and Gamenight needs Redis 7.0 or Valkey.")
        if not redis.hexists(META, "epoch"):
            redis.hsetnx(META, "format", FORMAT)
            redis.hsetnx(META, "epoch", new_epoch())
        found, half_restored = redis.hmget(META, "format", "restoring")
    except RedisError as error:
        raise StoreError(f"Cannot use the store at {without_password(store.url)}: {error}") from None
    if half_restored and not restoring:
        raise StoreError("A restore into this store has not finished. Run `gamenight restore --replace` again.")
    if int(found) > FORMAT:
        raise StoreError(f"The store holds format {int(found)}, and this Gamenight reads up to {FORMAT}. Upgrade it.")
