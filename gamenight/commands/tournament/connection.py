"""What every `gamenight tournament` command shares: the server, the player, and how a refusal is told."""

import getpass
import inspect
import math
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamenight.commands.failure import fail

if TYPE_CHECKING:
    from gamenight_client import Client

app = typer.Typer(no_args_is_help=True, help="Organise, join and follow tournaments on a server.")

Id = Annotated[str, typer.Argument(help="The tournament's id.", metavar="TOURNAMENT", show_default=False)]
Command = Callable[..., None]


def _flag(name: str, flag: str, help: str, envvar: str | None = None) -> inspect.Parameter:
    option = typer.Option(flag, help=help, envvar=envvar, rich_help_panel="Server")
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[str | None, option]
    )


_URL = _flag("url", "--url", "The server; by default http://127.0.0.1:8000.", "GAMENIGHT_URL")
_IDENTITY = [
    _flag(
        "player_name", "--as", "Your name, by default your login. Its token is made once and kept.", "GAMENIGHT_NAME"
    ),
    _flag("token", "--token", "Act as the owner of this token.", "GAMENIGHT_TOKEN"),
    _flag("signup_code", "--signup-code", "For a server where signing up is by invitation."),
]


class Connection:
    def __init__(self, client: "Client", name: str | None, signup_code: str | None) -> None:
        self.client, self.name, self._signup_code = client, name, signup_code
        self.cups = client.tournaments

    def sign_in(self, name: str | None = None) -> str:
        from gamenight_client.accounts import sign_in

        return sign_in(self.client, self.name or name or getpass.getuser(), signup_code=self._signup_code)

    def entrant_id(self, id: str, given: str) -> str:
        """From an entrant's id or name."""
        from service.domain.names import name_key

        entrants = self.cups.entrants(id)
        known = {name_key(entrant.name): entrant.id for entrant in entrants} | {e.id: e.id for e in entrants}
        return known.get(name_key(given)) or fail(f"There is no entrant {given!r}. `entrants` lists them.")


def command(panel: str, name: str | None = None, *, signed_in: bool = True) -> Callable[[Command], Command]:
    """Add a command whose first parameter is a `Connection`, and give it the flags that make one."""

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
                    if signed_in:
                        connection.sign_in()
                    action(connection, **arguments)
            except GamenightError as error:
                fail(_explain(error))
            except UnicodeEncodeError:
                fail("An argument is not text in this terminal's encoding, or the answer cannot be shown in it.")
            except BrokenPipeError:
                raise
            except OSError as error:
                fail(f"{error.filename}: {error.strerror}.")

        parameters = [*list(inspect.signature(action).parameters.values())[1:], _URL, *_IDENTITY]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        app.command(name, rich_help_panel=panel)(run)
        return action

    return register


def _explain(error: Any) -> str:
    from gamenight_client.command import explain

    if error.code == "name_taken" and "Choose another" in error.detail:
        return f"{error.detail} Pass it as --as, or pass the --token of the name that is yours."
    return error.detail if error.code in ("name_taken", "invalid_roster") else explain(error)
