"""The arguments by which several commands choose a game and its table."""

import math
from argparse import ArgumentTypeError
from typing import Annotated, Any

import typer

from gamenight.commands.failure import fail

Ruleset = Annotated[str, typer.Argument(help="A game's id, such as criteria or winter-war.", show_default=False)]
Seats = Annotated[int | None, typer.Option(help="Seats at the table. By default the fewest at which rivals meet.")]
GameOptions = Annotated[
    str | None, typer.Option(help="The game's options, as JSON or as the path of a JSON file.", metavar="JSON")
]


def finite(number: float | None) -> float | None:
    """A flag's callback, since `nan` passes for a float within any range."""
    if number is not None and not math.isfinite(number):
        raise typer.BadParameter(f"{number} is not a finite number.")
    return number


def read_options(text: str | None) -> dict[str, Any]:
    if text is None:
        return {}
    from gamenight_client import arguments

    try:
        return arguments.read_options(text)
    except ArgumentTypeError as error:
        fail(f"--options: {error}.")
