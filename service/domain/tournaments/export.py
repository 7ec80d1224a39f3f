"""Standings and matches as CSV that a spreadsheet opens safely. Each is made in pieces, so that it can be streamed."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from service.domain.tournaments.shown import ShownMatch
from service.domain.tournaments.standings import Standing

FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
"""A spreadsheet computes a cell that begins with one of these, unless an apostrophe comes first."""

PIECE_LENGTH = 32_768

Cell = str | float | None


def _to_csv(columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """UTF-8, in pieces. All text is quoted, so a name stays one cell even where a spreadsheet splits at semicolons."""
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_cell(value) for value in row])
        if text.tell() > PIECE_LENGTH:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def _cell(value: Cell) -> Cell:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_MARKS) else value
    return int(value) if value is not None and value == int(value) else value


def standings_csv(lines: Iterable[Standing], tiebreaks: Sequence[str]) -> Iterator[bytes]:
    columns = ["rank", "entrant", "name", "status", "seed", "points", "played", "wins", "draws", "losses", "byes"]
    others = [tiebreak for tiebreak in tiebreaks if tiebreak not in columns]
    rows = (
        [*(getattr(line, name) for name in columns), *(line.tiebreaks[name] for name in others), line.out_in_round]
        for line in lines
    )
    return _to_csv([*columns, *others, "out_in_round"], rows)


def matches_csv(matches: Iterable[ShownMatch]) -> Iterator[bytes]:
    columns = ["match", "round", "bracket", "position", "status", "entrant", "name", "games"]
    columns += ["rank", "points", "game_points", "score", "forfeited", "decided_by"]
    return _to_csv(columns, (row for match in matches for row in _match_rows(match)))


def _match_rows(match: ShownMatch) -> Iterator[list[Cell]]:
    """A row for each entrant, so that tables of any size have the same columns."""
    for place, (entrant, name) in enumerate(zip(match.entrants, match.names, strict=True)):
        row: list[Cell] = [match.id, match.round, match.bracket, match.position, match.status, entrant, name]
        outcome: list[Cell] = [None] * 6
        if result := match.result:
            figures = (result.ranks, result.points, result.game_points, result.scores, result.forfeited)
            outcome = [*(values[place] for values in figures), result.decided_by]
        yield [*row, " ".join(match.games), *outcome]
