"""The `gamenight` command."""

import typer

from gamenight.commands import arena, play, verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def gamenight() -> None:
    """Six tabletop games for bots and people, over HTTP."""


app.command()(play.play)
app.command()(arena.arena)
app.command()(verify.verify)


def main() -> None:
    app(prog_name="gamenight")
