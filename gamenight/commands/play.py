"""`gamenight play`."""

from typing import Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.table import GameOptions, Ruleset, Seats, read_options


def play(
    ruleset: Ruleset,
    against: Annotated[
        list[str] | None, typer.Option(help="Who takes the next seat. The last fills the table.")
    ] = None,
    seats: Seats = None,
    seat: Annotated[int, typer.Option(min=0, help="Your seat.")] = 0,
    options: GameOptions = None,
    seed: Annotated[str | None, typer.Option(help="Repeat a deal.")] = None,
) -> None:
    """Play in the terminal."""
    from gamenight import engine
    from gamenight.terminal.screen import Screen
    from gamenight.terminal.session import Left, Session
    from gamenight.terminal.venue import Offline
    from service.domain.errors import Refusal
    from service.domain.games import find_ruleset

    try:
        rules = find_ruleset(ruleset)
        rivals = against or ["greedy"]
        names = (rivals + rivals[-1:] * rules.max_seats)[: (seats or max(rules.usual_seats, len(rivals) + 1)) - 1]
        names.insert(seat, "Player")
        venue = Offline(rules, names, seat, rules.parse_options(read_options(options)), engine.seed_bytes(seed))
        Session(venue, Screen(rules)).run()
    except Refusal as refusal:
        fail(refusal)
    except Left:
        typer.echo()
