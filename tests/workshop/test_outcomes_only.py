"""`engine.outcomes_only`: shots tried in it, in any order, end exactly as they do in a game."""

import random

import pytest
from msgspec.structs import replace

from gamenight import engine


def any_move(game, rng):
    moves = game.legal_moves()
    index = rng.randrange(len(moves))
    fields = {span.field: rng.randint(span.min, span.max) for span in game.move_ranges() if span.move == index}
    return replace(moves[index], **fields)


def with_only_the_ends_of_paths(data):
    if isinstance(data, dict):
        return {key: with_only_the_ends_of_paths(value) for key, value in data.items()}
    if not isinstance(data, list):
        return data
    if len(data) > 2 and isinstance(data[0], dict) and data[0].keys() == {"t", "x", "y", "angle"}:
        return [data[0], data[-1]]
    return [with_only_the_ends_of_paths(item) for item in data]


@pytest.mark.parametrize("ruleset", ["tobogganists", "triple-lyndig", "downdraft-skiing", "figure-skating"])
def test_shots_tried_in_another_order_lose_their_key_frames_and_nothing_else(ruleset):
    rng, tries = random.Random(1), []
    while len(tries) < 500:
        game = engine.start(ruleset, seed=len(tries))
        while not game.over:
            for steady in True, False:
                move = any_move(game, rng)
                tries.append((game, move, steady, game.after(move, steady=steady)))
            game = tries[-1][-1]
    rng.shuffle(tries)
    shortened = 0
    for game, move, steady, full in tries:
        with engine.outcomes_only():
            quick = game.after(move, steady=steady)
        assert replace(quick, events=full.events) == full
        quick_events, full_events = with_only_the_ends_of_paths(engine.to_json([quick.events, full.events]))
        assert quick_events == full_events
        shortened += quick.events != full.events
    assert shortened > 20
