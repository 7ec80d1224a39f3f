"""The house bots that need no knowledge of a game: `random`, and the `search` of a game that brings none."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gamenight.kit import AnyRuleset, Bot, Box, Chance, Move, MoveRange, Search, View, devil_points
from gamenight.kit.ranges import limits_at

SLOW_BOTS = frozenset({"search", "expert"})
"""House bots that think for long enough to need workers of their own."""

TRIALS = 240
"""The games that the generic `search` plays on for one move. Its budget is not a time, so that a seed repeats."""
TRIALS_WITH_RANGES = 48
"""Fewer where moves have continuous fields, since each such move is likely to be a simulated shot."""
LONGEST_TRIAL = 40
"""In turns. A trial that has not ended by then is judged by the score so far."""
LONGEST_TRIAL_WITH_RANGES = 4
"""After this many turns, a trial also stops at the next move with continuous fields."""
MOST_CANDIDATES = 24
"""The moves that are compared. Of more, this many are picked at random."""


def house_bots(box: Box) -> dict[str, Bot]:
    """A game's own house bots, and the generic ones for which it has none."""
    bots = {"random": random_bot, **box.bots}
    bots.setdefault("search", generic_search(box.rules))
    return bots


def random_bot(view: View, rng: Chance) -> Move:
    """Any listed move, with any value in range in each of its continuous fields."""
    return _random_move(view.legal_moves, view.move_ranges, rng)


def generic_search(rules: AnyRuleset) -> Bot:
    """A bot that tries each move in imagined worlds, plays on at random, and picks the move that does best."""

    def play_at_random(state: Any, seat: int, rng: Chance) -> Move:
        return _random_move(rules.legal_moves(state, seat), rules.move_ranges(state, seat), rng)

    def far_enough(first: Any, state: Any, turns: int) -> bool:
        if turns >= LONGEST_TRIAL_WITH_RANGES and rules.move_ranges(state, rules.to_move(state)[0]):
            return True
        return turns >= LONGEST_TRIAL

    def standing(state: Any, seat: int) -> float:
        """The seats that this one beats, less those that beat it. With no rival side, its own score."""
        sheet = rules.score(state)
        merits = [-total if sheet.lowest_wins else total for total in sheet.totals]
        if len(rules.sides(state)) == 1:
            return merits[seat]
        ranks = [-merit for merit in merits] if rules.to_move(state) else rules.outcome(state).ranks
        return devil_points(ranks)[seat]

    searcher: Search[Any, Move] = Search(rules, play_at_random, far_enough, standing)

    def search(view: View, rng: Chance) -> Move:
        if view.move_ranges:
            samples = [random_bot(view, rng) for _ in range(MOST_CANDIDATES // 2)]
            return searcher.best(view, samples, rng, TRIALS_WITH_RANGES)
        return searcher.best(view, rng.shuffled(view.legal_moves)[:MOST_CANDIDATES], rng, TRIALS)

    return search


def _random_move(moves: Sequence[Move], ranges: Sequence[MoveRange], rng: Chance) -> Move:
    index = rng.below(len(moves))
    values = {field: rng.between(*ends) for field, ends in limits_at(ranges, index).items()}
    return replace(moves[index], **values)
