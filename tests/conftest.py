import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One `gamenight serve` that tests share. A test that kills or configures a server starts a `Server` of its own."""
    with Server(tmp_path_factory.mktemp("server"), max_signups_per_hour=100_000) as running:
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
