"""The one way to make a game, and the one way to change it: load it, let the referee act, and commit the result.

A commit is refused if another process changed the game first. The change then starts again from the loading.
"""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from service.actions.pause import Pause
from service.domain.access.games import no_such_game
from service.domain.dealing import GameSetup, deal
from service.domain.errors import GameFailed, Refusal, TooMany
from service.domain.game import Now
from service.domain.referee import Referee
from service.store.connection import is_unavailable
from service.store.daily_limit import DailyLimit
from service.store.game_writes import game_write
from service.store.games import NO_LOG, Loaded, Stored, load_each_game, report_failure
from service.store.store import Store
from service.store.write import Write

GameEdit = Callable[[Referee], Write | None]
"""Acts on a game or refuses, and may be run again after a lost race. What it returns is committed with the game."""

Outcome = Referee | Refusal
"""What came of an edit: the referee that holds the changed game, or the reason why not."""

ATTEMPTS = 200


def spaced_attempts() -> Iterator[int]:
    """The attempts at changing a record that many may change at once, such as a class that joins a club.

    A short random wait follows each lost race, so that the crowd does not keep colliding.
    """
    for attempt in range(ATTEMPTS):
        yield attempt
        time.sleep(random.uniform(0, 0.002 * min(attempt, 25)))


def make_game(store: Store, setup: GameSetup, now: Now) -> tuple[Referee, Write]:
    """Deal a new game. It exists once the caller has committed the write."""
    store.disk.check()
    referee = deal(setup, now)
    return referee, game_write(store, None, referee.game, referee.events, now)


def change_game(store: Store, id: str, edit: GameEdit, loaded: Loaded | None = None) -> Referee:
    """Edit one game and commit it, or raise the refusal."""
    (outcome,) = change_games(store, [(id, edit)], loaded=loaded)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def change_games(
    store: Store, edits: Sequence[tuple[str, GameEdit]], attempts: int = ATTEMPTS, loaded: Loaded | None = None
) -> list[Outcome]:
    """Make each edit to the game with its id, and commit each game by itself. Gives an outcome for each edit.

    `loaded` holds all of these games as they were a moment ago, and saves the first attempt a round trip.
    """
    if not edits:
        return []
    loaded = loaded or _load(store, edits)
    arrived = loaded[0].uptime  # a move that loses a race is still judged by when it first arrived
    outcomes: dict[int, Outcome] = {}
    pending = list(range(len(edits)))
    for attempt in range(attempts):
        batch = [edits[index] for index in pending]
        results, writes = _edit_games(store, batch, _load(store, batch) if attempt else loaded, arrived)
        applied = store.commit(list(writes.values()))
        lost_race = {id for id, made in zip(writes, applied, strict=True) if not made}
        outcomes.update(zip(pending, results, strict=True))
        if not (pending := [index for index in pending if edits[index][0] in lost_race]):
            break
    for index in pending:
        outcomes[index] = TooMany("game_busy", "The game keeps changing. Send this again.")
    return [outcomes[index] for index in range(len(edits))]


def prepare_changes(store: Store, edits: Sequence[tuple[str, GameEdit]]) -> tuple[list[Outcome], Write]:
    """Make the edits without committing them, for a caller whose own write must go in the same commit."""
    write = Write()
    if not edits:
        return [], write
    loaded = _load(store, edits)
    outcomes, writes = _edit_games(store, edits, loaded, loaded[0].uptime)
    for each in writes.values():
        write.add(each)
    return outcomes, write


def _load(store: Store, edits: Sequence[tuple[str, GameEdit]]) -> Loaded:
    return load_each_game(store, {id: NO_LOG for id, _ in edits})


def _edit_games(
    store: Store, edits: Sequence[tuple[str, GameEdit]], loaded: Loaded, arrived: int
) -> tuple[list[Outcome], dict[str, Write]]:
    """An outcome for each edit, and a write for each game that changed. A game that fails harms no other."""
    now, found = loaded
    edits_by_game: dict[str, list[GameEdit]] = defaultdict(list)
    for id, edit in edits:
        edits_by_game[id].append(edit)
    outcomes: dict[str, list[Outcome]] = {}
    writes, pause = {}, Pause()
    for id, its_edits in edits_by_game.items():
        stored = found.get(id) or no_such_game(id)
        if isinstance(stored, Refusal):
            outcomes[id] = [stored] * len(its_edits)
            continue
        try:
            outcomes[id], write = _edit_game(store, stored, Referee(stored.game, now, arrived), its_edits, pause)
        except Exception as error:
            if is_unavailable(error):
                raise
            outcomes[id], write = [report_failure(id, error)] * len(its_edits), None
        if write is not None:
            writes[id] = write
    return [outcomes[id].pop(0) for id, _ in edits], writes


def _edit_game(
    store: Store, stored: Stored, referee: Referee, edits: Sequence[GameEdit], pause: Pause
) -> tuple[list[Outcome], Write | None]:
    outcomes: list[Outcome] = []
    extras = []
    for edit in edits:
        try:
            if extra := edit(referee):
                extras.append(extra)
            outcomes.append(referee)
        except Refusal as refusal:
            outcomes.append(refusal)
        pause()
    if stored.game.turn == 0 and referee.game.verdict == "counts":
        extras.append(_apply_daily_limit(store, referee))
    if referee.game is stored.game and not extras:
        return outcomes, None
    write = game_write(store, stored, referee.game, referee.events, referee.now)
    for extra in extras:
        write.add(extra)
    return outcomes, write


def raise_failure(outcomes: Sequence[Outcome]) -> None:
    """Raise the error of the first game that failed, if any did. A worker's handler ends with this."""
    for outcome in outcomes:
        if isinstance(outcome, GameFailed):
            raise outcome


def _apply_daily_limit(store: Store, referee: Referee) -> Write:
    """Count a rated game that has just been dealt towards its players' share of the day, or unrate it."""
    limit = DailyLimit(store, referee.now)
    if not limit.admit(referee.game.ruleset, referee.game.seats):
        referee.unrate("daily_limit")
    return limit.write
