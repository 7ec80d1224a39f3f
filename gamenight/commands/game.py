"""`gamenight game`: start a new game as a package of its own, and check one."""

import re
from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.failure import fail

app = typer.Typer(no_args_is_help=True, help="Write a game of your own, and check it.")

TEMPLATE = Path(__file__).with_name("game_template")
"""A working package for a game called `my-game`. `new` copies it, and replaces each spelling of that name."""


@app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="NAME", help="The folder, and the game's id.")]) -> None:
    """Write a small package with a working game, its table for the browser and its tests."""
    import shlex

    id = "-".join(folder.resolve().name.lower().split())
    package = "gamenight_" + id.replace("-", "_")
    _require_free_id(id, package)
    title = re.sub("[-_]+", " ", id).title()
    spellings = {"gamenight_my_game": package, "my-game": id, "My Game": title, "MyGame": title.replace(" ", "")}

    def renamed(text: str) -> str:
        return re.sub("|".join(spellings), lambda found: spellings[found[0]], text)

    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            fail(f"{folder} already exists. Choose another name, or move it away.")
        for source in TEMPLATE.rglob("*"):
            file = source.relative_to(TEMPLATE)
            if source.is_file() and "__pycache__" not in file.parts:
                target = folder / renamed(str(file))
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(renamed(source.read_text("utf-8")), "utf-8")
    except OSError as error:
        fail(f"Cannot write {folder}: {error.strerror}.")
    # Given a bare name, pip would look in its index and not for the folder.
    path = shlex.quote(str(folder) if folder.is_absolute() else f"./{folder}")
    typer.echo(
        f"Wrote {folder}, with the rules in {folder / package / 'rules.py'}. Next, in Gamenight's environment:\n\n"
        f"  pip install -e {path}\n  gamenight game check {id}\n  gamenight serve"
    )


def _require_free_id(id: str, package: str) -> None:
    from importlib.util import find_spec

    from service.domain.games import INSTALLED
    from service.domain.plugins import ID_PATTERN

    if not re.fullmatch(ID_PATTERN, id) or not id[-1].isalnum():
        fail(
            f"{id!r} cannot be a game's id. Use up to 40 of a-z, 0-9, - and _, with a letter first and a letter or a "
            "digit last, such as liars-dice."
        )
    if id in INSTALLED:
        fail(f"There is already a game with the id {id!r}. Choose another name.")
    if find_spec(package):
        fail(f"The game's package would be {package}, and there is already one of that name. Choose another name.")


@app.command()
def check(name: Annotated[str, typer.Argument(help="The id of an installed game.")]) -> None:
    """Play a game at every seat count and option, and look for broken rules and leaked secrets."""
    from importlib.metadata import entry_points

    from gamenight.testing import CheckFailed, check_game
    from gamenight.testing.failures import during
    from service.domain.games import INSTALLED
    from service.domain.plugins import GROUP

    id = Path(name).name  # the shell may have completed it to the game's folder, `./nim/`
    try:
        # A broken game is not in the registry, so load it from its entry point to say what is wrong with it.
        with during(f"While importing {id}."):
            boxes = [entry.load() for entry in entry_points(group=GROUP, name=id)]
        if not boxes and id not in INSTALLED:
            fail(
                f"No game {id!r} is installed. Install its folder with `pip install -e ./{id}`, "
                f"or choose from {', '.join(INSTALLED)}."
            )
        box = next((box for box in boxes if box is not INSTALLED.get(id)), None) or INSTALLED[id]
        report = check_game(box)
    except CheckFailed as failure:
        fail(f"{id} fails its check. {failure}")
    if INSTALLED.get(box.rules.id) is not box:
        fail(f"{id} cannot be served, because another installed game has the id {box.rules.id!r}.")
    typer.echo(f"{report}\n{id} passes.")
