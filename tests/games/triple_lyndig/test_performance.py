from collections import Counter

import pytest
from msgspec.structs import replace

from gamenight.games.triple_lyndig import schema
from gamenight.games.triple_lyndig.cards import DECKS
from service.domain.errors import IllegalMove, Invalid
from service.domain.events import MovePlayed
from service.domain.projection import Viewer, show_events
from tests.games.tables import deal, play_out
from tests.games.triple_lyndig.positions import FORWARD, HOLD, RULES, STAND, Rink, at, ready


def order_of(game):
    return [skate.team for skate in game.state.performances]


def test_partners_go_by_seat_and_the_running_order_is_drawn():
    assert {tuple(order_of(Rink(seed=seed))) for seed in range(12)} == {((0, 1), (2, 3)), ((2, 3), (0, 1))}
    assert RULES.planned_sides(4, schema.LyndigOptions()) == ((0, 1), (2, 3))


def test_random_partners_and_their_roles_are_drawn():
    teams = {team for seed in range(40) for team in order_of(Rink(seed=seed, partners="random"))}
    assert len(teams) == 4 * 3
    assert RULES.planned_sides(4, schema.LyndigOptions(partners="random")) is None


def test_pairs_need_an_even_number_of_seats():
    with pytest.raises(Invalid, match="even number of seats, not 3"):
        RULES.check_setup(3, schema.LyndigOptions())
    RULES.check_setup(3, schema.LyndigOptions(singles=True))


@pytest.mark.parametrize("programs", [[], [1], [41], [10] * 5])
def test_programs_are_bounded(programs):
    with pytest.raises(Invalid, match=r"options\.programs"):
        RULES.parse_options({"programs": programs})


def test_the_team_starts_side_by_side_in_any_zone_with_twenty_flags_and_eight_cards_each():
    state = Rink().play(schema.LyndigStart(4)).state
    assert [(puck.x, puck.y) for puck in state.pucks] == [at(4, 0, -22), at(4, 0, 22)]
    assert (state.flags_left, [len(cards.held) for cards in state.cards]) == (20, [8, 8])
    assert [sorted(cards.held + cards.pile) for cards in state.cards] == [sorted(deck) for deck in DECKS.values()]
    with pytest.raises(IllegalMove, match="no zone 6"):
        Rink().play(schema.LyndigStart(6))


def test_each_commits_five_in_any_order_and_keeps_three():
    game = Rink().play(schema.LyndigStart(0))
    held = game.state.cards[0].held
    for cards, reason in [(held[:4], "exactly 5 cards, not 4"), (("lift_and_hold",) * 5, "have 0 in your hand")]:
        with pytest.raises(IllegalMove, match=reason):
            game.play(schema.LyndigCommit(cards))
    with pytest.raises(IllegalMove, match="no card 'Backflip'"):
        game.play(schema.LyndigCommit(("Backflip", *held[:4])))
    cards = game.play(schema.LyndigCommit(held[:2:-1])).state.cards[0]
    assert (cards.committed, cards.held) == (held[3:], held[:3])


def test_each_watcher_throws_once_and_then_the_skater_flicks():
    game = ready(at(0), at(3), phase="heckle", seats=6)
    for watcher in 2, 3, 4, 5:
        assert game.turn == ("heckle", watcher)
        game.play(schema.LyndigThrowObstacle("banana", "top", 100 * watcher + 200, 900, 300))
    assert (game.turn, len(game.state.obstacles)) == (("flick", 0), 4)
    with pytest.raises(IllegalMove, match="not the time for `hold`: you are to `flick` or `stand`"):
        game.play(HOLD)


def test_each_must_flick_once_and_then_they_alternate_until_both_stand():
    game = ready(at(0), at(3))
    for place in at(1, 0, -30), at(4, 0, 30):
        with pytest.raises(IllegalMove, match="must flick once"):
            game.play(STAND)
        game.flick_to(place)
    assert game.play(STAND).flick_to(at(1, 0, 30)).turn == ("flick", 0)
    assert game.flick_to(at(1, 10, -25)).play(STAND).turn == ("flick", 0)
    assert (game.play(STAND).turn, game.state.flags_left) == (("perform", 0), 16)


def test_with_no_flags_left_there_is_one_last_round_of_cards():
    game = ready(at(0, 0, -30), at(0, 0, 30), flags=2).flick_to(at(1, 0, -30), at(1, 0, 30))
    assert game.turn == ("perform", 0)
    assert (game.perform(FORWARD, FORWARD).turn, game.points) == (("start", 2), 8)


def test_obstacles_leave_the_five_are_discarded_and_the_hand_is_drawn_up_to_eight():
    game = ready(at(0), at(3), hands=([FORWARD] * 5, [FORWARD] * 5), phase="heckle")
    game.play(schema.LyndigThrowObstacle("octopus", "right", 300, 1800, 400)).idle_until("discard")
    before = game.state.cards
    assert (game.state.obstacles, before[0].committed, before[0].discarded) == ((), (), (FORWARD,) * 5)
    skater, partner = game.play(schema.LyndigDiscard(before[0].held[:2]), schema.LyndigDiscard(())).state.cards
    assert Counter(skater.held) == Counter(before[0].held[2:] + before[0].pile[:7])
    assert Counter(partner.held) == Counter(before[1].held + before[1].pile[:5])
    assert schema.LyndigThrowObstacle in map(type, RULES.legal_moves(game.idle_until("heckle").state, 2))


def test_an_empty_deck_is_refilled_by_shuffling_its_discards():
    game = Rink(1, singles=True).play(schema.LyndigStart(0)).idle_until("discard")
    [cards] = game.state.cards
    game.change(cards=(replace(cards, pile=cards.pile[:2], discarded=cards.discarded + cards.pile[2:]),))
    [after] = game.play(schema.LyndigDiscard(())).state.cards
    assert Counter(after.held) >= Counter(cards.held + cards.pile[:2])
    assert (len(after.held), after.discarded, Counter(after.held + after.pile)) == (8, (), Counter(DECKS["skater"]))


@pytest.mark.parametrize(
    ("places", "flags", "then"), [(2, 4, "discard"), (2, 3, "start"), (1, 2, "discard"), (1, 3, "discard")]
)
def test_a_new_turn_needs_two_flags_or_in_singles_one(places, flags, then):
    game = ready(*[at(0), at(3)][:places], flags=flags).flick_to(*[at(0, 20), at(3, 20)][:places])
    assert game.play(*[STAND] * places).state.phase == then


@pytest.mark.parametrize(("zones", "bonus"), [("000112233445", 40), ("012345001122", 20), ("000111222333", 0)])
def test_the_zone_with_the_fewest_flags_earns_the_bonus(zones, bonus):
    game = ready(at(5), flags=13).change(flags=tuple(schema.LyndigFlag(int(zone), None) for zone in zones))
    assert game.flick_to(at(5, 30)).points == bonus


def test_singles_have_no_partner_deck_and_ten_flags():
    state = Rink(3, singles=True).state
    assert [sorted(cards.pile) for cards in state.cards] == [sorted(DECKS["skater"])]
    assert (state.flags_left, RULES.sides(state)) == (10, ((0,), (1,), (2,)))


def test_programs_have_their_own_flags_and_reverse_the_order():
    game = Rink(6, programs=[4, 8, 6])
    order = order_of(game)
    assert order[3:6] == order[2::-1] and order[6:] == order[:3]
    assert [skate.flags for skate in game.state.performances] == [4] * 3 + [8] * 3 + [6] * 3


def test_totals_are_added_over_programs_and_equal_totals_share_a_rank():
    points = {(0, 1): [(5, 5), (10,)], (2, 3): [(1,), (2,)], (4, 5): [(20,), (0,)]}
    game = Rink(6, programs=[4, 4])
    skated = [replace(s, turn_points=points[s.team][s.program - 1], bonus=20) for s in game.state.performances]
    outcome = RULES.outcome(game.change(performances=tuple(skated), phase="over").state)
    assert outcome.scores == (60, 60, 43, 43, 60, 60)
    assert (outcome.ranks, outcome.winners) == ((1, 1, 3, 3, 1, 1), (0, 1, 4, 5))


@pytest.mark.parametrize("seed", range(3))
def test_teammates_see_each_others_cards_and_nobody_else_does(seed):
    referee = deal(RULES, 4, {"partners": "random", "programs": [10]}, seed)
    for game, _, _ in play_out(referee, lambda view, rng: RULES.default_move(referee.game.state, view.seat)):
        for viewer in None, 0, 1, 2, 3:
            for hand, cards in zip(RULES.view(game.state, viewer).hands, game.state.cards, strict=True):
                truth = (cards.held, cards.committed, cards.discarded) if viewer in game.state.team else (None,) * 3
                assert (hand.held, hand.committed, hand.discarded) == truth
    sides, secrets = RULES.sides(referee.game.state), Counter()
    for viewer in None, 0, 1, 2, 3:
        for event, seen in zip(referee.events, show_events(referee.game, referee.events, Viewer(viewer)), strict=True):
            if isinstance(event, schema.LyndigCardsHandled):
                hidden = replace(event, cards=None)
            elif isinstance(event, MovePlayed) and isinstance(event.move, schema.LyndigCommit | schema.LyndigDiscard):
                hidden = replace(event, move=None)
            else:
                continue
            secrets[type(event)] += 1
            assert seen == (event if any(viewer in side and event.seat in side for side in sides) else hidden)
    assert len(secrets) == 2
