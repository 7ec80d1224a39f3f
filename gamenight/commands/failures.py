"""`gamenight failures`: background work that kept failing."""

from typing import Annotated

import typer

from gamenight.commands.remote import Connection, remote_command

app = typer.Typer(
    no_args_is_help=True, help="See, retry and discard work that kept failing. Needs the operator's token."
)

Ids = Annotated[list[str], typer.Argument(help="As `list` prints them.", metavar="ID...", show_default=False)]


@remote_command(app, "list", signed_in=False)
def list_set_aside(server: Connection) -> None:
    """List the work that is set aside, with its last error."""
    from gamenight_client.generated.api.failures import list_failures

    lines = [f"{failure.id}  {failure.error!r}" for failure in server.client.items(list_failures)]
    typer.echo("\n".join(lines) or "No work is set aside.")


@remote_command(app, signed_in=False)
def retry(server: Connection, ids: Ids) -> None:
    """Try work again, once the cause is mended."""
    from gamenight_client.generated.api.failures import retry_failure

    for id in ids:
        server.client.send(retry_failure, id)
        typer.echo(f"{id} will be tried again.")


@remote_command(app, signed_in=False)
def discard(server: Connection, ids: Ids) -> None:
    """Give work up for good."""
    from gamenight_client.generated.api.failures import discard_failure

    for id in ids:
        server.client.send(discard_failure, id)
        typer.echo(f"{id} was discarded.")
