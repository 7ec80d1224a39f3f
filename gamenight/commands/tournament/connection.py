"""What every `gamenight tournament` command shares: its group, and how a tournament and an entrant are named."""

from functools import partial
from typing import Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection, remote_command

app = typer.Typer(no_args_is_help=True, help="Organise, join and follow tournaments on a server.")


def _id_in(link: str) -> str:
    return read_link(link, "tournament")[0]


Id = Annotated[
    str,
    typer.Argument(help="The tournament's id, or its link.", metavar="TOURNAMENT", show_default=False, callback=_id_in),
]


command = partial(remote_command, app)


def entrant_id(server: Connection, id: str, given: str) -> str:
    """From an entrant's id or name."""
    from service.domain.names import name_key

    entrants = server.client.tournaments.entrants(id)
    known = {name_key(entrant.name): entrant.id for entrant in entrants} | {e.id: e.id for e in entrants}
    return known.get(name_key(given)) or fail(f"There is no entrant {given!r}. `entrants` lists them.")
