"""The conformance suite: a game keeps the contract that `Ruleset`'s docstrings state."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.kit import AnyRuleset, Box, Chance, IllegalMove, Invalid, Move, View, WithEvents, seed_from
from gamenight.kit.ranges import limits_at
from gamenight.testing.failures import CheckFailed, as_json, during, require, require_same
from gamenight.testing.tables import NOW, Table, deal, play_out
from service.domain.bots import house_bots
from service.domain.events import log_type
from service.domain.game import AnyGame
from service.domain.games import registered
from service.domain.projection import SPECTATOR, Viewer, show_events
from service.domain.referee import Referee
from service.domain.replay import Mismatch, frames_of, parse_replay, show_replay

CLOSE_LOOK_EVERY = 8
"""The costly checks run on this many first turns, and then on about one turn in this many."""

USE_CHANCE = "Take every draw from the `Chance` that is passed in, and keep nothing between calls."
FIX_TYPES = "Each field must hold the type that it is annotated with: a tuple where it says tuple, and so on."


def check_conformance(box: Box, table: Table, *, seed: int = 0) -> None:
    """Play one table at random, by default moves and by the house bots. Raises `CheckFailed`."""
    games = {
        "random moves": _check_a_random_game,
        "default moves": _check_default_moves,
        "house bots": _check_house_bots,
    }
    with registered(box):
        for name, check in games.items():
            with during(f"In a game of {box.rules.id} played by {name}, with {table} (seed {seed})."):
                check(box, table, Chance(seed_from(name, seed)))


def _check_a_random_game(box: Box, table: Table, rng: Chance) -> None:
    rules, seed = box.rules, rng.new_seed()
    referee = deal(rules, *table, seed)
    require_same(
        referee.game.state, deal(rules, *table, seed).game.state, "state", f"`setup` does not repeat. {USE_CHANCE}"
    )
    for game, seat, move in play_out(referee, seed=seed):
        with during(f"On turn {game.turn}."):
            _check_storable(game.state, rules.state_type, "The state")
            _check_accepted(rules, game.state, seat, move, "A listed move")
            _check_accepted(rules, game.state, seat, rules.default_move(game.state, seat), "The `default_move`")
            if game.turn < CLOSE_LOOK_EVERY or rng.below(CLOSE_LOOK_EVERY) == 0:
                _check_offers(rules, game.state, seat, rng)
                _check_views(game, rng)
    with during("At the end."):
        _check_storable(referee.game.state, rules.state_type, "The state")
        _check_views(referee.game, rng)
        _check_result(referee.game)
        _check_log(referee)
        if table == (rules.usual_seats, {}):
            _check_replay(referee)


def _check_storable(value: object, kind: Any, name: str) -> None:
    problem = f"{name} does not come back from the store as it went in. {FIX_TYPES}"
    try:
        stored = msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind)
    except (TypeError, msgspec.ValidationError) as error:
        raise CheckFailed(f"{problem}\n  {error}.") from None
    if stored != value:
        raise CheckFailed(f"{problem}\n  In:  {value!r:.300}\n  Out: {stored!r:.300}")


def _refusal_of(rules: AnyRuleset, state: object, seat: int, move: Move) -> str | None:
    """Why the move is refused when it arrives as JSON, if it is."""
    try:
        parsed = rules.parse_move(move.to_dict())
        rules.check(state, seat, parsed)
    except (IllegalMove, Invalid) as refusal:
        return str(refusal)
    require(parsed == move, f"{type(move).__name__} is not the same after a trip through JSON. {FIX_TYPES}")
    return None


def _check_accepted(rules: AnyRuleset, state: object, seat: int, move: Move, name: str) -> None:
    require(isinstance(move, Move), f"{name} is a {type(move).__name__}, not one of the game's moves.")
    if refusal := _refusal_of(rules, state, seat, move):
        raise CheckFailed(
            f"{name}, {as_json(move)}, is refused: {refusal}\n  It must agree with `check` and the game's `move_type`."
        )


def _check_offers(rules: AnyRuleset, state: object, seat: int, rng: Chance) -> None:
    """Every listed move and every value in range is accepted, and `apply` is a pure function."""
    view = rules.view(state, seat)
    problem = "The view's `legal_moves` and `move_ranges` must be what the methods of those names give."
    require_same(view.legal_moves, rules.legal_moves(state, seat), "legal_moves", problem)
    require_same(view.move_ranges, rules.move_ranges(state, seat), "move_ranges", problem)
    offers = [*view.legal_moves, *_moves_in_range(view, rng)]
    for move in offers:
        _check_accepted(rules, state, seat, move, "A move that the view offers")
    for span in view.move_ranges[:6]:
        wild = replace(view.legal_moves[span.move], **{span.field: span.max + 10**6})
        require(_refusal_of(rules, state, seat, wild), f"`check` accepts {as_json(wild)}. Call `check_limits` in it.")

    before = msgspec.to_builtins(state)
    for move in rng.shuffled(offers)[:3]:
        moves = {other: move if other == seat else rules.default_move(state, other) for other in rules.to_move(state)}
        first = rules.apply(state, moves, Chance(b"k"))
        require_same(before, state, "state", "`apply` changed the state that it was given. Return a new one.")
        require(isinstance(first, tuple) and len(first) == 2, "`apply` must return the next state and its events.")
        again = rules.apply(state, moves, Chance(b"k"))
        require_same(first[0], again[0], "state", f"`apply` does not repeat. {USE_CHANCE}")
        require_same(first[1], again[1], "events", f"`apply` does not repeat. {USE_CHANCE}")


def _moves_in_range(view: View, rng: Chance) -> Iterator[Move]:
    """Each listed move with its continuous fields at their least, at their most, at random, and at random ends."""
    for index, move in enumerate(view.legal_moves):
        limits = limits_at(view.move_ranges, index)
        for field, (least, most) in limits.items():
            require(least <= getattr(move, field) <= most, f"{as_json(move)} is listed with `{field}` out of range.")
        if limits:
            for pick in (min, max, rng.between, lambda *ends: rng.choice(ends)):
                yield replace(move, **{field: pick(*ends) for field, ends in limits.items()})


def _check_views(game: AnyGame, rng: Chance) -> None:
    """A view survives JSON, and a state imagined from it looks the same to its viewer."""
    rules, state = game.rules, game.state
    to_move = rules.to_move(state)
    require(to_move == tuple(sorted(set(to_move))), f"`to_move` must give a tuple in rising order, not {to_move!r}.")
    for viewer in (None, rng.below(len(game.seats)), *to_move[:1]):
        view = rules.view(state, viewer)
        require(view.seat == viewer, f"`view(state, {viewer})` has `seat={view.seat}`.")
        require(
            bool(view.legal_moves) == (viewer in to_move),
            f"The view for seat {viewer} must have `legal_moves` only when it is in `to_move`, which is {to_move}.",
        )
        imagined = rules.imagine(msgspec.json.decode(msgspec.json.encode(view), type=rules.view_type), rng)
        problem = (
            f"A state that `imagine` made from the view of seat {viewer} differs from the real one in what that seat "
            "is shown. Either `{}` gives away a secret, or `imagine` loses something that the view holds."
        )
        require_same(view, rules.view(imagined, viewer), "view", problem.format("view"))
        require_same(to_move, rules.to_move(imagined), "to_move", problem.format("to_move"))
        require_same(rules.score(state), rules.score(imagined), "score", problem.format("score"))


def _check_result(game: AnyGame) -> None:
    rules, seats, result = game.rules, len(game.seats), game.result
    assert result is not None, "a game that was played out has a result"
    sides, totals = rules.sides(game.state), rules.score(game.state).totals
    require(len(totals) == seats, f"`score` must have a total for each of the {seats} seats, not {totals}.")
    require_same(result.scores, totals, "scores", "`outcome` must have the totals of `score` as its scores.")
    require(
        len(result.ranks) == seats and min(result.ranks) == 1,
        f"`outcome` must rank every seat, the best as 1, not {result.ranks}. `rank_sides` does so.",
    )
    require(
        sorted(seat for side in sides for seat in side) == list(range(seats)),
        f"`sides` must put each seat on exactly one side, not {sides}.",
    )
    require(
        all(len({result.ranks[seat] for seat in side}) == 1 for side in sides),
        f"Teammates must share a rank, but the sides are {sides} and the ranks {result.ranks}.",
    )
    require(
        rules.planned_sides(seats, game.options) in (None, sides),
        f"`planned_sides` must give the sides that play, {sides}, or None if `setup` draws them.",
    )


def _check_log(referee: Referee) -> None:
    kinds = log_type(referee.game.rules)
    any_list: Any = list
    _check_storable(referee.events, any_list[kinds], "The log, whose events must all be in `event_type`,")


def _check_replay(referee: Referee) -> None:
    replay = show_replay(referee.game, referee.events, SPECTATOR)
    parsed = parse_replay(msgspec.json.decode(msgspec.json.encode(replay)))
    require(parsed == replay, f"The replay is not the same after a trip through JSON. {FIX_TYPES}")
    try:
        frames = list(frames_of(parsed))
    except Mismatch as mismatch:
        raise CheckFailed(f"The replay does not verify. {mismatch} {USE_CHANCE}") from None
    require(len(frames) == referee.game.turn, f"The replay has another number of turns than the game. {USE_CHANCE}")


def _check_default_moves(box: Box, table: Table, rng: Chance) -> None:
    """A table that everyone has left still comes to an end."""
    referee = deal(box.rules, *table, rng.new_seed())

    def default_move(view: Any, _: Chance) -> Move:
        move: Move = box.rules.default_move(referee.game.state, view.seat)
        return move

    for _ in play_out(referee, default_move):
        pass


def _check_house_bots(box: Box, table: Table, rng: Chance) -> None:
    """`greedy` plays a whole game, if there is one. Every bot, since some are slow, then plays one of its positions."""
    rules, bots = box.rules, house_bots(box)
    referee = deal(rules, *table, rng.new_seed())
    game, seat, _ = rng.choice(list(play_out(referee, bots.get("greedy", bots["random"]))))
    then, view = Referee(game, NOW), rules.view(game.state, seat)
    then.earlier_events = referee.events[: game.version]
    for name, bot in bots.items():
        with during(f"On turn {game.turn}, for the bot `{name}`."):
            move, again = (then.ask(bot, seat, Chance(b"k")) for _ in range(2))
            _check_accepted(rules, game.state, seat, move, "The bot's move")
            require_same(move, again, "move", f"The bot does not repeat. {USE_CHANCE}")
            if isinstance(bot, WithEvents):
                _check_accepted(rules, game.state, seat, bot(view, Chance(b"k")), "The bot's move without events")
    with during(f"On turn {game.turn}."):
        events = show_events(game, then.earlier_events, Viewer(seat))
        imagined = next(rules.imagine_from_events(view, events, rng))
        require_same(view, rules.view(imagined, seat), "view", "A state from `imagine_from_events` must give the view.")
