"""The organiser's commands."""

from typing import Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.ladder.group import Id, command
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection
from gamenight.commands.table import GameOptions, Ruleset, read_options
from gamenight.commands.tournament.organising import given
from gamenight.commands.tournament.times import StartsAt, read_time

GamesAtOnce = Annotated[int | None, typer.Option(help="In all; by default 16.")]
BotsPerOwner = Annotated[int | None, typer.Option(help="By default there is no limit.")]
FinalGames = Annotated[int | None, typer.Option(help="The budget after the versions are frozen; by default 200.")]


@command()
def create(
    server: Connection,
    name: Annotated[str, typer.Argument(help="What it is called.", show_default=False)],
    ruleset: Ruleset,
    entrants_per_table: Annotated[int | None, typer.Option(help="By default as at the contest table.")] = None,
    options: GameOptions = None,
    ends_at: StartsAt = None,
    precision: Annotated[float | None, typer.Option(help="Place a version to this many Elo; by default 50.")] = None,
    move_seconds: Annotated[float | None, typer.Option(help="For remote bots: by default 5, and 30 in bank.")] = None,
    bank_seconds: Annotated[float | None, typer.Option(help="Extra time for each seat's whole game.")] = None,
    cpu_seconds: Annotated[float | None, typer.Option(help="For each turn of a hosted bot.")] = None,
    max_simultaneous_games: GamesAtOnce = None,
    max_bots_per_owner: BotsPerOwner = None,
    final_games_per_entrant: FinalGames = None,
    club: Annotated[str | None, typer.Option(help="The id of a club of yours that is to hold it.")] = None,
    private: Annotated[bool, typer.Option("--private", help="Only its club, or else those invited, see it.")] = False,
) -> None:
    """Create a ladder, and print its id. Without --options, it plays at the game's contest table."""
    if bank_seconds is not None and move_seconds is None:
        fail("--bank-seconds needs --move-seconds.")
    terms = given(
        entrants_per_table=entrants_per_table,
        options=None if options is None else read_options(options),
        ends_at=read_time(ends_at),
        precision=precision,
        cpu_seconds=cpu_seconds,
        clock=given(move_seconds=move_seconds, bank_seconds=bank_seconds) or None,
        max_simultaneous_games=max_simultaneous_games,
        max_bots_per_owner=max_bots_per_owner,
        final_games_per_entrant=final_games_per_entrant,
        club=club and read_link(club, "club")[0],
        private=private or None,
    )
    made = server.client.ladders.create(name, ruleset, **terms)
    typer.echo(made.id)
    typer.echo(f"Created {made.name}. Authors enter with: gamenight bot submit BOT --ladder {made.id}", err=True)


@command()
def change(
    server: Connection,
    id: Id,
    name: Annotated[str | None, typer.Option(help="What it is called.")] = None,
    ends_at: StartsAt = None,
    max_simultaneous_games: GamesAtOnce = None,
    max_bots_per_owner: BotsPerOwner = None,
    final_games_per_entrant: FinalGames = None,
) -> None:
    """Change a ladder's name, its end or its limits."""
    terms = given(
        name=name,
        ends_at=read_time(ends_at),
        max_simultaneous_games=max_simultaneous_games,
        max_bots_per_owner=max_bots_per_owner,
        final_games_per_entrant=final_games_per_entrant,
    )
    typer.echo(f"Changed {server.client.ladders.change(id, **terms).name}.")


@command()
def end(
    server: Connection,
    id: Id,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the final games, and show the standings.")] = False,
) -> None:
    """Freeze the versions now. The ladder plays its final games, and then ends."""
    from gamenight.commands.ladder import display

    ladders = server.client.ladders
    typer.echo(f"The versions on {ladders.end(id).name} are frozen.")
    if wait:
        display.console().print(display.overview(ladders.wait_for_end(id), ladders.standings(id)))


@command()
def delete(
    server: Connection,
    id: Id,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a ladder with its ratings. Its games stay."""
    name = server.client.ladders.get(id).name
    if not yes:
        typer.confirm(f"Delete {name} and its ratings?", abort=True)
    server.client.ladders.delete(id)
    typer.echo(f"Deleted {name}.")


@command()
def invite(
    server: Connection,
    id: Id,
    player: Annotated[str, typer.Argument(help="The player's name.", show_default=False)],
    revoke: Annotated[bool, typer.Option("--revoke", help="Shut them out again, and withdraw their bots.")] = False,
) -> None:
    """Let a player see a private ladder that no club holds, and enter their bots."""
    server.client.ladders.set_invited(id, player, not revoke)
    typer.echo(f"{player} is {'no longer' if revoke else 'now'} invited.")
