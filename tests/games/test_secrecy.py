"""Change only what a viewer may not know, and nothing that they are sent changes."""

import msgspec
import pytest
from msgspec.structs import replace

from gamenight.kit.chance import Chance, seed_from
from service.domain.bots import random_bot
from service.domain.errors import Refusal
from service.domain.games import HOUSE_BOTS, RULESETS
from service.domain.projection import Viewer, show_events, show_game, show_score
from service.domain.referee import Referee
from tests.games.tables import ALL_TABLES, NOW, deal, kit_of, play_out, table_id

every_table = pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
encode = msgspec.json.encode


def positions(table, count=12):
    played = list(play_out(deal(*table, seed=3), seed=3))
    return played[:3] + Chance(seed_from("positions")).shuffled(played[3:])[:count], [move for _, _, move in played]


def twin_of(game, viewer, rng):
    return replace(game, state=kit_of(game.rules).change_secrets(game.state, viewer, rng))


def sent(game, seat):
    return encode([show_game(game, Viewer(seat), NOW), show_score(game)])


def after(game, seat, move):
    """The referee after this move, or the words of its refusal."""
    referee = Referee(game, NOW)
    try:
        referee.play(seat, game.turn, move)
    except Refusal as refusal:
        return refusal.code, refusal.detail
    return referee


def told(referee, seat):
    return encode(show_events(referee.game, referee.events, Viewer(seat)))


@every_table
def test_the_game_the_score_and_refusals_do_not_depend_on_secrets(table):
    rng = Chance(seed_from("twins"))
    sampled, all_moves = positions(table)
    for game, mover, _ in sampled:
        for viewer in (None, mover, rng.below(table[1])):
            assert sent(twin_of(game, viewer, rng), viewer) == sent(game, viewer)
        twin = twin_of(game, mover, rng)
        for move in rng.shuffled(all_moves)[:4]:
            real, other = after(game, mover, move), after(twin, mover, move)
            assert real == other or (isinstance(real, Referee) and isinstance(other, Referee))


@every_table
def test_events_tell_no_more_than_the_view(table):
    """Where the same move leaves a viewer with the same view of two games, they are sent the same events."""
    rng, compared = Chance(seed_from("twins")), 0
    for game, mover, move in positions(table)[0]:
        for viewer in (None, mover, rng.below(table[1])):
            real, other = after(game, mover, move), after(twin_of(game, viewer, rng), mover, move)
            if isinstance(other, Referee) and sent(real.game, viewer) == sent(other.game, viewer):
                assert told(real, viewer) == told(other, viewer)
                compared += 1
    assert compared or table[1] == 1


@every_table
def test_a_sealed_or_face_down_move_tells_rivals_nothing(table):
    rules, rng = table[0], Chance(seed_from("twins"))
    is_face_down = getattr(kit_of(rules), "is_face_down", lambda move: False)
    for game, mover, move in positions(table, 30)[0]:
        another = random_bot(rules.view(game.state, mover), rng)
        if len(game.to_move) > 1 or (is_face_down(move) and is_face_down(another)):
            real, other = after(game, mover, move), after(game, mover, another)
            for viewer in (None, *(seat for side in rules.sides(game.state) if mover not in side for seat in side)):
                assert (sent(real.game, viewer), told(real, viewer)) == (sent(other.game, viewer), told(other, viewer))


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_house_bots_move_does_not_depend_on_secrets(rules):
    rng = Chance(seed_from("twins"))
    for game, _, _ in positions((rules, rules.usual_seats, {}), 2)[0]:
        for name in HOUSE_BOTS[rules.id]:
            seat = game.to_move[0]
            housed = replace(game, seats=tuple(replace(held, house=name) for held in game.seats))
            real, other = Referee(housed, NOW), Referee(twin_of(housed, seat, rng), NOW)
            assert real.play_house_turn() and other.play_house_turn()
            assert real.events[0] == other.events[0]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_seed_is_in_nothing_but_the_replay(rules):
    referee = deal(rules, rules.usual_seats)
    for _ in play_out(referee):
        pass
    seed = referee.game.seed
    for viewer in (None, 0):
        everything = sent(referee.game, viewer) + told(referee, viewer)
        assert seed.hex().encode() not in everything
        assert encode(seed).strip(b'"') not in everything
