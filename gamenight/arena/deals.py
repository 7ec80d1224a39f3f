"""Playing one deal between two bots, through the same referee as on a server."""

import time
from collections.abc import Sequence
from itertools import product
from statistics import fmean

from msgspec import Struct

from gamenight.arena.entrants import Entrant
from gamenight.arena.players import BotFailed
from gamenight.arena.runner import TimeLimits
from gamenight.kit.chance import Chance, seed_from
from gamenight.kit.schema import Options
from service.domain.game import Now, Seat
from service.domain.games import HOUSE_BOTS, RULESETS
from service.domain.projection import SPECTATOR
from service.domain.referee import Referee
from service.domain.replay import Replay, show_replay


class ContestTerms(Struct, frozen=True):
    """What is played, and by whom."""

    ruleset: str
    bots: tuple[str, ...]
    seats: int
    options: Options
    seed: str
    limits: TimeLimits = TimeLimits()
    keep_losses: bool = False
    """Whether a game that the first bot lost comes back with its replay."""


class Failure(Struct, frozen=True):
    """A program faulted or chose an illegal move, and so forfeited."""

    bot: int
    report: str


class GameSummary(Struct, frozen=True):
    """How one game went."""

    id: str
    lineup: tuple[int, ...]
    """The bot in each seat."""
    ranks: tuple[int, ...]
    solo_result: tuple[bool, int]
    """Whether seat 0 won, and how well it scored. It decides between bots that each played the deal alone."""
    moves: tuple[int, ...]
    """By seat, as is `cpu_seconds`."""
    cpu_seconds: tuple[float, ...]
    faults: tuple[Failure, ...]


class Meeting(Struct, frozen=True):
    """One deal between two bots: two games, with the bots' seats exchanged."""

    deal: int
    pair: tuple[int, int]
    games: tuple[GameSummary, GameSummary]
    scores: tuple[float, float]
    """What the first of the pair scored in each game, from 0 to 1."""
    losses: tuple[Replay, ...]


def play_meeting(terms: ContestTerms, entrants: Sequence[Entrant], deal: int, pair: tuple[int, int]) -> Meeting:
    """Play a deal twice. The bots take alternate sides and then swap, so each holds every seat once."""
    rules, seed = RULESETS[terms.ruleset], seed_from("arena", terms.seed, deal)
    sides = rules.planned_sides(terms.seats, terms.options) or rules.sides(
        rules.setup(terms.seats, terms.options, Chance(seed))
    )
    # With an odd number of sides one bot holds two neighbouring ones, and which they are goes round with the deals.
    place = {seat: (number + deal) % len(sides) for number, side in enumerate(sides) for seat in side}
    lineups = [tuple(pair[(place[seat] + swap) % 2] for seat in sorted(place)) for swap in (0, 1)]
    games = [
        _play(terms, entrants, f"deal-{deal}{letter}", seed, lineup)
        for letter, lineup in zip("ab", lineups, strict=True)
    ]
    (one, _), (other, _) = games
    if len(sides) > 1:
        scores = _share_beaten(one, pair[0]), _share_beaten(other, pair[0])
    else:
        scores = (_compare((not one.faults, one.solo_result), (not other.faults, other.solo_result)),) * 2
    losses = [
        show_replay(referee.game, referee.events, SPECTATOR)
        for (game, referee), score in zip(games, scores, strict=True)
        if terms.keep_losses and 0 in game.lineup and score < 0.5
    ]
    return Meeting(deal, pair, (one, other), scores, tuple(losses))


def _compare(mine: Sequence[object], theirs: Sequence[object]) -> float:
    return 0.5 if mine == theirs else float(tuple(mine) > tuple(theirs))


def _share_beaten(game: GameSummary, bot: int) -> float:
    """Each of a bot's seats is set against each of its rival's. A tie counts half."""
    mine = [rank for rank, holder in zip(game.ranks, game.lineup, strict=True) if holder == bot]
    theirs = [rank for rank, holder in zip(game.ranks, game.lineup, strict=True) if holder != bot]
    return fmean(_compare([-my], [-their]) for my, their in product(mine, theirs))


def _play(
    terms: ContestTerms, entrants: Sequence[Entrant], id: str, seed: bytes, lineup: tuple[int, ...]
) -> tuple[GameSummary, Referee]:
    rules, names = RULESETS[terms.ruleset], [terms.bots[bot] for bot in lineup]
    seats = [Seat(name=name, player=name, house=name if name in HOUSE_BOTS[rules.id] else None) for name in names]
    referee = Referee.open(id, rules, seats, terms.options, seed, Now(int(time.time() * 1000)), seed_chosen=True)
    # The bots' own luck differs between the games of a deal, as it would between two people.
    bot_seed = seed_from("whims", terms.seed, id, lineup)
    players = [entrants[bot].sit(referee, seat, _seed_of(bot_seed, bot)) for seat, bot in enumerate(lineup)]
    moves, faults = [0] * len(seats), []
    while not (game := referee.game).over:
        seat = game.to_move[0]
        try:
            move = players[seat].choose(Chance(bot_seed, f"seat {seat}", game.turn))
        except BotFailed as failure:
            faults.append(Failure(lineup[seat], str(failure)))
            referee.resign(seat)
        else:
            moves[seat] += 1
            referee.play(seat, game.turn, move)
    for seat, player in enumerate(players):
        try:
            player.finish()
        except BotFailed as failure:
            faults.append(Failure(lineup[seat], str(failure)))
    assert game.result is not None
    sign = -1 if rules.score(game.state).lowest_wins else 1
    solo_result = 0 in game.result.winners, sign * game.result.scores[0]
    cpu_seconds = tuple(player.cpu_seconds for player in players)
    return GameSummary(id, lineup, game.result.ranks, solo_result, tuple(moves), cpu_seconds, tuple(faults)), referee


def _seed_of(game_seed: bytes, bot: int) -> bytes:
    """Each bot gets random numbers of its own, or two copies of one bot would mirror each other."""
    return seed_from(game_seed.hex(), bot) if bot else game_seed
