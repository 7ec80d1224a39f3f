"""Waiting for the archiver, and comparing what the API says before and after it."""

from redis import Redis

from service.store import queues
from tests.servers import eventually


def await_archiver(server):
    """Until every ended game that may leave Redis has. The server needs `archive_after_seconds=0`."""
    with Redis.from_url(server.redis_url) as redis:
        eventually(lambda: not redis.exists(queues.ARCHIVE.key("")), 60)


def timeless(answer):
    """JSON without the time at which it was answered."""
    if isinstance(answer, dict):
        return {name: timeless(value) for name, value in answer.items() if name != "server_time"}
    return [timeless(item) for item in answer] if isinstance(answer, list) else answer
