"""`gamenight play`."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamenight.commands.failure import INTERRUPTED, fail
from gamenight.commands.links import read_link
from gamenight.commands.player import PlayerName, SignupCode, Token, login_name
from gamenight.commands.table import GameOptions, Ruleset, Seats, finite, read_options

if TYPE_CHECKING:
    from gamenight.kit.ruleset import AnyRuleset
    from gamenight_client import Client


def _online(help: str, *flags: str, **more: Any) -> Any:
    return typer.Option(*flags, help=f"On a server: {help}", **more)


def play(
    ruleset: Ruleset,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHO",
            help="Who takes the next seat: a house bot (greedy by default) or me; offline a file, folder or zip; on a "
            "server a player, open or invite. Repeat it for more seats. The last fills the table.",
        ),
    ] = None,
    seats: Seats = None,
    seat: Annotated[int, typer.Option(min=0, help="Your seat.")] = 0,
    options: GameOptions = None,
    seed: Annotated[str | None, typer.Option(help="The same seed deals the same game.")] = None,
    save: Annotated[Path | None, typer.Option(dir_okay=False, help="A file for the replay.")] = None,
    url: Annotated[
        str | None, typer.Option(help="The server. Without one, the game is offline.", envvar="GAMENIGHT_URL")
    ] = None,
    name: PlayerName = None,
    token: Token = None,
    signup_code: SignupCode = None,
    move_seconds: Annotated[float | None, _online("play with this clock.", callback=finite)] = None,
    join: Annotated[
        str | None,
        _online("an id or a link. Take a seat in that game, go back to it, or watch it if it is full.", metavar="GAME"),
    ] = None,
    invite_code: Annotated[str | None, _online("the code of the seat to join.")] = None,
) -> None:
    """Play in the terminal, offline or on a server."""
    from gamenight import engine
    from gamenight.arena.players import BotFailed
    from gamenight.programs.errors import BadProgram
    from gamenight.replays import write_replay
    from gamenight.terminal.remote import Remote
    from gamenight.terminal.screen import Screen
    from gamenight.terminal.session import Left, Session
    from gamenight.terminal.venue import Offline, Venue
    from gamenight_client import Client, GamenightError
    from gamenight_client.accounts import sign_in
    from gamenight_client.bots import BadBot
    from gamenight_client.command import command_to_join, explain, link_to
    from service.domain.errors import Refusal
    from service.domain.games import find_ruleset

    if save and not os.access(save if save.exists() else save.parent, os.W_OK):
        fail(f"Cannot write {save}: its folder is missing, or you may not write there.")
    if invite_code and not join:
        fail("--invite-code needs --join GAME.")
    venue: Venue
    farewell = ""
    try:
        rules = find_ruleset(ruleset)
        holders, chosen = _holders(rules, against or [], seats, seat), read_options(options)
        if url or join:
            client = Client(url, token, patience=5)
            me = sign_in(client, name, login_name(), signup_code=signup_code)
            clock = None if move_seconds is None else {"move_seconds": move_seconds}
            id = (
                _join(client, rules, join, invite_code)
                if join
                else _create(client, rules, holders, chosen, clock, seed)
            )
            typer.echo(f"You are {me}. In a browser, this game is at {link_to(client, id)}")
            client.patience, venue = 60, Remote(client, id)
            again = command_to_join(client, rules.id, id) + (f" --as {shlex.quote(name)}" if name else "")
            farewell = f"The game goes on. Come back with: {again}"
        elif move_seconds is not None:
            fail("Only a server keeps a clock. Add --url, or leave out --move-seconds.")
        else:
            venue = Offline(rules, holders, name or "Player", rules.parse_options(chosen), engine.seed_bytes(seed))
        Session(venue, Screen(rules)).run()
        if save:
            write_replay(save, venue.replay())
    except GamenightError as error:
        fail(explain(error))
    except (Refusal, BadBot, BadProgram, BotFailed, OSError) as error:
        fail(error)
    except (Left, KeyboardInterrupt) as leaving:
        typer.echo(f"\n{farewell}".rstrip())
        raise typer.Exit(0 if isinstance(leaving, Left) else INTERRUPTED) from None


def _holders(rules: "AnyRuleset", against: list[str], seats: int | None, mine: int) -> list[str]:
    from service.domain.games import usual_rival

    count = max(rules.usual_seats, len(against) + 1) if seats is None else seats
    if not rules.min_seats <= count <= rules.max_seats:
        fail(f"{rules.title} takes {rules.min_seats} to {rules.max_seats} seats, not {count}.")
    if len(against) >= count:
        fail(f"You and {len(against)} others need more than --seats {count}.")
    if mine >= count:
        fail(f"The seats are 0 to {count - 1}, so there is no --seat {mine}.")
    others = against + (against[-1:] or [usual_rival(rules.id)]) * (count - 1 - len(against))
    return [*others[:mine], "me", *others[mine:]]


def _create(
    client: "Client", rules: "AnyRuleset", holders: list[str], options: Any, clock: Any, seed: str | None
) -> str:
    from gamenight_client.command import command_to_join, seat_for
    from service.domain.games import HOUSE_BOTS

    seats = [seat_for(who, list(HOUSE_BOTS[rules.id])) for who in holders]
    game = client.create_game(rules.id, seats, options=options, clock=clock, seed=seed)
    for number, seat in enumerate(game.seats):
        if seat.status != "seated":
            command = command_to_join(client, rules.id, game.id, seat.invite_code)
            typer.echo(f"Seat {number} waits for {seat.name or 'somebody'}: {command}")
    return game.id


def _join(client: "Client", rules: "AnyRuleset", link: str, invite_code: str | None) -> str:
    from urllib.parse import quote

    id, query = read_link(link, "game")
    id, invite_code = quote(id, safe=""), invite_code or query.get("invite")
    game = client.request("GET", f"/v1/games/{id}", invite_code=invite_code)
    if game["ruleset"] != rules.id:
        fail(f"That is a game of {game['ruleset']}, not {rules.id}.")
    if game["status"] == "waiting":
        client.take_seat(id, invite_code=invite_code)
    return id
