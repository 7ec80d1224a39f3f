"""From games to the result of a match, and from that to points."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from gamenight.kit.schema import Sides
from gamenight.kit.scoring import devil_points, each_alone, rank_sides
from service.domain.game import AnyGame
from service.domain.tournaments.model import DecidedBy, GameResult, Match, MatchResult
from service.domain.tournaments.terms import Points, TournamentTerms

DIGITS = 9
"""Sums are rounded to this many places before they are compared, so that three thirds equal one."""


def ranked(merits: Sequence[Any]) -> tuple[int, ...]:
    return rank_sides(each_alone(len(merits)), merits)


def game_result(game: AnyGame, sides: Sides) -> GameResult:
    """An ended game, given the seats of each entrant. One that has no result is a draw."""
    timed_out = tuple(_lost_on_time(game, side) for side in sides)
    if (result := game.result) is None:
        return GameResult((1,) * len(sides), None, timed_out)
    scores = tuple(fmean(result.scores[seat] for seat in side) for side in sides)
    ranks = ranked([-result.ranks[side[0]] for side in sides])
    return GameResult(ranks, scores if result.reason == "completed" else None, timed_out)


def _lost_on_time(game: AnyGame, side: Sequence[int]) -> bool:
    """Of two who never came, the one whose clock ran out second has not won."""
    seats = [game.seats[seat] for seat in side]
    never_came = any(seat.timeouts for seat in seats) and not any(seat.has_moved for seat in seats)
    ended_on_time = game.result is not None and game.result.reason == "timeout"
    return any(seat.status == "forfeited" for seat in seats) or (never_came and ended_on_time)


def share_beaten(ranks: Sequence[int], place: int) -> float:
    """The share of its rivals that this place beat, a tie counting half."""
    return 0.5 + devil_points(ranks)[place] / (2 * (len(ranks) - 1))


def games_wanted(match: Match, terms: TournamentTerms) -> int:
    """How many games the match needs, as far as can be told now."""
    begun = len(match.games)
    if match.result or len(match.entrants) - len(match.absent) < 2:
        return begun
    if begun < terms.games_per_match:
        return terms.games_per_match
    if match.running or begun >= terms.games_per_match + terms.extra_games:
        return begun
    return begun + _drawn_at_the_cut(match, terms)


def _drawn_at_the_cut(match: Match, terms: TournamentTerms) -> bool:
    if not match.advancing:
        return False
    last_in, first_out = sorted(_merits(match, terms), reverse=True)[match.advancing - 1 : match.advancing + 1]
    return last_in == first_out and bool(last_in[0])


def _forfeited(match: Match) -> tuple[bool, ...]:
    """Who withdrew, or lost every game on time."""
    games = [game for game in match.results if game]
    return tuple(
        entrant in match.absent or (bool(games) and all(game.timed_out[place] for game in games))
        for place, entrant in enumerate(match.entrants)
    )


def _merits(match: Match, terms: TournamentTerms) -> list[tuple[float, ...]]:
    """For each entrant: not having forfeited, then the regular games together, then each extra game in turn."""
    games = [devil_points(game.ranks) for game in match.results if game]
    regular, extra = games[: terms.games_per_match], games[terms.games_per_match :]
    return [
        (0,) if forfeited else (1, sum(game[place] for game in regular), *(game[place] for game in extra))
        for place, forfeited in enumerate(_forfeited(match))
    ]


def decide(match: Match, terms: TournamentTerms, seeds: Sequence[int]) -> MatchResult:
    """The result of a match that has had all its games. In a knockout the better seed wins what is still drawn."""
    places, forfeited, merits = range(len(match.entrants)), _forfeited(match), _merits(match, terms)
    games = [game for game in match.results if game]
    decided_by: DecidedBy = "play"
    if len(places) == 1:
        decided_by = "bye"
    elif forfeited.count(False) < 2:
        decided_by = "forfeit"
    elif _drawn_at_the_cut(match, terms):
        decided_by = "seed"
    if match.advancing:
        merits = [(*merit, -seed) for merit, seed in zip(merits, seeds, strict=True)]
    return MatchResult(
        ranked(merits),
        tuple(round(sum(share_beaten(game.ranks, place) for game in games), DIGITS) for place in places),
        tuple(sum(game.scores[place] for game in games if game.scores) for place in places),
        forfeited,
        decided_by,
    )


def outcome_against(result: MatchResult, place: int, rival: int) -> float:
    """1, a half or 0. Whoever forfeited has lost to everybody."""
    if result.forfeited[place] or result.ranks[place] > result.ranks[rival]:
        return 0
    return 1 if result.ranks[place] < result.ranks[rival] else 0.5


def match_points(result: MatchResult, points: Points | None) -> list[float]:
    """What each entrant earned. No `points` means Devil Points."""
    size = len(result.ranks)
    if size == 1:
        return [points.bye or 0 if points and not result.forfeited[0] else 0]
    earned = []
    for place, rank in enumerate(result.ranks):
        outcomes = [outcome_against(result, place, rival) for rival in range(size) if rival != place]
        wins, draws, losses = outcomes.count(1), outcomes.count(0.5), outcomes.count(0)
        if points is None:
            earned.append(float(wins - losses))
        elif points.places:
            covered = points.places[-1:] if result.forfeited[place] else points.places[rank - 1 : rank + draws]
            earned.append(fmean(covered))
        else:
            earned.append((wins * points.win + draws * (points.draw or 0) + losses * points.loss) / (size - 1))
    return earned
