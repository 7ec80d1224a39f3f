import pytest

from service.actions.backend import Backend
from service.api.app import create_app
from service.settings import Settings
from service.store.format import open_store
from service.store.own_archive import open_archive
from service.store.upgrade import upgrade_store
from tests.archive.site import Site
from tests.stores import RedisServer


@pytest.fixture(scope="package")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("store"), "appendonly no") as server:
        yield server


@pytest.fixture
def site(redis_server, archive, archive_url):
    """The API on an empty store and an empty archive of each kind, with no workers."""
    redis_server.redis.flushall()
    backend = Backend(Settings(redis_url=redis_server.url, archive_url=archive_url, archive_after_seconds=0))
    open_store(backend.store)
    open_archive(backend.store, archive)
    upgrade_store(backend.store, print)
    yield Site(backend, create_app(backend))
    backend.archive.close()
