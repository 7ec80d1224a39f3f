import pytest

from service.actions.backend import Backend
from service.settings import Settings
from service.store.format import open_store
from tests.stores import RedisServer


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    """A real store with no API and no workers, so that a test decides what happens in which order."""
    with RedisServer(tmp_path_factory.mktemp("store"), "appendonly no") as server:
        open_store((backend := Backend(Settings(server.url))).store)
        yield backend
