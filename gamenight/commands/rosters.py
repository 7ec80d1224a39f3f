"""What the commands of clubs and tournaments share for class lists, invitations and claim codes."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar

import typer

from gamenight.commands.failure import fail
from gamenight.commands.remote import Connection

if TYPE_CHECKING:
    from gamenight_client.models import Claim, InvitationList

RosterPath = Annotated[Path, typer.Argument(help="A CSV, .xlsx or .ods file.", metavar="FILE", show_default=False)]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only say what would happen.")]
Encoding = Annotated[str | None, typer.Option(help="Such as windows-1250, if the file cannot tell.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="FIELD=HEADING",
        help="Which column holds a field, such as name='Full name' or id=#3. With nothing after =, none does.",
    ),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")]
ClaimCode = Annotated[str | None, typer.Option(help="The code that the organiser sent you.")]
NewAccount = Annotated[
    bool, typer.Option("--new-account", help="Claim the place for a new account, even if you have a token.")
]


class Accepted(Protocol):
    name: str
    token: str | None


Answer = TypeVar("Answer", bound=Accepted)


def read_columns(choices: list[str] | None, fields: Collection[str]) -> dict[str, str]:
    columns = {}
    for choice in choices or ():
        field, equals, heading = choice.partition("=")
        field = field.strip().lower().replace("-", "_").replace(" ", "_").removeprefix("external_")
        if not equals or field not in fields:
            fail(f"--column takes FIELD=HEADING, not {choice!r}. The fields are {', '.join(fields)}.")
        columns[field] = heading
    return columns


@contextmanager
def explaining_columns() -> Iterator[None]:
    """Add to the refusal of a roster how to choose its columns, where that is the cure."""
    from gamenight_client import GamenightError

    try:
        yield
    except GamenightError as error:
        if error.code == "invalid_roster" and "choose" in error.detail.lower():
            fail(f"{error.detail} Use --column FIELD=HEADING, such as --column name='Full name' or --column team=")
        raise


def write_file(data: bytes, output: Path | None) -> None:
    if output:
        output.write_bytes(data)
    else:
        sys.stdout.buffer.write(data)


def warn_of_signup_code(invitations: "InvitationList") -> None:
    if invitations.signup_code_needed:
        typer.echo(
            "New players also need this server's sign-up code, which its operator has. Send it with the invitations: "
            "the command and the link both ask for it.",
            err=True,
        )


def look_up(check: Callable[[], "Claim"]) -> "Claim":
    """What a claim code is for. To an outsider, a wrong code for something private looks like a wrong id."""
    from gamenight_client import GamenightError

    try:
        return check()
    except GamenightError as error:
        if error.status == 404:
            fail(f"{error.detail} If the id and --url are right, this invitation was replaced or taken back.")
        raise


def claim_place(server: Connection, claim: "Claim", new_account: bool, send: Callable[..., Answer]) -> Answer:
    """Claim a place with `send`, for the account that the flags name, or else for a new one whose token is saved."""
    from gamenight_client.accounts import saving_token, use_saved_token

    if claim.status != "open":
        fail(claim.detail)
    client, name = server.client, server.name or claim.name
    if server.was_given_token and not new_account and _keeps_account(server, claim):
        return send()
    client.token = None
    if not new_account and use_saved_token(client, name):
        return send()
    if not server.name and not claim.name_available:
        if not sys.stdin.isatty():
            fail(f"The name {claim.name!r} is not available for your account. Choose another, with --as NAME.")
        name = typer.prompt(f"The name {claim.name!r} is not available. What shall your account be called?")
    with saving_token(client, name):
        accepted = _sign_up(server, name, send)
    typer.echo(f"Made the account {accepted.name}, and saved its token on this computer.", err=True)
    return accepted


def _keeps_account(server: Connection, claim: "Claim") -> bool:
    """Whether the place is to go to the owner of the token. At a terminal the person is asked."""
    owner = server.sign_in()
    if server.name or not sys.stdin.isatty():
        typer.echo(f"The place of {claim.name} goes to your account, {owner}.", err=True)
        return True
    return typer.confirm(f"Give the place of {claim.name} to your account, {owner}? If not, a new one is made")


def _sign_up(server: Connection, name: str, send: Callable[..., Answer]) -> Answer:
    from gamenight_client import GamenightError

    codes: dict[str, Any] = {"signup_code": server.signup_code} if server.signup_code else {}
    try:
        return send(name=name, **codes)
    except GamenightError as error:
        if error.code != "signup_code_needed" or not sys.stdin.isatty():
            raise
    return send(name=name, signup_code=typer.prompt("This server's sign-up code"))
