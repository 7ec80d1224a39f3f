"""The arguments by which several commands choose a game and its table."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from gamenight.commands.failure import fail

Ruleset = Annotated[str, typer.Argument(help="A game's id, such as criteria or winter-war.", show_default=False)]
Seats = Annotated[int | None, typer.Option(help="Seats at the table. By default the fewest at which rivals meet.")]
GameOptions = Annotated[
    str | None, typer.Option(help="The game's options, as JSON or as the path of a JSON file.", metavar="JSON")
]


def read_options(text: str | None) -> dict[str, Any]:
    if text is None:
        return {}
    try:
        options = json.loads(text if text.lstrip().startswith(("{", "[")) else Path(text).read_bytes())
    except OSError as error:
        fail(f"--options takes JSON such as '{{\"shake\": 50}}', or a file of it. {text}: {error.strerror}.")
    except ValueError as error:
        fail(f"--options is not JSON: {error}.")
    if not isinstance(options, dict):
        fail("--options must be a JSON object.")
    return options
