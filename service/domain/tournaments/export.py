"""Standings and matches as CSV."""

from collections.abc import Iterable, Iterator, Sequence

from service.domain.contacts import Contacts, contact_cells, contact_columns
from service.domain.spreadsheets import Cell, to_csv
from service.domain.tournaments.shown import ShownMatch
from service.domain.tournaments.standings import Standing


def standings_csv(lines: Iterable[Standing], tiebreaks: Sequence[str], contacts: Contacts) -> Iterator[bytes]:
    columns = ["rank", "entrant", "name", "status", "seed", "points", "played", "wins", "draws", "losses", "byes"]
    others = [tiebreak for tiebreak in tiebreaks if tiebreak not in columns]
    rows = (
        [
            *(getattr(line, name) for name in columns),
            *(line.tiebreaks[name] for name in others),
            line.out_in_round,
            *contact_cells(contacts, line.entrant),
        ]
        for line in lines
    )
    return to_csv([*columns, *others, "out_in_round", *contact_columns(contacts)], rows)


def matches_csv(matches: Iterable[ShownMatch], contacts: Contacts) -> Iterator[bytes]:
    columns = ["match", "round", "bracket", "position", "status", "entrant", "name", "games"]
    columns += ["rank", "points", "game_points", "score", "forfeited", "decided_by", *contact_columns(contacts)]
    return to_csv(columns, (row for match in matches for row in _match_rows(match, contacts)))


def _match_rows(match: ShownMatch, contacts: Contacts) -> Iterator[list[Cell]]:
    """A row for each entrant, so that tables of any size have the same columns."""
    for place, (entrant, name) in enumerate(zip(match.entrants, match.names, strict=True)):
        row: list[Cell] = [match.id, match.round, match.bracket, match.position, match.status, entrant, name]
        outcome: list[Cell] = [None] * 6
        if result := match.result:
            figures = (result.ranks, result.points, result.game_points, result.scores, result.forfeited)
            outcome = [*(values[place] for values in figures), result.decided_by]
        yield [*row, " ".join(match.games), *outcome, *contact_cells(contacts, entrant)]
