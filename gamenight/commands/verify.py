"""`gamenight verify`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.failure import fail


def verify(replay: Annotated[Path, typer.Argument(help="A replay file, as the API or the arena writes it.")]) -> None:
    """Check a replay's seed, and play its game again."""
    from gamenight.replays import read_replay
    from service.domain import replay as replays
    from service.domain.errors import Refusal

    try:
        game = read_replay(replay)
        turns = replays.verify(game)
    except OSError as error:
        fail(f"Cannot read {replay}: {error.strerror}.")
    except (Refusal, replays.Mismatch) as error:
        fail(f"{replay} does not verify. {str(error).removeprefix('replay: ')}")
    typer.echo(f"Verified: the seed matches its commitment, and all {turns} turns of this {game.ruleset} game repeat.")
