"""How many moves a second one store commits, with every write on disk, when nothing else holds it back."""

import time
from collections.abc import Iterator

from benchmarks.server.measuring import Figure, serving
from service.domain.referee import Referee
from service.store.game_writes import game_write
from service.store.games import NO_LOG, game_key, load_games
from service.store.scripts import script_named
from service.store.store import Store
from service.store.write import Argument

CONNECTIONS = 8
BATCHES = (1, 50)
SECONDS = 3


def _first_move(store: Store, id: str) -> list[Argument]:
    """The real write of a game's first move, but leaving its revision as it is, so that it can be made again."""
    now, found = load_games(store, {id: NO_LOG})
    stored = found[id]
    referee = Referee(stored.game, now)
    referee.play(0, 1, stored.game.rules.legal_moves(stored.game.state, 0)[0])
    write = game_write(store, stored, referee.game, referee.events, now)
    write.commands[0] = ("HSET", game_key(id), "rev", stored.rev, *write.commands[0][4:])
    return write.arguments()


def measure() -> Iterator[Figure]:
    with serving() as server:
        store, ada = Store(server.redis_url), server.player()
        connections = [store.redis.connection_pool.get_connection() for _ in range(CONNECTIONS)]
        for batch in BATCHES:
            commands = {}
            for connection in connections:
                arguments = [part for _ in range(batch) for part in _first_move(store, ada.create(ada, ada)["id"])]
                commands[connection] = connection.pack_command("EVALSHA", script_named("commit")[0], 0, *arguments)
                connection.send_packed_command(commands[connection])
            moves, began = 0, time.perf_counter()
            while time.perf_counter() < began + SECONDS:
                for connection in connections:
                    moves += sum(connection.read_response())
                    connection.send_packed_command(commands[connection])
            rate = moves / (time.perf_counter() - began)
            for connection in connections:
                connection.read_response()
            yield Figure(f"Moves that the store commits, {batch} to a commit", rate, "a second")
