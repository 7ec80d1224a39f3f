"""`gamenight bot new` and `gamenight bot run`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.table import Ruleset

app = typer.Typer(no_args_is_help=True, help="Write a bot, and run it against a server.")


@app.command()
def new(
    ruleset: Ruleset,
    file: Annotated[Path | None, typer.Argument(help="By default criteria_bot.py, and so on.")] = None,
) -> None:
    """Write a working bot to start from."""
    import shlex
    import shutil
    import sys

    from service.domain.errors import Refusal
    from service.domain.games import find_box

    try:
        starter = find_box(ruleset).read_starter()
    except Refusal as refusal:
        fail(refusal)
    path = file or Path(f"{ruleset.replace('-', '_')}_bot.py")
    named = shlex.quote(str(path))
    try:
        with path.open("x", encoding="utf-8") as written:
            written.write(starter)
    except FileExistsError:
        fail(f"{path} exists already. Name another file: gamenight bot new {ruleset} FILE")
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    typed = Path(sys.argv[0]).name == "gamenight" and not shutil.which("gamenight")
    command = shlex.quote(sys.argv[0]) if typed else "gamenight"
    typer.echo(
        f"Wrote {path}. Change it, and then measure it offline or run it on a server:\n"
        f"  {command} arena {ruleset} {named} greedy\n"
        f"  {command} bot run {named} --against greedy --games 20"
    )


# The SDK parses the arguments, because it also offers this command where Typer is not installed.
@app.command(add_help_option=False, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def run(context: typer.Context) -> None:
    """Run a bot's file against a server."""
    from gamenight_client.command import main

    raise typer.Exit(main(context.args, "gamenight bot run"))
