"""Playing on a ladder as a remote bot: `gamenight bot run --ladder`."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gamenight_client.client import Client
from gamenight_client.errors import GamenightError
from gamenight_client.generated.api.games import list_games
from gamenight_client.runner import Runner, log

_RENEW_SECONDS = 5
_MOST_GAMES = 1000


def play_on_ladder(
    client: Client, ladder: str, runner: Runner, path: Path, at_once: int, say: Callable[[str], None]
) -> None:
    """Enter the bot, and play until Ctrl-C, or until the ladder has no more games for it.

    The games in play are then finished, because one that is left counts as a loss.
    """
    entrant = client.ladders.enter(ladder, label=code_label(path))
    say(f"Version {entrant.version} is on the ladder at {client.url}/#/ladders/{ladder}. Ctrl-C stops it.")
    with suppress(KeyboardInterrupt), present(client, ladder, min(at_once, _MOST_GAMES), runner, say):
        runner.run()
    if games := [game.id for game in client.items(list_games, player="me", ladder=ladder, status="active")]:
        say("Finishing the games in play. Another Ctrl-C leaves them, and they are then lost.")
        runner.run(games)


def code_label(path: Path) -> str:
    """A hash of a bot's file or folder, so that the ladder sees a new version whenever the code has changed."""
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        is_cache = any(part.startswith((".", "__pycache__")) for part in file.relative_to(path).parts)
        if file.is_file() and not is_cache:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


@contextmanager
def present(client: Client, ladder: str, games: int, runner: Runner, say: Callable[[str], None]) -> Iterator[None]:
    """Ask the ladder for games until the block ends. The runner is stopped once the ladder has no more to give."""
    leaving = threading.Event()
    ladders = Client(client.url, client.token, patience=0).ladders  # a connection of its own, for the other thread

    def renew() -> None:
        was_placed = False
        while not leaving.is_set():
            try:
                state = ladders.set_presence(ladder, games)
                is_over = state.status != "active" or state.ladder_status == "ended"
                if is_over or state.placed != was_placed:
                    say(ladders.entrant(ladder).summary)
                was_placed = state.placed
            except GamenightError as error:
                if is_over := not error.temporary:
                    log.error("%s", error.detail)
            if is_over:
                runner.stop()
                return
            leaving.wait(_RENEW_SECONDS)

    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        thread.join()
        with suppress(GamenightError):  # its presence then lapses by itself
            ladders.set_presence(ladder, 0)
