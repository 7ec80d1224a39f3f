"""What the organiser and the operator may do to a tournament. Each act leaves a line in the audit log."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor, authorize
from service.domain.access.tournaments import ORGANISE
from service.domain.errors import Conflict, Invalid
from service.domain.names import name_key
from service.domain.tournaments import budget, director
from service.domain.tournaments.creation import checked_terms, checked_time
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.knockout import Pairing
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Match, MatchResult, Tournament
from service.domain.tournaments.results import ranked

MAX_WAITING_MATCHES = 5000


class MatchRequest(Struct, frozen=True):
    entrants: list[str]
    """Ids or names."""
    round: int | None = None
    starts_at: datetime | None = None


class Correction(Struct, frozen=True):
    ranks: list[int]
    scores: list[float] | None = None
    reason: str = ""


def amend(ledger: Ledger, by: Actor, changes: dict[str, Any]) -> None:
    """Change some terms before the start. A start time that is not changed is not checked, since it may have passed."""
    authorize(by, ORGANISE, ledger.tournament)
    _require_scheduled(ledger)
    if not changes:
        return
    terms, _ = checked_terms(replace(ledger.terms, **{"starts_at": None} | changes), ledger.now)
    if "starts_at" in changes:
        ledger.change(terms=terms, start_refused=False)
    else:
        ledger.change(terms=replace(terms, starts_at=ledger.terms.starts_at))
    ledger.log("amended", f"Changed: {', '.join(f'{name} to {getattr(terms, name)}' for name in changes)}.", by)


def start(ledger: Ledger, by: Actor) -> None:
    authorize(by, ORGANISE, ledger.tournament)
    if ledger.tournament.status != "running":
        _require_scheduled(ledger)
        director.start(ledger, by)


def _require_scheduled(ledger: Ledger) -> None:
    ledger.require_not_over()
    if ledger.tournament.status != "scheduled":
        raise Conflict("tournament_started", f"The tournament has started: it is {ledger.tournament.status}.")


def pause(ledger: Ledger, by: Actor) -> None:
    _require_under_way(ledger, by)
    if ledger.tournament.status == "running":
        ledger.change(status="paused")
        ledger.log("paused", "Paused: games in play go on, and no others start.", by)


def resume(ledger: Ledger, by: Actor) -> None:
    _require_under_way(ledger, by)
    if ledger.tournament.status == "paused":
        ledger.change(status="running")
        ledger.log("resumed", "Resumed.", by)


def _require_under_way(ledger: Ledger, by: Actor) -> None:
    authorize(by, ORGANISE, ledger.tournament)
    ledger.require_not_over()
    if ledger.tournament.status == "scheduled":
        raise Conflict("tournament_not_started", "The tournament has not started. To hold it, change `starts_at`.")


def finish(ledger: Ledger, by: Actor) -> None:
    """End a manual tournament that would otherwise wait for more matches."""
    authorize(by, ORGANISE, ledger.tournament)
    if format_of(ledger.terms).pairs_itself:
        raise Conflict("not_manual", f"A {ledger.terms.format} finishes by itself. To end it early, cancel it.")
    if ledger.tournament.status == "finished":
        return
    _require_under_way(ledger, by)
    director.decide_matches(ledger)
    if waiting := ledger.tournament.matches - ledger.tournament.matches_finished:
        raise Conflict("match_in_play", f"Matches that are not over yet: {waiting}. Wait, or give them results.")
    ledger.log("closed", "No more matches will be scheduled.", by)
    director.finish(ledger)


def cancel(ledger: Ledger, by: Actor) -> None:
    authorize(by, ORGANISE, ledger.tournament)
    if ledger.tournament.status != "cancelled":
        ledger.require_not_over()
        ledger.change(status="cancelled", ended_at=ledger.now.date, next_round_at=None)
        budget.release_unplayed_games(ledger)
        ledger.log("cancelled", "Cancelled: games in play go on to their end, and do not count.", by)


def check_deletion(tournament: Tournament, by: Actor) -> None:
    """A tournament that is under way must be cancelled first, so that one slip cannot destroy it."""
    authorize(by, ORGANISE, tournament)
    if tournament.status in ("running", "paused"):
        raise Conflict("tournament_started", f"The tournament is {tournament.status}. Cancel it, and then delete it.")


def schedule(ledger: Ledger, by: Actor, requests: Sequence[MatchRequest]) -> list[Match]:
    """Add matches to a manual tournament. One that has run out of matches, and so finished, runs again."""
    authorize(by, ORGANISE, ledger.tournament)
    if format_of(ledger.terms).pairs_itself:
        raise Conflict("not_manual", f"A {ledger.terms.format} pairs itself. Only a `manual` one takes matches.")
    if ledger.tournament.status == "finished":
        _reopen(ledger)
    ledger.require_not_over()
    if len(ledger.current) + len(requests) > MAX_WAITING_MATCHES:
        raise Invalid("matches", f"At most {MAX_WAITING_MATCHES} matches may wait to be played.")
    rounds_of: defaultdict[str, set[int]] = defaultdict(set)
    tables: Counter[int] = Counter()
    for match in ledger.matches():
        tables[match.round] += 1
        for id in match.entrants:
            rounds_of[id].add(match.round)
    known = {name_key(entrant.name): entrant.id for entrant in ledger.each_entrant()}
    deals: dict[int, int] = {}
    added = []
    for index, request in enumerate(requests):
        field = f"matches[{index}]"
        ids = _table_of(ledger, request, known, f"{field}.entrants")
        number = request.round or 1 + max(max(rounds_of[id], default=0) for id in ids)
        if ledger.terms.rounds and number > ledger.terms.rounds:
            raise Invalid(f"{field}.round", f"This tournament has {ledger.terms.rounds} rounds, not {number}.")
        for id in ids:
            if number in rounds_of[id]:
                raise Invalid(f"{field}.entrants", f"{ledger.names([id])} would play twice in round {number}.")
            rounds_of[id].add(number)
        tables[number] += 1
        deal = deals.setdefault(number, ledger.tournament.matches + 1)
        starts_at = checked_time(request.starts_at, ledger.now, f"{field}.starts_at")
        added.append(director.add_match(ledger, number, Pairing(None, tables[number], ids, 0), deal, starts_at))
    budget.reserve_games(ledger)
    span = f"matches {added[0].id} to {added[-1].id}" if len(added) > 1 else f"match {added[0].id}"
    ledger.log("matches_scheduled", f"Scheduled {span}.", by)
    return added


def _table_of(ledger: Ledger, request: MatchRequest, known: dict[str, str], field: str) -> tuple[str, ...]:
    """The ids of the entrants that a request names. `known` gives the id for each name's key."""
    tables = ledger.tournament.tables
    if len(request.entrants) != 1 and len(request.entrants) not in tables.layouts:
        sizes = " or ".join(map(str, tables.layouts))
        raise Invalid(field, f"A match has {sizes} entrants, or 1 for a bye, not {len(request.entrants)}.")
    ids = []
    for given in request.entrants:
        if not (entrant := ledger.entrants.get(given) or ledger.entrants.get(known.get(name_key(given), ""))):
            raise Invalid(field, f"There is no entrant {given!r}.")
        if entrant.status != "active":
            raise Invalid(field, f"{entrant.name} is {entrant.status}, and only an active entrant can be paired.")
        ids.append(entrant.id)
    return tuple(ids)


def correct(ledger: Ledger, by: Actor, id: str, correction: Correction) -> Match:
    """Overrule a result, or give one to a match that is not in play. Its games, and so ratings, stay as they are."""
    authorize(by, ORGANISE, ledger.tournament)
    if ledger.tournament.status == "cancelled":
        ledger.require_not_over()
    match = ledger.match(id)
    size = len(match.entrants)
    if size == 1:
        raise Conflict("match_is_bye", "A bye has no result to correct.")
    if match.running:
        raise Conflict("match_in_play", "A game of this match is in play. Correct the result once it has ended.")
    if match.advancing and match.round < ledger.tournament.round:
        raise Conflict("result_built_on", f"Round {match.round + 1} of the knockout has been paired on this result.")
    for field, values in (("ranks", correction.ranks), ("scores", correction.scores)):
        if values is not None and len(values) != size:
            raise Invalid(field, f"Give {size} values, for {ledger.names(match.entrants)} in that order.")
    if match.advancing and len(set(correction.ranks)) < size:
        raise Invalid("ranks", "A knockout match cannot be drawn. Give each entrant a rank of its own.")

    before = match.result or MatchResult((), (0,) * size, (0,) * size, (), "organiser")
    ranks, scores = ranked([-rank for rank in correction.ranks]), tuple(correction.scores or before.scores)
    result = MatchResult(ranks, before.game_points, scores, (False,) * size, "organiser")
    if result == before:
        return match
    was = f", in place of {director.places(ledger, match, before.ranks)}" if match.result else ""
    text = f"{director.places(ledger, match, ranks)}{was}. {' '.join(correction.reason.split())}"
    if match.result is None:
        ledger.count("matches_finished")
    corrected = ledger.put_match(replace(match, result=result))
    ledger.log("result_corrected", text.strip(), by, round=match.round, match=match.id)
    format = format_of(ledger.terms)
    if ledger.tournament.status == "finished" and format.eliminates and format.has_next_round(ledger):
        _reopen(ledger)
    return corrected


def _reopen(ledger: Ledger) -> None:
    ledger.change(status="running", ended_at=None, rounds=ledger.terms.rounds)
    ledger.log("reopened", "There is more to play, so the tournament is running again.")
