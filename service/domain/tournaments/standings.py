"""The standings, always worked out afresh from the matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from service.domain.tournaments.knockout import Knockout
from service.domain.tournaments.model import Entrant, EntrantStatus, Match, MatchResult, Tournament, number_of
from service.domain.tournaments.results import DIGITS, match_points, outcome_against
from service.domain.tournaments.terms import KNOCKOUTS, Tiebreak


class Standing(Struct, frozen=True):
    """One line of the standings."""

    rank: Annotated[int, Meta(description="1 is best. Entrants whom no tie-break parts share a rank.")]
    entrant: Annotated[str, Meta(description="The entrant's id.")]
    name: str
    status: EntrantStatus
    seed: int | None
    points: float
    played: Annotated[int, Meta(description="Finished matches, forfeits included and byes not.")]
    wins: Annotated[int, Meta(description="Matches in which it was first alone.")]
    draws: Annotated[int, Meta(description="Matches in which it shared first place.")]
    losses: int
    byes: int
    tiebreaks: Annotated[dict[str, float], Meta(description="Each of the tournament's, in order. More is better.")]
    out_in_round: Annotated[int | None, Meta(description="The round in which it was knocked out.")]


class _Tally:
    def __init__(self) -> None:
        self.points = 0.0
        self.margin = 0.0
        self.count: Counter[str] = Counter()
        self.meetings: list[tuple[str, float, int]] = []
        """Each rival met, the outcome against that rival, and how many rivals were at that table."""


def seed_order(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: (entrant.seed or inf, number_of(entrant.id)))


def knockout_of(tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]) -> Knockout:
    terms = tournament.terms
    drawn = {id for match in matches if match.round == 1 for id in match.entrants}
    field = [e.id for e in seed_order(entrants) if (e.id in drawn if drawn else e.status == "active")]
    return Knockout(field, tournament.tables, 1 + KNOCKOUTS.index(terms.format), terms.advance_per_table, matches)


def standings(tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]) -> list[Standing]:
    """Everybody who is active or has been paired, best first, and in seed order where ranks are equal."""
    paired = {id for match in matches for id in match.entrants}
    field = {e.id: e for e in seed_order(entrants) if e.status == "active" or e.id in paired}
    tallies = {id: _Tally() for id in field}
    for match in matches:
        if match.result:
            _count(tournament, match.entrants, match.result, tallies)

    keys: dict[str, tuple[float, ...]] = {id: (round(tally.points, DIGITS),) for id, tally in tallies.items()}
    out = {}
    if tournament.terms.format in KNOCKOUTS and matches:
        out = knockout_of(tournament, field.values(), matches).out
        keys = {id: (out[id][0], -out[id][1]) if id in out else (inf, *key) for id, key in keys.items()}
    shown: dict[str, dict[str, float]] = {id: {} for id in field}
    for tiebreak in tournament.terms.tiebreaks or ():
        for id, value in _tiebreak(tiebreak, tallies, keys).items():
            shown[id][tiebreak] = round(value, DIGITS) + 0.0
            keys[id] += (shown[id][tiebreak],)

    lines: list[Standing] = []
    for _, equals in groupby(sorted(field, key=keys.__getitem__, reverse=True), key=keys.__getitem__):
        rank = len(lines) + 1
        for id in equals:
            entrant, count = field[id], tallies[id].count
            record = (count["wins"], count["draws"], count["losses"])
            points, gone = round(tallies[id].points, DIGITS) + 0.0, out[id][0] if id in out else None
            who = (id, entrant.name, entrant.status, entrant.seed)
            lines.append(Standing(rank, *who, points, sum(record), *record, count["byes"], shown[id], gone))
    return lines


def _count(tournament: Tournament, table: Sequence[str], result: MatchResult, tallies: dict[str, _Tally]) -> None:
    rivals = len(table) - 1
    for place, earned in enumerate(match_points(result, tournament.terms.points)):
        tally = tallies[table[place]]
        tally.points += earned
        if not rivals:
            tally.count["byes"] += not result.forfeited[place]
            continue
        met = [(id, outcome_against(result, place, rival), rivals) for rival, id in enumerate(table) if rival != place]
        tally.meetings += met
        worst = min(outcome for _, outcome, _ in met)
        tally.count["wins" if worst == 1 else "draws" if worst else "losses"] += 1
        margin = result.scores[place] - (sum(result.scores) - result.scores[place]) / rivals
        tally.margin += -margin if tournament.lowest_wins else margin


def _tiebreak(name: Tiebreak, tallies: dict[str, _Tally], keys: dict[str, tuple[float, ...]]) -> dict[str, float]:
    if name == "head_to_head":
        return _head_to_head(tallies, keys)
    if name == "wins":
        return {id: tally.count["wins"] for id, tally in tallies.items()}
    if name == "game_score":
        return {id: tally.margin for id, tally in tallies.items()}
    return {
        id: sum(
            tallies[rival].points * (1 if name == "buchholz" else outcome) / rivals
            for rival, outcome, rivals in tally.meetings
        )
        for id, tally in tallies.items()
    }


def _head_to_head(tallies: dict[str, _Tally], keys: dict[str, tuple[float, ...]]) -> dict[str, float]:
    """Outcomes among those who are level so far. It parts a group only if all of them have met one another."""
    groups = defaultdict(set)
    for id, key in keys.items():
        groups[key].add(id)
    values: dict[str, float] = {}
    for level in groups.values():
        among = {id: [meeting for meeting in tallies[id].meetings if meeting[0] in level] for id in level}
        all_met = all(len({rival for rival, _, _ in met}) == len(level) - 1 for met in among.values())
        values |= {id: sum(outcome for _, outcome, _ in met) if all_met else 0 for id, met in among.items()}
    return values
