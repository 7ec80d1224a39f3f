"""The standings: a ranking by points, and then by each tie-break in turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from service.domain.tournaments.formats import format_of
from service.domain.tournaments.leavers import without_leavers
from service.domain.tournaments.model import Entrant, EntrantStatus, Match, Tournament, seed_order
from service.domain.tournaments.results import DIGITS
from service.domain.tournaments.tally import Tally, tally_matches
from service.domain.tournaments.terms import Tiebreak

SortKeys = dict[str, tuple[float, ...]]
"""For each entrant, the values that it is ranked by so far. More is better."""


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
    places: Annotated[
        tuple[int, ...], Meta(description="How often it came first at its table, second, and so on.")
    ] = ()
    struck_out: Annotated[bool, Meta(description="It left before half-way, and its results count for nobody.")] = False


def standings(tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]) -> list[Standing]:
    """Everybody who is active or has been paired, best first, and in seed order where ranks are equal."""
    paired = {id for match in matches for id in match.entrants}
    field = {e.id: e for e in seed_order(entrants) if e.status == "active" or e.id in paired}
    if struck_out := {id for id, entrant in field.items() if entrant.struck_out}:
        matches = [counted for match in matches if (counted := without_leavers(match, struck_out))]
    tallies = tally_matches(tournament, field, matches)
    out = format_of(tournament.terms).eliminations(tournament, field.values(), matches)
    # Those still in come first, by points. The rest go by the round in which they went out, then by their place there.
    keys: SortKeys = {id: (out[id][0], -out[id][1]) if id in out else (inf, tallies[id].points) for id in field}
    keys |= dict.fromkeys(struck_out, (-inf, 0))

    tiebreaks: dict[str, dict[str, float]] = {id: {} for id in field}
    for name in tournament.terms.tiebreaks or ():
        for id, value in _tiebreak(name, tallies, keys).items():
            tiebreaks[id][name] = round(value, DIGITS) + 0.0  # adding 0.0 turns -0.0 into 0.0
            keys[id] += (tiebreaks[id][name],)

    lines: list[Standing] = []
    for _, equals in groupby(sorted(field, key=keys.__getitem__, reverse=True), key=keys.__getitem__):
        rank = len(lines) + 1
        for id in equals:
            entrant, tally = field[id], tallies[id]
            line = Standing(
                rank=rank,
                entrant=id,
                name=entrant.name,
                status=entrant.status,
                seed=entrant.seed,
                points=tally.points,
                played=tally.wins + tally.draws + tally.losses,
                wins=tally.wins,
                draws=tally.draws,
                losses=tally.losses,
                byes=tally.byes,
                tiebreaks=tiebreaks[id],
                out_in_round=out[id][0] if id in out else None,
                places=tuple(tally.places[place] for place in range(1, tournament.tables.largest + 1)),
                struck_out=entrant.struck_out,
            )
            lines.append(line)
    return lines


def _tiebreak(name: Tiebreak, tallies: dict[str, Tally], keys: SortKeys) -> dict[str, float]:
    if name == "head_to_head":
        return _head_to_head(tallies, keys)
    if name == "wins":
        return {id: tally.wins for id, tally in tallies.items()}
    if name == "game_score":
        return {id: tally.margin for id, tally in tallies.items()}
    return {
        id: sum(
            tallies[rival].exact_points * (1 if name == "buchholz" else outcome) / rivals
            for rival, outcome, rivals in zip(tally.rivals, tally.outcomes, tally.rivals_at_table, strict=True)
        )
        for id, tally in tallies.items()
    }


def _head_to_head(tallies: dict[str, Tally], keys: SortKeys) -> dict[str, float]:
    """Outcomes among those who are level so far. They count only if all of that group have met one another."""
    groups = defaultdict(set)
    for id, key in keys.items():
        groups[key].add(id)
    values: dict[str, float] = {}
    for level in groups.values():
        all_met = all(len(level.intersection(tallies[id].rivals)) == len(level) - 1 for id in level)
        for id in level:
            meetings = zip(tallies[id].rivals, tallies[id].outcomes, strict=True)
            values[id] = sum(outcome for rival, outcome in meetings if rival in level) if all_met else 0
    return values
