"""`gamenight webhook`."""

import time
from typing import Annotated, Literal

import typer

from gamenight.commands.failure import fail
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection, remote_command

app = typer.Typer(no_args_is_help=True, help="Tell a chat channel or a server what happens in a club or a contest.")

TEST_SECONDS = 30

Kind = Annotated[Literal["club", "competition", "tournament", "ladder"], typer.Argument(help="What it follows.")]
Subject = Annotated[str, typer.Argument(help="Its id, or its link.", metavar="ID")]
Id = Annotated[str, typer.Argument(help="The webhook's id, as `list` prints it.", metavar="WEBHOOK")]


@remote_command(app)
def add(
    server: Connection,
    kind: Kind,
    subject: Subject,
    address: Annotated[str, typer.Argument(help="Where to post, such as a Slack or Discord webhook's URL.")],
    format: Annotated[
        Literal["standard", "slack", "discord"] | None, typer.Option(help="By default it is told from the address.")
    ] = None,
    event: Annotated[
        list[str] | None, typer.Option(help="Only this type, such as tournament.finished. Repeat it.")
    ] = None,
) -> None:
    """Make a webhook, and print its id."""
    made = server.client.webhooks.create(kind, read_link(subject, kind)[0], address, format=format, events=event)
    if made.format_ == "standard":
        typer.echo(f"Check its signatures with the secret {made.secret}", err=True)
    typer.echo(made.id)


@remote_command(app, "list")
def list_webhooks(server: Connection, kind: Kind, subject: Subject) -> None:
    """List the webhooks of a club or a contest."""
    for webhook in server.client.webhooks.find(kind, read_link(subject, kind)[0]):
        state = f"stopped: {webhook.stopped}" if webhook.stopped else f"{webhook.waiting} waiting"
        typer.echo(f"{webhook.id}  {webhook.format_}  {webhook.url}  ({state})")


@remote_command(app)
def test(server: Connection, id: Id) -> None:
    """Send a test message, and say how it went. This also starts a webhook that has stopped."""
    webhooks = server.client.webhooks
    earlier, give_up = webhooks.deliveries(id)[:1], time.monotonic() + TEST_SECONDS
    webhooks.test(id)
    while (latest := webhooks.deliveries(id)[:1]) == earlier:
        if time.monotonic() > give_up:
            fail("The test has not been sent yet. `gamenight webhook log` will say how it went.")
        time.sleep(0.2)
    if not latest[0].delivered:
        fail(latest[0].detail)
    typer.echo(latest[0].detail)


@remote_command(app)
def log(server: Connection, id: Id) -> None:
    """Show the latest attempts to deliver, newest first."""
    for delivery in server.client.webhooks.deliveries(id):
        typer.echo(f"{delivery.at.astimezone():%F %T}  {delivery.type_}  {delivery.detail}")


@remote_command(app)
def remove(server: Connection, id: Id) -> None:
    """Delete a webhook."""
    server.client.webhooks.delete(id)
