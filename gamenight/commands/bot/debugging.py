"""`gamenight bot replay`: giving one turn of an ended game to a bot on this machine."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.bot.local import app
from gamenight.commands.failure import fail
from gamenight.commands.remote import Connection, remote_command

if TYPE_CHECKING:
    from gamenight_client.models import TurnLog
    from service.domain.replay import Replay


@remote_command(app, signed_in=False)
def replay(
    server: Connection,
    path: Annotated[Path, typer.Argument(help="Your bot: a file, a folder or a zip.", show_default=False)],
    game: Annotated[str, typer.Argument(help="An ended game's id, or a replay file.", show_default=False)],
    turn: Annotated[
        int | None, typer.Option(min=1, help="By default your first fault, or else your last turn.")
    ] = None,
    seat: Annotated[int | None, typer.Option(min=0, help="By default your bot's, or the one to move.")] = None,
    from_start: Annotated[
        bool, typer.Option("--from-start", help="Give it its earlier turns first, for a bot that remembers.")
    ] = False,
) -> None:
    """Give one turn of an ended game to a bot on this machine. `breakpoint()` works in a Python bot."""
    from gamenight.arena.entrants import build_entrant, load_entrant
    from gamenight.arena.players import BotFailed
    from gamenight.arena.replaying import replay_turn
    from gamenight.arena.runner import TimeLimits
    from gamenight.programs.errors import BadProgram
    from service.domain.errors import Refusal
    from service.domain.replay import Mismatch

    try:
        record, logs = _load(server, game)
        seat, turn = _choose_turn(record, logs, seat, turn)
        played = next((move for move in record.moves if (move.turn, move.seat) == (turn, seat)), None)
        typer.echo(f"Turn {turn} of {record.ruleset} {record.id}, in seat {seat} ({record.seats[seat].name}).")
        if played and played.move:
            how = "played" if played.by == "seat" and not played.fallback else "failed, and was given"
            typer.echo(f"In the game it {how} {json.dumps(played.move.to_dict())}")
        build_entrant(record.ruleset, str(path), typer.echo)
        with closing(load_entrant(record.ruleset, str(path), TimeLimits(), in_process=True)) as entrant:
            move = replay_turn(record, entrant, seat, turn, from_start=from_start)
    except (BadProgram, BotFailed, Mismatch, Refusal) as error:
        fail(error)
    typer.echo(f"Now {path} plays {json.dumps(move.to_dict())}")


def _load(server: Connection, game: str) -> tuple["Replay", list["TurnLog"]]:
    """The replay, and whatever the server has logged of the caller's bots in it."""
    from gamenight.replays import decode_replay, read_replay
    from gamenight_client import GamenightError
    from gamenight_client.generated.api.games import get_replay

    if Path(game).is_file():
        return read_replay(Path(game)), []
    if server.name or not server.client.token:
        server.sign_in()
    record = decode_replay(server.client.fetch(get_replay, game).content)
    try:
        return record, list(server.client.bots.logs(game))
    except GamenightError as error:
        if error.code != "not_your_bot":
            raise
    return record, []


def _choose_turn(record: "Replay", logs: list["TurnLog"], seat: int | None, turn: int | None) -> tuple[int, int]:
    """The seat and the turn. Of those that fit the flags: a fault, else a logged seat's last, else the last."""
    faults = [(entry.seat, entry.turn) for entry in logs if entry.fault]
    moves = [(move.seat, move.turn) for move in reversed(record.moves)]
    logged_seats = {entry.seat for entry in logs}
    if seat is None and turn is None and not logs:
        fail("Say which turn with --turn, or whose with --seat.")
    candidates = [*faults, *(move for move in moves if move[0] in logged_seats), *moves]
    fitting = [move for move in candidates if seat in (None, move[0]) and turn in (None, move[1])]
    if not fitting:
        fail("That seat has no move in that turn. `gamenight games logs` lists your bot's turns.")
    return fitting[0]
