"""What the commands that talk to a server share: the flags that name it and the player, and how a refusal is told."""

import inspect
import math
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import typer

from gamenight.commands.failure import fail
from gamenight.commands.player import PlayerName, SignupCode, Token, Url, login_name

if TYPE_CHECKING:
    from gamenight_client import Client

Command = Callable[..., None]

_FLAGS = [
    inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=flag)
    for name, flag in {"url": Url, "player_name": PlayerName, "token": Token, "signup_code": SignupCode}.items()
]


class Connection:
    """A client for the server, and the player whom the flags name."""

    def __init__(self, client: "Client", name: str | None, signup_code: str | None) -> None:
        self.client, self.name, self.signup_code = client, name, signup_code
        self.was_given_token = bool(client.token)

    def use_saved_token(self) -> None:
        """Act as the player whom the flags name, if a token of theirs is saved. Nobody is signed up."""
        from gamenight_client.accounts import use_saved_token

        use_saved_token(self.client, self.name or login_name())

    def sign_in(self, name: str | None = None) -> str:
        from gamenight_client.accounts import sign_in

        if not self.was_given_token:
            self.client.token = None
        return sign_in(self.client, self.name, name or login_name(), signup_code=self.signup_code, or_similar=False)


def remote_command(
    app: typer.Typer, name: str | None = None, *, signed_in: bool = True
) -> Callable[[Command], Command]:
    """Add a command whose first parameter is a `Connection`, and give it the flags that make one.

    With `signed_in` it acts as a player, who is signed up if need be. Without, it does so only if a token is at hand.
    """

    def register(action: Command) -> Command:
        @wraps(action)
        def run(
            url: str | None, token: str | None, player_name: str | None, signup_code: str | None, **arguments: Any
        ) -> None:
            from gamenight_client import Client, GamenightError

            for flag, value in arguments.items():
                if isinstance(value, float) and not math.isfinite(value):
                    fail(f"--{flag.replace('_', '-')} takes a finite number, not {value}.")
            try:
                with Client(url, token, patience=5) as client:
                    connection = Connection(client, player_name, signup_code)
                    # A token alone needs no signing in, and may be the operator's, who is no player.
                    if signed_in and (player_name or not client.token):
                        connection.sign_in()
                    elif not client.token:
                        connection.use_saved_token()
                    action(connection, **arguments)
            except GamenightError as error:
                fail(_explain(error))
            except UnicodeEncodeError:
                fail("An argument is not text in this terminal's encoding, or the answer cannot be shown in it.")
            except BrokenPipeError:
                raise
            except OSError as error:
                fail(f"{error.filename}: {error.strerror}.")

        parameters = [*list(inspect.signature(action).parameters.values())[1:], *_FLAGS]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        app.command(name)(run)
        return action

    return register


def _explain(error: Any) -> str:
    from gamenight_client.command import explain

    if error.code == "name_taken" and "Choose another" in error.detail:
        return explain(error)
    return error.detail if error.code in ("name_taken", "invalid_roster") else explain(error)
