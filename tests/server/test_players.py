"""Players and tokens on a real store, where a test can arrange a race or plant release 1's records."""

import pytest
from msgspec import msgpack

from service.actions import players, tokens
from service.actions.backend import Backend
from service.actions.callers import Caller, identify
from service.domain.errors import Conflict, TooMany
from service.domain.names import name_key
from service.settings import Settings
from service.store.format import open_store
from service.store.players import Player, find_player_by_id, index_players
from tests.stores import RedisServer


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("store"), "appendonly no") as server:
        open_store((backend := Backend(Settings(server.url, max_tokens=2))).store)
        yield backend


def sign_up(backend, name):
    return identify(backend, "", players.sign_up(backend, Caller(""), name, None).token)


def before_next_commit(backend, monkeypatch, rival):
    commit = backend.store.commit

    def overtaken(writes):
        monkeypatch.undo()
        rival()
        return commit(writes)

    monkeypatch.setattr(backend.store, "commit", overtaken)


def test_two_revocations_at_once_leave_a_token(backend, monkeypatch):
    ada = sign_up(backend, "ada")
    second = tokens.make_token(backend, ada, "token", "")
    before_next_commit(backend, monkeypatch, lambda: tokens.revoke_token(backend, ada, second.id))
    with pytest.raises(Conflict, match="never sign in again"):
        tokens.revoke_token(backend, ada, ada.token.id)
    assert [token.id for token in tokens.list_tokens(backend, ada)] == [ada.token.id]


def test_the_limit_on_tokens_holds_in_a_race(backend, monkeypatch):
    bob = sign_up(backend, "bob")
    before_next_commit(backend, monkeypatch, lambda: tokens.make_token(backend, bob, "token", "quick"))
    with pytest.raises(TooMany):
        tokens.make_token(backend, bob, "token", "slow")
    assert sorted(token.label for token in tokens.list_tokens(backend, bob)) == ["first", "quick"]


def test_release_1s_players_keep_their_names_and_are_found_by_id(backend):
    store = backend.store
    old = [Player(f"id{n}", name, False, store.now().date) for n, name in enumerate(["operator", "\u3164", "x\ufe0f"])]
    for player in old:
        store.redis.hset(f"gn:player:{name_key(player.name)}", mapping={"rev": "1", "record": msgpack.encode(player)})
    index_players(store)
    assert [players.named_player(store, player.name) for player in old] == old
    assert [find_player_by_id(store, player.id) for player in old] == old
    assert find_player_by_id(store, sign_up(backend, "new").player).name == "new"
    with pytest.raises(Conflict, match="is taken"):
        sign_up(backend, "x")
