"""How a command stops on bad input: one line that names the cause."""

from typing import NoReturn

import typer

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def fail(message: object) -> NoReturn:
    typer.echo(f"gamenight: {message}", err=True)
    raise typer.Exit(1)


def printable(text: str) -> str:
    """A stranger's text without its control characters, with which it could command the terminal."""
    return "".join(character if character.isprintable() or character in "\n\t" else "?" for character in text)
