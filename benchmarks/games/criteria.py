"""The figures on Criteria's page that `gamenight arena` does not give."""

from itertools import islice
from random import Random, choice
from statistics import fmean, stdev
from typing import Any

import numpy as np

from benchmarks.games.criteria_challengers import bluffer, counter, hoarder
from benchmarks.games.tables import fair_shares, greedy, listed, main, play, ranks, scored, steps, tag, try_habits
from gamenight import arena, engine
from gamenight.games.criteria import bots
from gamenight.games.criteria.bots import lookahead
from gamenight.kit import Chance, seed_from

RULESET = "criteria"
DEALS = 500


def seats() -> None:
    for count in 2, 3, 4, 6, 10:
        games = [play(RULESET, [greedy] * count, deal) for deal in range(DEALS)]
        print(
            f"{count} seats: {fmean(game.turn - 1 for game in games):.0f} moves,"
            f" {fmean(sum(game.score.totals) for game in games):.1f} rounds won,"
            f" {fmean(ranks(game).count(1) > 1 for game in games):.0%} tied for first;"
            f" wins over a fair share: {fair_shares([ranks(game) for game in games])}",
            flush=True,
        )


def habits() -> None:
    lots = Random(0)

    def any_card(view: Any, _: Any) -> Any:
        return lots.choice([move for move in view.legal_moves if tag(move) == "play"] or [None])

    try_habits(RULESET, {"any legal card": any_card, "always pass": lambda view, _: listed(view, "pass")}, DEALS)


def solitaire() -> None:
    for difficulty in 2, 4, 6:
        outcomes = [play(RULESET, [greedy], deal, {"difficulty": difficulty}).outcome for deal in range(DEALS)]
        print(f"alone at difficulty {difficulty}: wins {fmean(bool(end and end.winners) for end in outcomes):.0%}")


def tables() -> None:
    """How clearly each table tells `greedy` from a bot that plays any legal card, for the moves that it takes."""

    def any_card(view: Any) -> Any:
        return choice([move for move in view.legal_moves if move.type_ == "play"] or view.legal_moves)

    for count, options in (2, {}), (2, {"copies": 3}), (2, {"blanks": "trump"}), (4, {}):
        result = arena.compare(RULESET, ["greedy", any_card], games=200, seats=count, options=options)
        print(f"{count} seats, {options}: {scored(result)}, {result.moves / result.games:.0f} moves a game", flush=True)


def challengers() -> None:
    """Short bots that try to beat `expert`. All but the first play as `greedy` does where their idea does not apply."""
    for bot in counter, bluffer, hoarder:
        print(f"{bot.__name__}: {scored(arena.compare(RULESET, [bot, 'expert'], games=40))}", flush=True)


def ceiling() -> None:
    """How much more `expert` would score against `search` if it thought for longer.

    At each of its turns a judge tries every move in eight times the deals, for three rounds. What another move gains on
    the one played is added up over the game. The judge's own choice is flattered by its luck, so that figure errs high.
    """
    rng, games = Chance(seed_from("ceiling")), []

    def scores(view: Any, events: list[Any], effort: int, rounds: int) -> Any:
        deals = [lookahead.likely_tables(view, rng, events) for _ in range(effort)]
        return np.mean([lookahead.roll_out(view, it, view.legal_moves, it.world, rounds)[0] for it in deals], (0, 2))

    for deal in range(16):
        game, events, gains = engine.start(RULESET, seed=deal), [], np.zeros(2)
        while not game.over:
            view, is_expert = game.view(game.to_move[0]), game.to_move[0] == deal % 2
            move = bots.expert(view, rng, events) if is_expert else bots.search(view, rng)
            if is_expert and len(view.legal_moves) > 1:
                judged, doubled = scores(view, events, 8, 3), scores(view, events, 2, 2)
                gains += judged[[doubled.argmax(), judged.argmax()]] - judged[view.legal_moves.index(move)]
            game = game.after(move)
            events += game.events
        games.append(gains)
    for name, found in zip(("twice the deals", "the judge"), np.transpose(games).tolist(), strict=True):
        print(f"{name}: {fmean(found):+.3f} a game, with a standard error of {stdev(found) / len(found) ** 0.5:.3f}")


def worlds() -> None:
    """How often an imagined world gives a playable card to a `greedy` that has just passed, at three seats."""
    wrong: dict[str, list[bool]] = {"the view alone": [], "the events": []}
    for deal in range(50):
        events: list[Any] = []
        for before, move, after in steps(RULESET, [greedy] * 3, deal):
            events += after.events
            if tag(move) == "pass" and after.view(None).table:
                passer, view = before.to_move[0], after.view(after.to_move[0])
                for source, known in ("the view alone", None), ("the events", events):
                    for world in islice(engine.worlds(view, deal, events=known), 10):
                        hand = [card.id for card in world.view(passer).hand]
                        wrong[source].append(bool(world.state.terms.pack.legal_plays(hand, world.state.table)))
    for source, found in wrong.items():
        print(f"from {source}: {fmean(found):.1%} of {len(found):,} worlds give the seat that passed a playable card")


if __name__ == "__main__":
    main(__doc__, seats, habits, solitaire, tables, challengers, ceiling, worlds)
