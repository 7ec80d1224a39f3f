"""The one way in which a stored game changes: load it, let the referee act, and commit unless someone was quicker."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from service.actions.callers import no_such_game
from service.domain.errors import Refusal, TooMany
from service.domain.referee import Referee
from service.store.games import NO_LOG, Loaded, game_write, load_games
from service.store.store import Store
from service.store.write import Write

GameEdit = Callable[[Referee], Write | None]
"""Acts on a game or refuses, and may be run again after a lost race. What it returns is committed with the game."""

ATTEMPTS = 200
_YIELD_SECONDS = 0.003


def change_games(
    store: Store, edits: Sequence[tuple[str, GameEdit]], attempts: int = ATTEMPTS, loaded: Loaded | None = None
) -> list[Referee | Refusal]:
    """Make each edit to the game with its id. Gives, for each, the game as committed or the reason why not.

    `loaded` holds all of these games as they were a moment ago, and saves the first attempt a round trip.
    """
    outcomes: dict[int, Referee | Refusal] = {}
    pending: dict[str, list[int]] = defaultdict(list)
    for index, (id, _) in enumerate(edits):
        pending[id].append(index)
    pause = Pause()
    for _ in range(attempts):
        if not pending:
            break
        (now, found), loaded = loaded or load_games(store, dict.fromkeys(pending, NO_LOG)), None
        writes = {}
        for id, indexes in pending.items():
            if (stored := found.get(id)) is None:
                outcomes.update(dict.fromkeys(indexes, no_such_game(id)))
                continue
            referee, extras = Referee(stored.game, now), []
            for index in indexes:
                try:
                    if extra := edits[index][1](referee):
                        extras.append(extra)
                    outcomes[index] = referee
                except Refusal as refusal:
                    outcomes[index] = refusal
                pause()
            if referee.game is not stored.game or extras:
                writes[id] = game_write(store, stored, referee.game, referee.events, now)
                for extra in extras:
                    writes[id].add(extra)
        applied = store.commit(list(writes.values()))
        pending = {id: pending[id] for id, made in zip(writes, applied, strict=True) if not made}
    for indexes in pending.values():
        outcomes.update(dict.fromkeys(indexes, TooMany("game_busy", "The game keeps changing. Send this again.")))
    return [outcomes[index] for index in range(len(edits))]


def change_game(store: Store, id: str, edit: GameEdit, loaded: Loaded | None = None) -> Referee:
    (outcome,) = change_games(store, [(id, edit)], loaded=loaded)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


class Pause:
    """Call it between the steps of long work: every few milliseconds it lets the process's other requests run."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._last > _YIELD_SECONDS:
            time.sleep(0)
            self._last = time.monotonic()
