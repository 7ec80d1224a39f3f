import gc
import os
import signal

import pytest

from service.archive.database import Archive
from tests.databases import Postgres, find_postgres
from tests.servers import ROOMY, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One `gamenight serve` that tests share. A test that kills or configures a server starts a `Server` of its own."""
    with Server(tmp_path_factory.mktemp("server"), hosting="everyone", **ROOMY) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def ada(server):
    with server.player() as player:
        yield player


@pytest.fixture
def bob(server):
    with server.player() as player:
        yield player


@pytest.fixture
def nobody(server):
    with server.anonymous() as client:
        yield client


@pytest.fixture(scope="session")
def postgres_installed():
    if not find_postgres():
        assert not os.environ.get("GAMENIGHT_NEEDS_POSTGRES"), "PostgreSQL is not installed"
        pytest.skip("PostgreSQL is not installed (on Debian: apt-get install postgresql)")


@pytest.fixture(scope="session")
def postgres(postgres_installed):
    """One PostgreSQL that tests share. A test that kills it must start it again."""
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def archive_url(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/archive.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def archive(archive_url):
    """An archive of each kind, with empty tables."""
    archive = Archive(archive_url)
    archive.upgrade()
    yield archive
    archive.close()


def pytest_configure():
    """A shell starts a background job with Ctrl-C ignored, and the commands that tests interrupt would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Keep the garbage collector from walking thousands of tests and their modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
