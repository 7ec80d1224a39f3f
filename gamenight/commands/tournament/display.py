"""Tournaments as tables in the terminal. Every cell is `Text`, so a name is never read as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from gamenight.commands.tournament.times import local_time
from gamenight_client.models import Entrant, Match, Rating, Standing, Tournament

TIEBREAKS = {"head_to_head": "H2H", "buchholz": "Buch", "sonneborn_berger": "SB", "game_score": "Score"}
ORDINALS = {1: "st", 2: "nd", 3: "rd"}


def console() -> Console:
    """In a pipe there is no edge of the screen to fold lines at."""
    shown = Console(highlight=False)
    return shown if shown.is_terminal else Console(highlight=False, width=1000)


def plain_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A heading that begins with ">" is for a column of numbers."""
    columns = [
        Column(heading.lstrip(">"), justify="right" if heading.startswith(">") else "left", overflow="fold")
        for heading in headings
    ]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*(Text(_number(cell) if isinstance(cell, float) else str(cell)) for cell in row))
    return table


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}"


def state_of(tournament: Tournament) -> str:
    progress = tournament.progress
    if tournament.start_refused and tournament.status == "scheduled":
        return f"it could not start on time, and waits for the organiser. {tournament.outlook}"
    if tournament.status == "scheduled":
        when = f" for {local_time(tournament.starts_at)}" if tournament.starts_at else ""
        return f"scheduled{when}. {tournament.outlook}"
    round = f"round {tournament.round_} of {tournament.rounds}" if tournament.rounds else f"round {tournament.round_}"
    gap = f"; the next is due at {local_time(due)}" if (due := tournament.next_round_at) else ""
    playing = f", {count:,} in play" if (count := progress.games - progress.games_finished) else ""
    return f"{tournament.status}, {round}{gap}. Games: {progress.games_finished:,} played{playing}."


def _share_done(tournament: Tournament) -> float | None:
    """The rounds to come are taken to be as big as those so far."""
    progress = tournament.progress
    if not (tournament.rounds and progress.matches):
        return None
    return progress.matches_finished / progress.matches * tournament.round_ / tournament.rounds


def _standing_cells(tournament: Tournament, line: Standing) -> dict[str, object]:
    """A line of the standings, by heading. At bigger tables it counts places, since second of four is no defeat."""
    status = "struck out" if line.struck_out else line.status
    name = line.name if status == "active" else f"{line.name} ({status})"
    cells: dict[str, object] = {">#": line.rank, "Entrant": name, ">Points": line.points}
    if tournament.entrants_per_table > 2 and line.places:
        for place, count in enumerate(line.places, 1):
            cells[f">{place}{ORDINALS.get(place, 'th')}"] = count
    else:
        cells |= {">Won": line.wins, ">Drawn": line.draws, ">Lost": line.losses}
    cells[">Byes"] = line.byes
    if "knockout" in tournament.format_:
        cells[">Out in"] = line.out_in_round or ""
    tiebreaks = [name for name in tournament.tiebreaks if name != "wins"]  # which has its column already
    return cells | {f">{TIEBREAKS.get(name, name)}": line.tiebreaks[name] for name in tiebreaks}


def overview(tournament: Tournament, lines: Sequence[Standing], most: int | None = None) -> RenderableType:
    """The state of play over the standings, of which there is room for `most` lines."""
    rows = [_standing_cells(tournament, line) for line in lines[: most and max(most, 3)]]
    kind = f" ({tournament.ruleset}, {tournament.format_.replace('_', ' ')})"
    parts: list[RenderableType] = [Text.assemble((tournament.name, "bold"), kind), Text(state_of(tournament))]
    if most is not None and (done := _share_done(tournament)) is not None:
        parts.append(ProgressBar(1, done, width=60))
    parts += [Text(), plain_table(list(rows[0]) if rows else [], [list(row.values()) for row in rows])]
    if len(rows) < len(lines):
        parts.append(Text(f"and {len(lines) - len(rows):,} more", "dim"))
    return Group(*parts)


def entrants(listed: Iterable[Entrant]) -> Table:
    def members(entrant: Entrant) -> str:
        notes = (m.house or ("unclaimed" if m.unclaimed else "" if m.accepted else "invited") for m in entrant.members)
        return "; ".join(
            f"{m.name} ({note})" if note else m.name for m, note in zip(entrant.members, notes, strict=True)
        )

    rows = ([e.id, e.name, e.seed or "", e.status, members(e)] for e in listed)
    return plain_table(["Id", "Entrant", ">Seed", "Status", "Members"], rows)


def matches(listed: Iterable[Match]) -> Table:
    def outcome(match: Match) -> list[str]:
        if not (result := match.result):
            return ["", "", match.status]
        how = "" if result.decided_by == "play" else result.decided_by
        return [" ".join(map(str, result.ranks)), " ".join(map(_number, result.points)), how]

    def stage(match: Match) -> str:
        return f"{match.round_} {'third place' if match.third_place else match.bracket or ''}".strip()

    rows = ([m.id, stage(m), " v ".join(m.names), *outcome(m)] for m in listed)
    return plain_table(["Id", "Round", "Entrants", "Ranks", "Points", ""], rows)


def tournaments(listed: Iterable[Tournament]) -> Table:
    rows = ([t.id, t.name, t.ruleset, t.format_, t.status, t.entrant_count] for t in listed)
    table = plain_table(["Id", "Name", "Game", "Format", "Status", ">Entrants"], rows)
    table.columns[0].no_wrap = True
    return table


def leaderboard(listed: Iterable[Rating]) -> Table:
    rows = ([r.rank, r.name, f"{r.ordinal:.1f}", f"{r.mu:.1f}", f"{r.sigma:.1f}", r.games] for r in listed)
    return plain_table([">#", "Player", ">Rating", ">Mu", ">Sigma", ">Games"], rows)
