"""`gamenight token`, and the flags that name a server and a player. `bot run` has the same flags, from the SDK."""

import getpass
from typing import Annotated

import typer

from gamenight.commands.failure import fail

Url = Annotated[str | None, typer.Option(envvar="GAMENIGHT_URL", help="The server; by default http://127.0.0.1:8000.")]
PlayerName = Annotated[
    str | None,
    typer.Option(
        "--as",
        metavar="NAME",
        envvar="GAMENIGHT_NAME",
        help="The player to sign up or in as; by default your login name.",
    ),
]
Token = Annotated[str | None, typer.Option(envvar="GAMENIGHT_TOKEN", help="Act as the owner of this token instead.")]
SignupCode = Annotated[str | None, typer.Option(metavar="CODE", help="For a server where signing up is by invitation.")]


def login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "player"


def token(url: Url = None, name: PlayerName = None, signup_code: SignupCode = None) -> None:
    """Print your player's token, for the browser or for curl.

    It is the one that `play`, `bot run` and `tournament` keep. A name that has none here is signed up.
    """
    from gamenight_client import Client, GamenightError
    from gamenight_client.accounts import sign_in, use_saved_token
    from gamenight_client.command import explain

    try:
        with Client(url, token="", patience=5) as client:
            known = use_saved_token(client, name or login_name())
            me = known or sign_in(client, name, login_name(), signup_code=signup_code, or_similar=False)
    except GamenightError as error:
        taken = error.code == "name_taken"
        fail(
            f"{error.detail} Its token is not kept here: run `gamenight login`, or give --as a name."
            if taken
            else explain(error)
        )
    except OSError as error:
        fail(error)
    if not known:
        typer.echo(f"Made a new player, {me}. If you have an account already, run `gamenight login`.", err=True)
    typer.echo(f"This is {me}'s token on {client.url}. Keep it private.", err=True)
    typer.echo(client.token)
