"""What every registered ruleset must do."""

import os
import subprocess
import sys
from collections import Counter
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import IllegalMove, Invalid
from service.domain.events import log_type
from service.domain.games import BOXES, HOUSE_BOTS, RULESETS
from service.domain.projection import SPECTATOR
from service.domain.replay import frames_of, parse_replay, show_replay, verify
from tests.games.golden import FOLDER
from tests.games.tables import ALL_TABLES, deal, finished, play_out, table_id

every_table = pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
every_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
encode = msgspec.json.encode


def members(union):
    return get_args(union) or (union,)


@every_table
def test_a_random_game_keeps_the_contract(table):
    rules, seats, options = table
    referee, rng = deal(rules, seats, options), Chance(seed_from("samples"))
    for game, seat, move in play_out(referee):
        state = game.state
        assert game.turn <= rules.max_turns(seats, game.options)
        assert rules.parse_move(msgspec.json.decode(encode(move))) == move
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=rules.state_type) == state
        rules.check(state, seat, rules.default_move(state, seat))
        if game.turn < 8 or rng.below(8) == 0:
            check_offers(rules, state, seat, rng)
            check_views(rules, state, seats, rng)
    state, result = referee.game.state, referee.game.result
    check_views(rules, state, seats, rng)
    assert result.reason == "completed"
    assert result.scores == rules.score(state).totals
    assert len(result.ranks) == seats and min(result.ranks) == 1
    assert sorted(seat for side in rules.sides(state) for seat in side) == list(range(seats))
    assert all(len({result.ranks[seat] for seat in side}) == 1 for side in rules.sides(state))
    assert rules.planned_sides(seats, referee.game.options) in (None, rules.sides(state))
    log = msgspec.msgpack.decode(msgspec.msgpack.encode(referee.events), type=list[log_type(rules)])
    assert log == referee.events


def check_offers(rules, state, seat, rng):
    """Every listed move and every value in range is accepted, and applying one changes nothing in place."""
    view, before = rules.view(state, seat), encode(state)
    assert list(view.legal_moves) == list(rules.legal_moves(state, seat)) != []
    assert list(view.move_ranges) == list(rules.move_ranges(state, seat))
    offers = list(view.legal_moves)
    for index, move in enumerate(view.legal_moves):
        spans = [span for span in view.move_ranges if span.move == index]
        for span in spans:
            assert span.min <= getattr(move, span.field) <= span.max
        for pick in (min, max, rng.between, lambda *ends: rng.choice(ends)) if spans else ():
            offers.append(replace(move, **{span.field: pick(span.min, span.max) for span in spans}))
    for move in offers:
        rules.check(state, seat, rules.parse_move(msgspec.to_builtins(move)))
    for span in view.move_ranges[:6]:
        with pytest.raises((IllegalMove, Invalid)):
            wild = replace(view.legal_moves[span.move], **{span.field: span.max + 10**6})
            rules.check(state, seat, rules.parse_move(msgspec.to_builtins(wild)))
    for move in rng.shuffled(offers)[:3]:
        moves = {other: move if other == seat else rules.default_move(state, other) for other in rules.to_move(state)}
        assert rules.apply(state, moves, Chance(b"k")) == rules.apply(state, moves, Chance(b"k"))
    assert encode(state) == before


def check_views(rules, state, seats, rng):
    """A view survives JSON, and a state imagined from it gives the same view."""
    for viewer in (None, rng.below(seats), *rules.to_move(state)[:1]):
        view = rules.view(state, viewer)
        assert view.seat == viewer
        assert bool(view.legal_moves) == (viewer in rules.to_move(state))
        imagined = rules.imagine(msgspec.json.decode(encode(view), type=rules.view_type), rng)
        assert encode(rules.view(imagined, viewer)) == encode(view)
        assert rules.to_move(imagined) == rules.to_move(state)
        assert rules.score(imagined).totals == rules.score(state).totals


@every_table
def test_default_moves_alone_end_the_game(table):
    rules, seats, options = table
    referee = deal(rules, seats, options, seed=1)
    while not (game := referee.game).over:
        assert game.turn <= rules.max_turns(seats, game.options)
        referee.play(game.to_move[0], game.turn, rules.default_move(game.state, game.to_move[0]))


@every_table
def test_every_house_bot_moves_legally_and_repeatably(table):
    rules, seats, options = table
    bots, rng = HOUSE_BOTS[rules.id], Chance(seed_from("samples"))
    assert {"random", "greedy"} <= set(bots)
    positions = [(game.state, seat) for game, seat, _ in play_out(deal(rules, seats, options, seed=2), bots["greedy"])]
    state, seat = rng.choice(positions)
    for bot in bots.values():
        move = bot(rules.view(state, seat), Chance(b"k"))
        rules.check(state, seat, rules.parse_move(msgspec.to_builtins(move)))
        assert move == bot(rules.view(state, seat), Chance(b"k"))


@every_ruleset
def test_a_replay_survives_json_and_verifies(rules):
    referee = finished(rules, rules.usual_seats)
    replay = show_replay(referee.game, referee.events, SPECTATOR)
    assert parse_replay(msgspec.json.decode(encode(replay))) == replay
    assert verify(replay) == referee.game.turn - 1
    assert list(frames_of(replay))[-1].totals == referee.game.result.scores


@every_ruleset
def test_the_golden_playthrough_matches_in_another_process(rules):
    command = [sys.executable, "-m", "tests.games.golden", rules.id]
    env = {**os.environ, "PYTHONHASHSEED": "random"}
    printed = subprocess.run(command, env=env, cwd=FOLDER.parents[2], capture_output=True, text=True, check=True)
    assert printed.stdout == (FOLDER / f"{rules.id}.txt").read_text()


@every_ruleset
def test_a_table_of_the_wrong_size_is_refused(rules):
    for seats in (rules.min_seats - 1, rules.max_seats + 1):
        with pytest.raises(Invalid, match="seats"):
            rules.check_setup(seats, rules.options_type())


@every_ruleset
def test_wire_types_are_named_for_their_game_and_described(rules):
    assert rules.view_type.__struct_config__.tag == rules.id
    assert all(event.__struct_config__.tag.startswith(f"{rules.id}.") for event in members(rules.event_type))
    prefix = rules.view_type.__name__.removesuffix("View")
    _, schemas = msgspec.json.schema_components([rules.view_type, rules.move_type, rules.event_type])
    assert [name for name in schemas if not name.startswith((prefix, "MoveRange", "KeyFrame"))] == []
    assert [name for name, schema in schemas.items() if "description" not in schema] == []
    assert len(BOXES[rules.id].read_rules()) > 500
    assert msgspec.json.decode(encode(rules.data()))


@every_ruleset
def test_the_page_names_every_move_event_and_option(rules):
    page = (FOLDER.parents[2] / "docs" / "games" / f"{rules.id}.md").read_text("utf-8") + BOXES[rules.id].read_rules()
    names = [kind.__struct_config__.tag for kind in (*members(rules.move_type), *members(rules.event_type))]
    names += rules.options_type.__struct_fields__
    assert [name for name in names if f"`{name}`" not in page and f'"{name}"' not in page] == []


def test_no_two_games_share_a_move_type():
    tags = Counter(move.__struct_config__.tag for rules in RULESETS.values() for move in members(rules.move_type))
    assert [tag for tag, count in tags.items() if count > 1] == []
