"""`gamenight login`, `logout` and `account`."""

import os
import platform
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.files import replacing
from gamenight.commands.player import login_name
from gamenight.commands.remote import Connection, remote_command

if TYPE_CHECKING:
    from gamenight_client.generated.models import SignedIn

app = typer.Typer(no_args_is_help=True, help="Your name, password, tokens and data.")

Whose = Annotated[
    str, typer.Option(metavar="NAME", help="A bot of yours or, with the operator's token, anybody; by default you.")
]


def add_commands(main: typer.Typer) -> None:
    remote_command(main, signed_in=False)(login)
    remote_command(main, signed_in=False)(logout)
    main.add_typer(app, name="account")


def _use_own_token(server: Connection) -> None:
    """Act as a player who is signed in here. Unlike other commands, these never make a new player."""
    from gamenight_client.accounts import use_saved_token

    if server.client.token:
        if server.name:
            server.sign_in()  # checks that the token is that player's
    elif not use_saved_token(server.client, server.name or login_name()):
        fail(f"{server.name or 'Nobody'} is {'not ' if server.name else ''}signed in here. Run `gamenight login`.")


def _read_password(*, is_new: bool) -> str:
    """From the keyboard or a pipe, and never from an argument, which other users of the machine could see."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=is_new, err=True))


def login(
    server: Connection,
    password: Annotated[bool, typer.Option("--password", help="Ask for the password of --as NAME instead.")] = False,
    recovery: Annotated[str | None, typer.Option(metavar="LINK", help="Use a recovery link instead.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in this machine's browser.")] = True,
) -> None:
    """Sign this terminal in, by approval in a browser. Commands then act as that player."""
    from gamenight_client.accounts import save_token, saving_token

    client, label = server.client, f"terminal on {platform.node()}"[:100]
    if password and not server.name:
        fail("Say whose password it is, with --as NAME.")
    with saving_token(client, login_name()):  # the name that commands look under when there is no --as
        if recovery:
            player = client.account.recover(recovery, label=label)
        elif password and server.name:
            player = client.account.sign_in(server.name, _read_password(is_new=False), label=label)
        else:
            player = _await_approval(server, label, browser)
    save_token(client, player.name)
    typer.echo(f"Signed in as {player.name} on {client.url}.")
    if os.environ.get("GAMENIGHT_TOKEN"):
        typer.echo("GAMENIGHT_TOKEN is set, and commands will use that token until you unset it.", err=True)


def _await_approval(server: Connection, label: str, open_browser: bool) -> "SignedIn":
    account = server.client.account
    asked = account.begin_login(label=label)
    typer.echo(f"Open {account.link_to(asked)} in a browser, and approve the code {asked.code}. Waiting...")
    if open_browser and sys.stdout.isatty():
        typer.launch(account.link_to(asked))
    return account.await_login(asked)


def logout(
    server: Connection,
    force: Annotated[bool, typer.Option("--force", help="Even if you can then never sign in again.")] = False,
) -> None:
    """Revoke this terminal's token."""
    _use_own_token(server)
    name = server.client.player().name
    server.client.account.sign_out(force=force)
    typer.echo(f"Signed {name} out.")


@remote_command(app, signed_in=False)
def show(server: Connection) -> None:
    """Show who you are, how you can sign in, and your tokens."""
    _use_own_token(server)
    account = server.client.account
    overview = account.overview()
    typer.echo(f"{server.client.player().name} on {server.client.url}")
    typer.echo(f"Password: {'set' if overview.has_password else 'none'}")
    typer.echo(f"OpenID Connect: {'linked' if overview.linked else 'not linked'}")
    for token in account.tokens():
        mark = " (this one)" if token.current else ""
        typer.echo(f"Token {token.id}  {token.created_at:%Y-%m-%d}  {token.scope}  {token.label}{mark}")


@remote_command(app, signed_in=False)
def password(
    server: Connection, remove: Annotated[bool, typer.Option("--remove", help="Have no password.")] = False
) -> None:
    """Set or change your password."""
    _use_own_token(server)
    if remove:
        server.client.account.remove_password()
    else:
        server.client.account.set_password(_read_password(is_new=True))
    typer.echo(f"Your password is {'removed' if remove else 'set'}.")


@remote_command(app, signed_in=False)
def rename(
    server: Connection, name: Annotated[str, typer.Argument(help="The new name.")], player: Whose = "me"
) -> None:
    """Change your name. Games, places and ratings stay yours."""
    from gamenight_client.accounts import save_token

    _use_own_token(server)
    renamed = server.client.account.rename(name, player=player)
    if player == "me":
        save_token(server.client, renamed.name)
    typer.echo(f"The name is now {renamed.name}.")


@remote_command(app, signed_in=False)
def new_token(
    server: Connection,
    label: Annotated[str, typer.Argument(help="What it is for.")] = "",
    play_only: Annotated[bool, typer.Option("--play-only", help="Limit it to playing, as for a bot.")] = False,
) -> None:
    """Make another token, and print it."""
    _use_own_token(server)
    typer.echo(server.client.account.make_token(label, scope="play" if play_only else "full").token)


@remote_command(app, signed_in=False)
def revoke(server: Connection, id: Annotated[str, typer.Argument(help="As `account show` lists it.")]) -> None:
    """Revoke one of your tokens."""
    _use_own_token(server)
    server.client.account.revoke_token(id)
    typer.echo("It is revoked.")


@remote_command(app, signed_in=False)
def export(
    server: Connection,
    output: Annotated[Path, typer.Option("--output", "-o", dir_okay=False)] = Path("account.jsonl.gz"),
) -> None:
    """Download all your data, as one gzip file of JSON lines."""
    _use_own_token(server)
    with replacing(output) as file:
        server.client.account.export(file)
    typer.echo(f"Wrote {output}.")


@remote_command(app, signed_in=False)
def delete(
    server: Connection, player: Whose = "me", yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete your account and your bots for good."""
    _use_own_token(server)
    name = server.client.player(player).name
    if not yes:
        typer.confirm(f"Delete {name} for good?", abort=True)
    server.client.account.delete(name)
    typer.echo(f"{name} is deleted.")


@remote_command(app, signed_in=False)
def recovery_link(
    server: Connection,
    name: Annotated[str, typer.Argument(help="The player's name or, with --club, the member's id.")],
    club: Annotated[str | None, typer.Option(metavar="ID", help="Act as an organiser of this club.")] = None,
) -> None:
    """Print a link that signs a player in once. Without --club it needs the operator's token."""
    _use_own_token(server)
    account = server.client.account
    link = account.member_recovery_link(club, name) if club else account.recovery_link(name)
    typer.echo(f"Give this to {link.player} alone. It works once, within a day.", err=True)
    typer.echo(server.client.account.link_to(link))
