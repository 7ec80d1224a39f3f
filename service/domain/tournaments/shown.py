"""A tournament as its audience sees it: without its secret, its claim codes or the results of single games."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from gamenight.kit.schema import Options, Time
from service.domain.errors import Refusal
from service.domain.game import Clock
from service.domain.tournaments.formats import outlook, warnings
from service.domain.tournaments.leavers import without_leavers
from service.domain.tournaments.model import (
    Bracket,
    DecidedBy,
    Entrant,
    EntrantStatus,
    Match,
    Tournament,
    TournamentStatus,
)
from service.domain.tournaments.results import match_points
from service.domain.tournaments.terms import FormatName, Points, Tiebreak


class Progress(Struct, frozen=True):
    """How much has been paired or started so far, and how much of that is over."""

    matches: int
    matches_finished: int
    games: int
    games_finished: int


class ShownTournament(Struct, frozen=True, kw_only=True):
    """A tournament: its terms with their defaults filled in, and how far it has come."""

    id: str
    name: str
    ruleset: str
    format: FormatName
    status: TournamentStatus
    organiser: Annotated[str, Meta(description="The organiser's name.")]
    version: Annotated[int, Meta(description="The `id` of its last event.")]
    outlook: Annotated[str | None, Meta(description="Before the start: what would happen if it started now.")]
    entrant_count: Annotated[int, Meta(description="How many entrants are active.")]
    round: Annotated[int, Meta(description="The last round that has been paired; 0 before the first.")]
    rounds: Annotated[int | None, Meta(description="How many there will be, where that is known.")]
    next_round_at: Annotated[Time | None, Meta(description="Between rounds: when the next is due.")]
    progress: Progress
    entrants_per_table: Annotated[int, Meta(description="The largest table.")]
    team_size: Annotated[int, Meta(description="How many seats an entrant fills.")]
    games_per_match: int
    starts_at: Annotated[Time | None, Meta(description="When it starts by itself; null if the organiser starts it.")]
    round_gap_seconds: Annotated[float, Meta(description="From a round's end to the next one.")]
    max_simultaneous_games: Annotated[int, Meta(description="For each entrant.")]
    same_deals: Annotated[bool, Meta(description="Every table of a round gets the same seeds.")]
    clock: Clock
    options: Options
    points: Annotated[Points | None, Meta(description="Null in a league, which uses Devil Points.")]
    tiebreaks: Annotated[tuple[Tiebreak, ...], Meta(description="In the order in which they apply.")]
    rated: bool
    open_entry: Annotated[bool, Meta(description="Anyone may join.")]
    advance_per_table: Annotated[int, Meta(description="In a knockout, how many of each table go through.")]
    extra_games: Annotated[int, Meta(description="The most that a drawn knockout match adds before the seeds decide.")]
    created_at: Time
    started_at: Time | None
    ended_at: Time | None
    cpu_seconds: Annotated[
        float | None, Meta(description="A hosted bot's CPU time for each turn; null for the server's own allowance.")
    ] = None
    third_place: Annotated[bool, Meta(description="A knockout's beaten semi-finalists play for third place.")] = False
    strike_out_leavers: Annotated[bool, Meta(description="Who leaves before half-way counts for nobody.")] = False
    stay_open: Annotated[bool, Meta(description="A manual tournament runs until the organiser finishes it.")] = False
    start_refused: Annotated[bool, Meta(description="It could not start on time, and waits for the organiser.")] = False
    warnings: Annotated[tuple[str, ...], Meta(description="Before the start: terms that are probably a mistake.")] = ()
    club: Annotated[str | None, Meta(description="The id of the club that holds it.")] = None
    private: Annotated[bool, Meta(description="Only its club, or else its entrants, see it and its games.")] = False


class ShownMember(Struct, frozen=True):
    """A player or a house bot that plays for an entrant."""

    name: str
    house: Annotated[str | None, Meta(description="The house bot that plays under this name.")]
    accepted: bool
    unclaimed: Annotated[bool, Meta(description="A new name, whose claim code has not been used.")]
    claim_code: Annotated[
        str | None, Meta(description="Shown to the organiser when it is made, and in the invitations.")
    ]
    version: Annotated[int | None, Meta(description="A hosted bot's version. It is fixed at the start.")] = None
    external_id: Annotated[str | None, Meta(description="Such as a student number. Null except for organisers.")] = None
    email: Annotated[str | None, Meta(description="Null except for organisers.")] = None


class ShownEntrant(Struct, frozen=True):
    """One side in a tournament: a player, a house bot or a team."""

    id: str
    name: str
    status: Annotated[EntrantStatus, Meta(description="`dropped` had not accepted by the start.")]
    seed: Annotated[int | None, Meta(description="1 is best. At the start, those without follow in order of entry.")]
    members: list[ShownMember]
    claim_code: Annotated[str | None, Meta(description="That of its only member, if it has just one.")]


class ShownMatchResult(Struct, frozen=True):
    """How a match came out. Each list is in the order of the match's `entrants`."""

    ranks: Annotated[tuple[int, ...], Meta(description="1 is best.")]
    points: Annotated[list[float], Meta(description="What each earned in the standings.")]
    game_points: Annotated[tuple[float, ...], Meta(description="The share of the table beaten, summed over games.")]
    scores: Annotated[tuple[float, ...], Meta(description="The games' own scores, over those played to the end.")]
    forfeited: Annotated[tuple[bool, ...], Meta(description="Who withdrew, or lost every game on time.")]
    decided_by: Annotated[
        DecidedBy, Meta(description="`seed` parts a knockout match that stayed drawn; `organiser` is a correction.")
    ]


class ShownMatch(Struct, frozen=True):
    """The games of one table in one round."""

    id: str
    round: int
    position: Annotated[int, Meta(description="Its table, from 1; in a knockout, its place down its bracket.")]
    bracket: Annotated[Bracket | None, Meta(description="Only in a knockout.")]
    advancing: Annotated[int | None, Meta(description="In a knockout, how many places escape defeat.")]
    status: Literal["scheduled", "running", "finished", "cancelled"]
    entrants: Annotated[tuple[str, ...], Meta(description="Ids, in the first game's seat order. One alone is a bye.")]
    names: Annotated[list[str], Meta(description="The names of `entrants`.")]
    starts_at: Annotated[Time | None, Meta(description="In a manual tournament, the earliest that it begins.")]
    games: Annotated[tuple[str, ...], Meta(description="The ids of the games that have started.")]
    result: ShownMatchResult | None
    third_place: Annotated[bool, Meta(description="It is the match for third place.")] = False
    struck_out: Annotated[tuple[str, ...], Meta(description="Those of `entrants` whose results do not count.")] = ()


def show_tournament(tournament: Tournament) -> ShownTournament:
    terms = asdict(tournament.terms)
    terms["rounds"] = tournament.rounds or terms["rounds"]
    if tournament.terms.has_rules:
        with suppress(Refusal):  # newer rules may refuse the options, which are then shown as they are stored
            terms["options"] = tournament.terms.game_options()  # with the defaults filled in
    return ShownTournament(
        **terms,
        id=tournament.id,
        status=tournament.status,
        organiser=tournament.organiser.name,
        version=tournament.version,
        outlook=outlook(tournament) if tournament.status == "scheduled" else None,
        start_refused=tournament.start_refused,
        warnings=tuple(warnings(tournament)) if tournament.status == "scheduled" else (),
        entrant_count=tournament.entrants,
        round=tournament.round,
        next_round_at=tournament.next_round_at,
        progress=Progress(tournament.matches, tournament.matches_finished, tournament.games, tournament.games_finished),
        team_size=tournament.tables.team_size,
        created_at=tournament.created_at,
        started_at=tournament.started_at,
        ended_at=tournament.ended_at,
    )


def show_entrant(
    entrant: Entrant, codes: Mapping[str, str] | None = None, *, to_organiser: bool = False
) -> ShownEntrant:
    members = [
        ShownMember(
            who.name,
            who.house,
            who.accepted,
            bool(who.claim),
            codes.get(who.name) if codes else None,
            who.hosted.version if who.hosted else who.version,
        )
        for who in entrant.members
    ]
    if to_organiser:
        members = [
            replace(shown, external_id=who.external_id, email=who.email)
            for shown, who in zip(members, entrant.members, strict=True)
        ]
    code = members[0].claim_code if len(members) == 1 else None
    return ShownEntrant(entrant.id, entrant.name, entrant.status, entrant.seed, members, code)


def show_match(tournament: Tournament, match: Match, entrants: Mapping[str, Entrant]) -> ShownMatch:
    result = match.result
    struck_out = tuple(id for id in match.entrants if entrants[id].struck_out)
    return ShownMatch(
        match.id,
        match.round,
        match.position,
        match.bracket,
        match.advancing or None,
        "finished" if result else "cancelled" if tournament.over else "running" if match.games else "scheduled",
        match.entrants,
        [entrants[id].name for id in match.entrants],
        match.starts_at,
        match.games,
        ShownMatchResult(**asdict(result), points=_points(tournament, match, struck_out)) if result else None,
        third_place=tournament.terms.third_place and match.bracket == "losers",
        struck_out=struck_out,
    )


def _points(tournament: Tournament, match: Match, struck_out: tuple[str, ...]) -> list[float]:
    """What each entrant of a decided match earned in the standings."""
    counted, earned = without_leavers(match, struck_out), {}
    if counted and counted.result:
        earned = dict(zip(counted.entrants, match_points(counted.result, tournament.terms.points), strict=True))
    return [earned.get(id, 0) for id in match.entrants]
