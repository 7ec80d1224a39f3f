"""The organiser's commands for a tournament as a whole."""

import math
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamenight.commands.failure import fail
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection
from gamenight.commands.table import GameOptions, Ruleset, read_options
from gamenight.commands.tournament.connection import Id, command
from gamenight.commands.tournament.times import StartsAt, read_time

if TYPE_CHECKING:
    from gamenight_client.models import Tournament


Rounds = Annotated[int | None, typer.Option(help="By default as many as the format needs.")]
OpenEntry = Annotated[
    bool | None, typer.Option("--open/--by-invitation", help="Whether anyone may join, as by default.")
]


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _numbers(text: str, flag: str) -> list[float]:
    try:
        values = [float(part) for part in text.split(",")]
    except ValueError:
        values = [math.nan]
    if not all(map(math.isfinite, values)):
        fail(f"{flag} takes numbers with commas between them, not {text!r}.")
    return values


def _points(points: str | None, places: str | None, bye: float | None) -> dict[str, Any] | None:
    values = _numbers(points, "--points") if points else []
    if len(values) not in (0, 3):
        fail("--points takes three numbers, for a win, a draw and a loss: 3,1,0.")
    by_outcome = dict(zip(("win", "draw", "loss"), values, strict=False))
    return by_outcome | given(places=_numbers(places, "--places") if places else None, bye=bye) or None


@command()
def create(
    server: Connection,
    name: Annotated[str, typer.Argument(help="What it is called.", show_default=False)],
    ruleset: Ruleset,
    format: Annotated[
        str, typer.Option(help="round_robin, swiss, knockout, double_knockout, league or manual.")
    ] = "round_robin",
    rounds: Rounds = None,
    entrants_per_table: Annotated[int | None, typer.Option(help="By default the fewest that the game allows.")] = None,
    games_per_match: Annotated[int, typer.Option(help="The seats rotate from game to game.")] = 1,
    starts_at: StartsAt = None,
    round_gap_seconds: Annotated[float, typer.Option(help="From a round's end to the next one.")] = 0,
    max_simultaneous_games: Annotated[int, typer.Option(help="For each entrant.")] = 1,
    same_deals: Annotated[
        bool, typer.Option("--same-deals", help="Every table of a round gets the same seeds.")
    ] = False,
    move_seconds: Annotated[float | None, typer.Option(help="By default 30, with a bank of 120.")] = None,
    bank_seconds: Annotated[float | None, typer.Option(help="Extra time for each seat's whole game.")] = None,
    options: GameOptions = None,
    points: Annotated[str | None, typer.Option(help="For a win, a draw and a loss, such as 3,1,0.")] = None,
    places: Annotated[str | None, typer.Option(help="Or points for each place, such as 5,3,1.")] = None,
    bye: Annotated[float | None, typer.Option(help="Points for a bye; by default as for first place.")] = None,
    tiebreaks: Annotated[
        str | None, typer.Option(help="In order, from head_to_head,buchholz,sonneborn_berger,wins,game_score.")
    ] = None,
    rated: Annotated[bool, typer.Option("--rated", help="Games with only named players change ratings.")] = False,
    open_entry: OpenEntry = None,
    advance_per_table: Annotated[int, typer.Option(help="In a knockout, how many of a table go through.")] = 1,
    extra_games: Annotated[int, typer.Option(help="The most that a drawn knockout match adds.")] = 2,
    cpu_seconds: Annotated[float | None, typer.Option(help="A hosted bot's CPU time for each turn.")] = None,
    third_place: Annotated[bool, typer.Option("--third-place", help="A knockout has a match for third place.")] = False,
    strike_out_leavers: Annotated[
        bool, typer.Option("--strike-out-leavers", help="Who leaves a round robin before half-way counts for nobody.")
    ] = False,
    stay_open: Annotated[
        bool, typer.Option("--stay-open", help="A manual tournament waits for more matches until you `finish` it.")
    ] = False,
    club: Annotated[str | None, typer.Option(help="The id of a club of yours that is to hold it.")] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Only its club, or else its entrants, see it and its games.")
    ] = False,
) -> None:
    """Create a tournament, and print its id."""
    if bank_seconds is not None and move_seconds is None:
        fail("--bank-seconds needs --move-seconds.")
    terms = given(
        rounds=rounds,
        entrants_per_table=entrants_per_table,
        games_per_match=games_per_match,
        starts_at=read_time(starts_at),
        round_gap_seconds=round_gap_seconds,
        max_simultaneous_games=max_simultaneous_games,
        same_deals=same_deals,
        cpu_seconds=cpu_seconds,
        clock=given(move_seconds=move_seconds, bank_seconds=bank_seconds) or None,
        options=read_options(options),
        points=_points(points, places, bye),
        tiebreaks=None if tiebreaks is None else tiebreaks.replace(",", " ").replace("-", "_").split(),
        rated=rated,
        open_entry=open_entry,
        advance_per_table=advance_per_table,
        extra_games=extra_games,
        third_place=third_place or None,
        strike_out_leavers=strike_out_leavers or None,
        stay_open=stay_open or None,
        club=club and read_link(club, "club")[0],
        private=private or None,
    )
    made = server.client.tournaments.create(name, ruleset, format.replace("-", "_"), **terms)
    typer.echo(made.id)
    for warning in made.warnings or ():
        typer.echo(f"Warning: {warning}", err=True)
    typer.echo(f"Created {made.name}. Next: gamenight tournament import {made.id} ROSTER.csv", err=True)


def tell_state(tournament: "Tournament") -> None:
    from gamenight.commands.tournament.display import state_of

    typer.echo(f"{tournament.name}: {state_of(tournament)}")


@command()
def change(
    server: Connection,
    id: Id,
    name: Annotated[str | None, typer.Option(help="What it is called.")] = None,
    rounds: Rounds = None,
    starts_at: StartsAt = None,
    hold: Annotated[bool, typer.Option("--hold", help="Take away the start time, so that it waits for you.")] = False,
    open_entry: OpenEntry = None,
) -> None:
    """Change a tournament before its start."""
    changes = given(name=name, rounds=rounds, starts_at=read_time(starts_at), open_entry=open_entry)
    tell_state(server.client.tournaments.change(id, **({"starts_at": None} if hold else {}) | changes))


@command()
def start(server: Connection, id: Id) -> None:
    """Start now. Entrants who have not accepted are dropped."""
    waiting = {entrant.id for entrant in server.client.tournaments.entrants(id) if entrant.status == "invited"}
    tell_state(server.client.tournaments.start(id))
    if dropped := [e.name for e in server.client.tournaments.entrants(id) if e.id in waiting and e.status == "dropped"]:
        typer.echo(f"Dropped, as they had not accepted: {'; '.join(dropped)}.")


@command()
def pause(server: Connection, id: Id) -> None:
    """Start no new games. Those in play go on."""
    tell_state(server.client.tournaments.pause(id))


@command()
def resume(server: Connection, id: Id) -> None:
    """Go on after a pause."""
    tell_state(server.client.tournaments.resume(id))


@command()
def finish(server: Connection, id: Id) -> None:
    """End a manual tournament whose matches are over."""
    tell_state(server.client.tournaments.finish(id))


@command()
def cancel(server: Connection, id: Id) -> None:
    """End it for good, with the standings as they are."""
    tell_state(server.client.tournaments.cancel(id))


@command()
def delete(
    server: Connection,
    id: Id,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete it and its games for good. Ratings and players' records stay."""
    tournament = server.client.tournaments.get(id)
    if not yes:
        typer.confirm(f"Delete {tournament.name} and its {tournament.progress.games:,} games for good?", abort=True)
    server.client.tournaments.delete(id)
    typer.echo(f"Deleted {tournament.name}.")


@command()
def schedule(
    server: Connection,
    id: Id,
    entrants: Annotated[list[str], typer.Argument(help="Names or ids, in seat order.", show_default=False)],
    round: Annotated[int | None, typer.Option(help="By default the one after these entrants' latest.")] = None,
    starts_at: StartsAt = None,
) -> None:
    """Add a match to a manual tournament."""
    (match,) = server.client.tournaments.schedule(
        id, [given(entrants=entrants, round=round, starts_at=read_time(starts_at))]
    )
    typer.echo(f"Scheduled {match.id} in round {match.round_}: {' v '.join(match.names)}.")


@command()
def correct(
    server: Connection,
    id: Id,
    match: Annotated[str, typer.Argument(help="The match's id, such as m7.", show_default=False)],
    ranks: Annotated[list[int], typer.Argument(help="In the order that `matches` shows; 1 is best.")],
    reason: Annotated[str | None, typer.Option(help="For the audit log.")] = None,
) -> None:
    """Correct the result of a match."""
    corrected = server.client.tournaments.correct(id, match, ranks, **given(reason=reason))
    assert corrected.result
    order = sorted(zip(corrected.result.ranks, corrected.names, strict=True))
    typer.echo(f"{match} now stands: {', '.join(f'{rank}. {name}' for rank, name in order)}.")
