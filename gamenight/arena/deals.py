"""Playing one deal between two bots, through the same referee as on a server."""

import random
import sys
import time
from collections.abc import Sequence
from itertools import product
from statistics import fmean

from msgspec import Struct

from gamenight.arena.entrants import BotFailed, load_entrant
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
    move_seconds: float | None = None
    """Of CPU, for a bot file."""
    keep_losses: bool = False
    """Whether a game that the first bot lost comes back with its replay."""


class Fault(Struct, frozen=True):
    """A bot raised an exception or chose an illegal move, and so forfeited."""

    bot: int
    report: str


class Table(Struct, frozen=True):
    """How one game went."""

    id: str
    lineup: tuple[int, ...]
    """The bot in each seat."""
    ranks: tuple[int, ...]
    merit: tuple[bool, int]
    """Whether seat 0 won, and how well it scored. It decides between bots that each played the deal alone."""
    moves: tuple[int, ...]
    """By seat, like `seconds`, which are of CPU."""
    seconds: tuple[float, ...]
    faults: tuple[Fault, ...]


class Meeting(Struct, frozen=True):
    """One deal between two bots: two games, with the bots' seats exchanged."""

    deal: int
    pair: tuple[int, int]
    tables: tuple[Table, Table]
    scores: tuple[float, float]
    """What the first of the pair scored in each game, from 0 to 1."""
    losses: tuple[Replay, ...]


def play_meeting(terms: ContestTerms, deal: int, pair: tuple[int, int]) -> Meeting:
    """The bots take alternate sides, and then each other's, so each holds every seat of the deal once."""
    rules, seed = RULESETS[terms.ruleset], seed_from("arena", terms.seed, deal)
    sides = rules.planned_sides(terms.seats, terms.options) or rules.sides(
        rules.setup(terms.seats, terms.options, Chance(seed))
    )
    # With an odd number of sides one bot holds two neighbouring ones, and which they are goes round with the deals.
    place = {seat: (number + deal) % len(sides) for number, side in enumerate(sides) for seat in side}
    games = [
        _play(terms, f"deal-{deal}{letter}", seed, tuple(pair[(place[seat] + swap) % 2] for seat in sorted(place)))
        for swap, letter in enumerate("ab")
    ]
    (one, _), (other, _) = games
    if len(sides) > 1:
        scores = _share_beaten(one, pair[0]), _share_beaten(other, pair[0])
    else:
        scores = (_compare((not one.faults, one.merit), (not other.faults, other.merit)),) * 2
    losses = [
        show_replay(referee.game, referee.events, SPECTATOR)
        for (table, referee), score in zip(games, scores, strict=True)
        if terms.keep_losses and 0 in table.lineup and score < 0.5
    ]
    return Meeting(deal, pair, (one, other), scores, tuple(losses))


def _seed_global_generators(seed: bytes) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(list(seed))


def _compare(mine: Sequence[object], theirs: Sequence[object]) -> float:
    return 0.5 if mine == theirs else float(tuple(mine) > tuple(theirs))


def _share_beaten(table: Table, bot: int) -> float:
    """Each of a bot's seats is set against each of its rival's. A tie counts half."""
    mine = [rank for rank, holder in zip(table.ranks, table.lineup, strict=True) if holder == bot]
    theirs = [rank for rank, holder in zip(table.ranks, table.lineup, strict=True) if holder != bot]
    return fmean(_compare([-my], [-their]) for my, their in product(mine, theirs))


def _play(terms: ContestTerms, id: str, seed: bytes, lineup: tuple[int, ...]) -> tuple[Table, Referee]:
    rules, names = RULESETS[terms.ruleset], [terms.bots[bot] for bot in lineup]
    seats = [Seat(name=name, player=name, house=name if name in HOUSE_BOTS[rules.id] else None) for name in names]
    referee = Referee.open(id, rules, seats, terms.options, seed, Now(int(time.time() * 1000)), seed_chosen=True)
    entrants = [load_entrant(rules.id, name, terms.move_seconds) for name in names]
    # The bots' own luck differs between the games of a deal, as it would between two people.
    whims = seed_from("whims", terms.seed, id, lineup)
    _seed_global_generators(whims)
    moves, seconds, faults = [0] * len(seats), [0.0] * len(seats), []
    players = [entrant(referee, seat) for seat, entrant in enumerate(entrants)]
    while not (game := referee.game).over:
        seat, began = game.to_move[0], time.process_time()
        try:
            move = players[seat].choose(Chance(whims, f"seat {seat}", game.turn))
        except BotFailed as failure:
            faults.append(Fault(lineup[seat], str(failure)))
            referee.resign(seat)
        else:
            seconds[seat] += time.process_time() - began
            moves[seat] += 1
            referee.play(seat, game.turn, move)
    for seat, player in enumerate(players):
        try:
            player.finish()
        except BotFailed as failure:
            faults.append(Fault(lineup[seat], str(failure)))
    assert game.result is not None
    merit = 0 in game.result.winners, game.result.scores[0] * (-1 if rules.score(game.state).lowest_wins else 1)
    return Table(id, lineup, game.result.ranks, merit, tuple(moves), tuple(seconds), tuple(faults)), referee
