"""What every `gamenight ladder` command shares: its group, and how a ladder is named."""

from functools import partial
from typing import Annotated

import typer

from gamenight.commands.links import read_link
from gamenight.commands.remote import remote_command

app = typer.Typer(no_args_is_help=True, help="Enter, follow and organise ladders on a server.")

command = partial(remote_command, app)


def ladder_id(link: str) -> str:
    return read_link(link, "ladder")[0]


Id = Annotated[
    str,
    typer.Argument(
        help="The ladder's id or link, or a game's id for its public ladder.",
        metavar="LADDER",
        show_default=False,
        callback=ladder_id,
    ),
]
BotName = Annotated[str, typer.Argument(help="The bot's name.", metavar="BOT", show_default=False)]
