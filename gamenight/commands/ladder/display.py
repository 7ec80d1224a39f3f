"""Ladders as tables in the terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.commands.tournament.display import console as console
from gamenight.commands.tournament.display import plain_table
from gamenight.commands.tournament.times import local_time
from gamenight_client.models import Ladder, LadderEntrant, LadderScore, LadderStanding, LadderVersion

_SCORE_HEADINGS = [">Won", ">Drawn", ">Lost"]


def _rating(rated: LadderStanding | LadderEntrant | LadderVersion) -> str:
    return f"{rated.rating:.0f} ± {rated.high - rated.rating:.0f}"


def _score(score: LadderScore) -> list[int]:
    return [score.wins, score.draws, score.losses]


def _state(ladder: Ladder) -> str:
    if ladder.status == "ended":
        return "ended"
    if ladder.status == "closing":
        return "playing its final games"
    activity = "playing" if ladder.games_in_play else "resting"
    return f"{activity}, ends at {local_time(ladder.ends_at)}" if ladder.ends_at else activity


def ladders(found: Iterable[Ladder]) -> Table:
    rows = ([one.id, one.name, one.ruleset, one.entrants, one.games, _state(one)] for one in found)
    return plain_table(["Id", "Name", "Game", ">Entrants", ">Games", "State"], rows)


def overview(ladder: Ladder, lines: Sequence[LadderStanding]) -> RenderableType:
    rows = [
        [
            line.rank or "",
            line.name,
            line.version or "",
            _rating(line),
            line.games,
            line.status,
            line.too_close_to or "",
        ]
        for line in lines
    ]
    return Group(
        Text.assemble((ladder.name, "bold"), f" ({ladder.ruleset}): {ladder.games:,} games, {_state(ladder)}."),
        Text(),
        plain_table([">#", "Bot", ">Version", ">Rating", ">Games", "Status", "Too close to"], rows),
    )


def rating_line(record: LadderEntrant) -> Text:
    return Text(f"{record.name}, version {record.version}: {_rating(record)} Elo after {record.games} games")


def entrant(record: LadderEntrant) -> RenderableType:
    versions = [[one.version, _rating(one), one.games] for one in record.versions]
    rivals = [[one.name, one.version or "", *_score(one.score)] for one in record.by_rival]
    seats = [[" and ".join(map(str, one.seats)), *_score(one.score)] for one in record.by_seat]
    return Group(
        rating_line(record),
        Text(record.summary + "\n"),
        plain_table([">Version", ">Rating", ">Games"], versions),
        Text(),
        plain_table(["Rival", ">Version", *_SCORE_HEADINGS], rivals),
        Text(),
        plain_table(["Seat", *_SCORE_HEADINGS], seats),
    )
