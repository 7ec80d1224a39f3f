"""`gamenight verify`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.failure import fail

_IN_A_FOLDER = ("*.json", "*.jsonl", "*.jsonl.gz")


def verify(
    replays: Annotated[
        list[Path],
        typer.Argument(help="Replay files as the API or the arena writes them, exports (.jsonl.gz), or folders."),
    ],
) -> None:
    """Check each replay's seed, and play its game again."""
    verified = failed = 0
    last = ""
    for is_sound, message in (verdict for path in _files(replays) for verdict in _verify_file(path)):
        if is_sound:
            verified, last = verified + 1, message
        else:
            failed += 1
            typer.echo(f"gamenight: {message}", err=True)
    if failed and verified + failed == 1:
        raise typer.Exit(1)
    if failed:
        fail(f"{failed:,} of {verified + failed:,} replays do not verify.")
    if not verified:
        fail("There is no replay to verify.")
    if verified > 1:
        last = f"Verified {verified:,} replays: each seed matches its commitment, and every turn repeats."
    typer.echo(last)


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(file for name in _IN_A_FOLDER for file in path.glob(name)) if path.is_dir() else [path]


def _verify_file(path: Path) -> Iterator[tuple[bool, str]]:
    """For each replay in the file: whether it verifies, and what to say of it."""
    import zlib

    from gamenight.replays import replay_texts

    try:
        for place, text in replay_texts(path):
            yield _verify_one(place, text)
    except (OSError, EOFError, zlib.error) as error:
        yield False, f"Cannot read {path}: {getattr(error, 'strerror', None) or error}."


def _verify_one(place: str, text: bytes) -> tuple[bool, str]:
    from gamenight.replays import decode_replay
    from service.domain import replay as replays
    from service.domain.errors import Refusal

    try:
        game = decode_replay(text)
        turns = replays.verify(game)
    except (Refusal, replays.Mismatch) as error:
        return False, f"{place} does not verify. {str(error).removeprefix('replay: ')}"
    return True, f"Verified: the seed matches its commitment, and all {turns} turns of this {game.ruleset} game repeat."
