"""Standings and matches as CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence

from service.domain.tournaments.shown import ShownMatch
from service.domain.tournaments.standings import Standing

FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
"""A spreadsheet computes a cell that begins with one of these, unless an apostrophe comes first."""

Cell = str | float | None


def to_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8. All text is quoted, so a name stays one cell even where the spreadsheet splits at semicolons."""
    text = io.StringIO()
    rows = iter(rows)
    csv.writer(text).writerow(next(rows))
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode()


def _cell(value: Cell) -> Cell:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_MARKS) else value
    return int(value) if value is not None and value == int(value) else value


def standings_csv(lines: Sequence[Standing], tiebreaks: Sequence[str]) -> bytes:
    columns = ["rank", "entrant", "name", "status", "seed", "points", "played", "wins", "draws", "losses", "byes"]
    others = [tiebreak for tiebreak in tiebreaks if tiebreak not in columns]
    rows = [
        [*(getattr(line, name) for name in columns), *(line.tiebreaks[name] for name in others), line.out_in_round]
        for line in lines
    ]
    return to_csv([[*columns, *others, "out_in_round"], *rows])


def matches_csv(matches: Iterable[ShownMatch]) -> bytes:
    """A row for each entrant of each match, so that tables of any size have the same columns."""
    columns = ["match", "round", "bracket", "position", "status", "entrant", "name", "games"]
    rows: list[list[Cell]] = [[*columns, "rank", "points", "game_points", "score", "forfeited", "decided_by"]]
    for match in matches:
        for place, (entrant, name) in enumerate(zip(match.entrants, match.names, strict=True)):
            row: list[Cell] = [match.id, match.round, match.bracket, match.position, match.status, entrant, name]
            outcome: list[Cell] = [None] * 6
            if result := match.result:
                figures = (result.ranks, result.points, result.game_points, result.scores, result.forfeited)
                outcome = [*(values[place] for values in figures), result.decided_by]
            rows.append([*row, " ".join(match.games), *outcome])
    return to_csv(rows)
