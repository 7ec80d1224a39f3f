"""`gamenight bot new` and `gamenight bot run`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from gamenight.commands.failure import fail
from gamenight.commands.table import Ruleset

app = typer.Typer(no_args_is_help=True, help="Write a bot, run it against a server, or have the server host it.")


@app.command()
def new(
    ruleset: Ruleset,
    file: Annotated[
        Path | None,
        typer.Argument(
            help="By default criteria_bot.py, and so on. With --language, a name with no suffix is a folder."
        ),
    ] = None,
    language: Annotated[
        Literal["python", "javascript", "cpp", "rust", "java"] | None,
        typer.Option(help="By default the file's suffix tells, or else it is Python."),
    ] = None,
) -> None:
    """Write a working bot to start from."""
    import shlex
    import shutil
    import sys

    from gamenight.programs.languages import LANGUAGES, PYTHON, language_of
    from gamenight.programs.starter import STARTER_LANGUAGES, program_starter
    from service.domain.errors import Refusal
    from service.domain.games import find_box, usual_rival

    try:
        box = find_box(ruleset)
    except Refusal as refusal:
        fail(refusal)
    by_suffix = language_of(file.name) if file else None
    chosen = LANGUAGES[language] if language else by_suffix or PYTHON
    if chosen.id not in STARTER_LANGUAGES:
        fail(f"There is no starter in {chosen.title}. The languages are {', '.join(STARTER_LANGUAGES)}.")
    suffix = chosen.suffixes[0]
    bot = path = file or Path(ruleset.replace("-", "_") + f"_bot{suffix}")
    is_folder = bool(language) and not path.suffix
    if language and not is_folder and language_of(path.name) is not chosen:
        fail(f"The file of a {chosen.title} bot must end in {suffix}.")
    named = shlex.quote(str(bot))
    try:
        if is_folder:
            bot.mkdir(exist_ok=True)
            path = bot / f"bot{suffix}"
        with path.open("x", encoding="utf-8") as written:
            written.write(box.read_starter() if chosen is PYTHON else program_starter(chosen, ruleset))
    except FileExistsError as error:
        fail(f"{error.filename} exists already. Name another file: gamenight bot new {ruleset} FILE")
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    typed = Path(sys.argv[0]).name == "gamenight" and not shutil.which("gamenight")
    command = shlex.quote(sys.argv[0]) if typed else "gamenight"
    typer.echo(
        f"Wrote {path}. Change it. Then measure it offline, run it against a server, or have it hosted:\n"
        f"  {command} arena {ruleset} {named} {usual_rival(ruleset)}\n"
        f"  {command} bot run {named} --against {usual_rival(ruleset)} --games 20\n"
        f"  {command} bot submit {named} --name NAME"
    )


# The SDK parses the arguments, because it also offers this command where Typer is not installed.
@app.command(add_help_option=False, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def run(context: typer.Context) -> None:
    """Run a bot against a server: a file, a folder or a zip."""
    from gamenight.programs.remote import load_any_bot
    from gamenight_client.command import main

    raise typer.Exit(main(context.args, "gamenight bot run", load_any_bot))
