"""Playing one deal between a group of bots, through the same referee as on a server."""

import time
from collections.abc import Mapping, Sequence
from itertools import permutations, product
from statistics import fmean
from string import ascii_lowercase

from msgspec import Struct

from gamenight.arena.entrants import Entrant, house_name
from gamenight.arena.players import BotFailed
from gamenight.arena.terms import ContestTerms, Group
from gamenight.kit.chance import Chance, seed_from
from service.domain.game import Now, Seat
from service.domain.projection import SPECTATOR
from service.domain.referee import Referee
from service.domain.replay import Replay, show_replay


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
    """One deal between a group of bots: a game for each of them, in which they move round the table."""

    deal: int
    group: Group
    games: tuple[GameSummary, ...]
    scores: dict[tuple[int, int], list[float]]
    """What a bot scored against a rival in each game, from 0 to 1."""
    losses: tuple[Replay, ...]


def play_meeting(terms: ContestTerms, entrants: Sequence[Entrant], deal: int, group: Group) -> Meeting:
    """Play a deal once for each bot. They take the sides in turn and then move on, so each holds every seat once."""
    seed = seed_from("arena", terms.seed, deal)
    sides = terms.table.sides(seed)
    # It matters whom a bot follows, so each deal draws another order round the table.
    order = [group[0], *Chance(seed, "arena order").shuffled(group[1:])]
    # Where the bots do not divide the sides evenly some hold more, and which those are goes round with the deals.
    place = {seat: (number + deal) % len(sides) for number, side in enumerate(sides) for seat in side}
    played = []
    for shift, letter in enumerate(ascii_lowercase[: len(order)]):
        lineup = tuple(order[(place[seat] + shift) % len(order)] for seat in sorted(place))
        played.append(_play(terms, entrants, f"deal-{deal}{letter}", seed, lineup))
    games = tuple(game for game, _ in played)
    scores = {(bot, rival): _scores(games, bot, rival) for bot, rival in permutations(group, 2)}
    losses = [
        show_replay(referee.game, referee.events, SPECTATOR)
        for (game, referee), score in zip(played, scores_against_all(scores, group[0]), strict=True)
        if terms.keep_losses and 0 in game.lineup and score < 0.5
    ]
    return Meeting(deal, group, games, scores, tuple(losses))


def scores_against_all(scores: Mapping[tuple[int, int], Sequence[float]], bot: int) -> list[float]:
    """A bot's score in each game of a meeting, averaged over its rivals there."""
    against_each = [games for (scorer, _), games in scores.items() if scorer == bot]
    return [round(fmean(game), 12) for game in zip(*against_each, strict=True)]  # so that an even game is exactly 0.5


def _scores(games: Sequence[GameSummary], bot: int, rival: int) -> list[float]:
    """At a table with one side each bot has played alone, and the better result wins both games."""
    if rival in games[0].lineup and bot in games[0].lineup:
        return [_share_beaten(game, bot, rival) for game in games]
    alone = {game.lineup[0]: (not game.faults, game.solo_result) for game in games}
    return [_compare(alone[bot], alone[rival])] * len(games)


def _compare(mine: Sequence[object], theirs: Sequence[object]) -> float:
    return 0.5 if mine == theirs else float(tuple(mine) > tuple(theirs))


def _share_beaten(game: GameSummary, bot: int, rival: int) -> float:
    """Each of a bot's seats is set against each of its rival's. A tie counts half."""
    mine = [rank for rank, holder in zip(game.ranks, game.lineup, strict=True) if holder == bot]
    theirs = [rank for rank, holder in zip(game.ranks, game.lineup, strict=True) if holder == rival]
    return fmean(_compare([-my], [-their]) for my, their in product(mine, theirs))


def _play(
    terms: ContestTerms, entrants: Sequence[Entrant], id: str, seed: bytes, lineup: tuple[int, ...]
) -> tuple[GameSummary, Referee]:
    rules, options, bots = terms.table.rules, terms.table.options, [terms.bots[bot] for bot in lineup]
    seats = [Seat(name=str(bot), player=str(bot), house=house_name(rules.id, bot)) for bot in bots]
    referee = Referee.open(id, rules, seats, options, seed, Now(int(time.time() * 1000)), seed_chosen=True)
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
