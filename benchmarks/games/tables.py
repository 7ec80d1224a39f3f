"""Seeded games between bots, for the figures on each game's page that `gamenight arena` does not give."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from gamenight import engine
from gamenight.arena import Comparison, compare
from gamenight.arena.statistics import Tally

Bot = Callable[[Any, str], Any]
"""From a view and a seed to a move."""
Habit = Callable[[Any, Any], Any]
"""From a view and the move that a house bot would play to the move to play instead, or None to leave it."""


class MoveMade(NamedTuple):
    before: engine.Game
    move: Any
    after: engine.Game


def house(name: str) -> Bot:
    return lambda view, seed: engine.house_move(name, view, seed)


greedy = house("greedy")


def tag(thing: Any) -> str:
    """A move's or an event's type, without its game's name."""
    return str(thing.__struct_config__.tag).rpartition(".")[2]


def steps(ruleset: str, bots: Sequence[Bot], deal: int, options: object = None) -> Iterator[MoveMade]:
    """Each move of one game, with a bot for each seat."""
    game = engine.start(ruleset, len(bots), options, deal)
    while not game.over:
        seat = game.to_move[0]
        move = bots[seat](game.view(seat), f"{deal}/{game.turn}/{seat}")
        yield MoveMade(game, move, game := game.after(move))


def play(ruleset: str, bots: Sequence[Bot], deal: int, options: object = None) -> engine.Game:
    *_, last = steps(ruleset, bots, deal, options)
    return last.after


def ranks(game: engine.Game) -> Sequence[int]:
    assert game.outcome
    return game.outcome.ranks


def fair_shares(games: Sequence[Sequence[int]]) -> str:
    """From each game's ranks, how often each place comes first, as a multiple of a fair share. Ties are divided."""
    places = range(len(games[0]))
    shares = [len(places) * fmean((game[place] == 1) / game.count(1) for game in games) for place in places]
    return ", ".join(f"{share:.2f}" for share in shares)


def try_habits(ruleset: str, habits: Mapping[str, Habit], deals: int, rival: str = "greedy") -> None:
    """Each habit takes each side of the usual table in turn, and the `rival` the rest. It scores the share it beats."""
    for name, habit in habits.items():
        tally = Tally()
        for deal in range(deals):
            sides = engine.start(ruleset, seed=deal).sides
            tally.add(fmean(_share_beaten(ruleset, habit, house(rival), sides, side, deal) for side in sides))
        low, high = tally.interval()
        print(f"{name}: {tally.score:.2f} ({low:.2f} to {high:.2f}) against {rival}, on {deals} deals", flush=True)


def challenge(ruleset: str, bot: Callable[[Any], Any], games: int, options: object = None) -> None:
    """Print how a bot scores against `expert` in the arena. It is given the engine's view, not the SDK's."""
    entered = [lambda view: bot(engine.imagine(view).view(view.seat)), "expert"]
    [result, _] = compare(ruleset, entered, games=games, seed="challengers", options=options).bots
    print(f"{bot.__name__}, options {options}: {result.score:.2f} ({result.low:.2f} to {result.high:.2f})", flush=True)


def _share_beaten(
    ruleset: str, habit: Habit, rival: Bot, sides: Sequence[Sequence[int]], mine: Sequence[int], deal: int
) -> float:
    def bot(view: Any, seed: str) -> Any:
        usual = rival(view, seed)
        return (habit(view, usual) if view.seat in mine else None) or usual

    places = ranks(play(ruleset, [bot] * sum(map(len, sides)), deal))
    me, others = places[mine[0]], [places[side[0]] for side in sides if side != mine]
    return fmean(0.5 if other == me else other > me for other in others)


def scored(result: Comparison) -> str:
    """The first bot's score in the arena, with its interval."""
    first = result.bots[0]
    return f"{first.score:.2f} ({first.low:.2f} to {first.high:.2f}) in {result.games} games"


def listed(view: Any, kind: str) -> Any:
    """The first legal move of this type, or None."""
    return next((move for move in view.legal_moves if tag(move) == kind), None)


def main(description: str, *parts: Callable[[], None]) -> None:
    """Run the parts named on the command line, or all."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(by_name)}; by default all")
    names = parser.parse_args().parts or list(by_name)
    if unknown := [name for name in names if name not in by_name]:
        parser.error(f"there is no part {unknown[0]!r}: choose from {', '.join(by_name)}")
    for name in names:
        by_name[name]()
