"""`gamenight approve`: letting players upload bots."""

from typing import Annotated
from urllib.parse import urlsplit

import typer

from gamenight.commands.options import DEFAULT_DATA_DIR, DataDir
from gamenight.commands.remote import Connection, remote_command

app = typer.Typer()


@remote_command(app, signed_in=False)
def approve(
    server: Connection,
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Players.", show_default=False)],
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Take the approval back.")] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Let players upload bots. Needs the operator's token, which is looked for in the data folder."""
    saved = data_dir.expanduser() / "operator-token"
    # The saved token is sent only to this machine, since --url may name somebody else's server.
    if not server.client.token and saved.exists() and _is_this_machine(server.client.url):
        server.client.token = saved.read_text().strip()
    for name in names:
        if withdraw:
            typer.echo(f"{server.client.bots.withdraw_approval(name).name} is no longer approved.")
        else:
            typer.echo(f"{server.client.bots.approve(name).name} may now upload bots.")


def _is_this_machine(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
