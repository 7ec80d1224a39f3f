from collections import Counter

import pytest

from gamenight.games.triple_lyndig import BOX, schema
from gamenight.games.triple_lyndig.cards import CARDS, DECKS
from service.domain.errors import IllegalMove
from tests.games.triple_lyndig.positions import (
    AXLE,
    BACKWARDS,
    FORWARD,
    LIFT,
    REST,
    RULES,
    STAND,
    THROW,
    TRIPLE,
    at,
    landed,
    ready,
)


def test_both_decks_have_forty_cards_and_every_published_one():
    skater, partner = Counter(DECKS["skater"]), Counter(DECKS["partner"])
    assert skater.total() == partner.total() == 40
    assert {FORWARD, BACKWARDS, "backflip", AXLE, TRIPLE} <= skater.keys() & partner.keys()
    assert partner.keys() - skater.keys() == {LIFT, THROW}
    by_worth = sorted(skater, key=lambda id: CARDS[id].values["perfect"])
    for deck in skater, partner:
        assert [deck[id] for id in by_worth] == sorted((deck[id] for id in by_worth), reverse=True)


@pytest.mark.parametrize(("ring", "points"), [("average", 1), ("excellent", 2), ("perfect", 4)])
def test_forward_gracefully_scores_by_ring(ring, points):
    assert landed(ring, "perfect", [FORWARD], [FORWARD]).perform(FORWARD).points == points


def test_the_same_move_in_answer_is_scored_by_the_partners_own_ring():
    assert landed("excellent", "perfect", [FORWARD], [FORWARD]).perform(FORWARD, FORWARD).points == 2 + 4


@pytest.mark.parametrize(("ring", "points"), [("excellent", 2 * 6), ("perfect", 3 * 6)])
def test_lift_and_hold_doubles_on_excellent_and_triples_on_perfect(ring, points):
    assert landed("excellent", ring, [AXLE], [LIFT]).perform(AXLE, LIFT).points == points


def test_lift_and_hold_cannot_be_played_on_average():
    game = landed("perfect", "average", [FORWARD], [LIFT]).perform(FORWARD)
    assert RULES.legal_moves(game.state, 1) == [REST]
    with pytest.raises(IllegalMove, match=r"Lift and Hold needs the excellent or perfect ring.*on the average"):
        game.perform(LIFT)


def test_a_multiplier_multiplies_only_the_card_that_it_answers():
    game = landed("perfect", "perfect", [AXLE, FORWARD], [AXLE, THROW]).perform(AXLE, AXLE, FORWARD, THROW)
    assert game.points == 10 + 10 + 4 * 4


def test_another_move_is_no_answer():
    with pytest.raises(IllegalMove, match="Backwards Gracefully does not answer Forward Gracefully"):
        landed("perfect", "perfect", [FORWARD], [BACKWARDS]).perform(FORWARD, BACKWARDS)


def test_the_skater_leads_and_each_card_gets_at_most_one_answer():
    game = landed("perfect", "perfect", [FORWARD, BACKWARDS, AXLE], [FORWARD, LIFT])
    assert game.turn == ("perform", 0)
    assert game.perform(FORWARD).turn == ("perform", 1)
    assert game.perform(FORWARD).turn == ("perform", 0)
    assert game.perform(BACKWARDS, None).turn == ("perform", 0)
    assert game.perform(None).turn == ("discard", 0)
    assert game.points == 4 + 4 + 5


def test_a_team_may_play_no_card():
    game = landed("perfect", "perfect", [FORWARD], [FORWARD]).perform(None)
    assert (game.turn, game.points) == (("discard", 0), 0)


def test_the_reserve_cannot_be_played():
    game = landed("perfect", "perfect", [TRIPLE], [FORWARD])
    with pytest.raises(IllegalMove, match="have 0 in your committed cards"):
        game.perform(game.state.cards[0].held[0])


def test_some_cards_need_certain_zones():
    assert landed("perfect", "perfect", ["centre_spin"], [], zone=4).perform("centre_spin").points == 11
    with pytest.raises(IllegalMove, match="only in zones 1, 4, and your puck is in zone 2"):
        landed("perfect", "perfect", ["centre_spin"], [], zone=2).perform("centre_spin")


def test_a_partner_on_no_ring_is_not_asked():
    game = landed("perfect", None, [FORWARD, BACKWARDS], [FORWARD]).perform(FORWARD)
    assert game.turn == ("perform", 0)


def test_a_skater_with_nothing_playable_is_still_asked_so_that_watchers_learn_nothing():
    game = landed("average", "perfect", [AXLE], [AXLE])
    assert (game.turn, RULES.legal_moves(game.state, 0)) == (("perform", 0), [REST])


@pytest.mark.parametrize(
    ("starts", "ends", "hitch"),
    [
        ((at(0), at(3)), (at(1), at(4)), "apart"),
        ((at(0, 0, -50), at(0, 0, 50)), (at(0, 20, -50), at(0, 20, 50)), "same_zone"),
        ((at(0), at(1, 0, 60)), (at(1), at(1, 30, 60)), "same_zone"),
        ((at(0, 0, -146), at(0)), (at(1, 0, -146), at(1)), "no_ring"),
    ],
)
def test_cards_need_both_pucks_in_one_new_zone_and_a_ring(starts, ends, hitch):
    game = ready(*starts).flick_to(*ends).play(STAND, STAND)
    assert (game.event(schema.LyndigTurnEnded).hitch, game.turn) == (hitch, ("discard", 0))


def solo(start, *stops):
    return ready(start, hands=[[TRIPLE]]).flick_to(*stops).play(STAND)


@pytest.mark.parametrize(("start", "end"), [(0, 2), (0, 5), (3, 2), (5, 3), (2, 3)])
def test_the_triple_lyndig_goes_from_either_corner_to_either_at_the_far_end(start, end):
    assert solo(at(start), at(end)).perform(TRIPLE).points == 50


def test_the_triple_lyndig_may_end_on_any_ring():
    assert solo(at(0), at(2, 0, 120)).perform(TRIPLE).points == 30


@pytest.mark.parametrize(
    "route",
    [(at(0), at(1, 0, 50), at(2)), (at(0), at(2, 0, 100), at(2)), (at(0), at(0, 0, 50), at(5)), (at(0), at(3))],
    ids=["in two flicks", "touched up", "on the second flick", "across the width"],
)
def test_the_triple_lyndig_must_be_the_pucks_only_flick_along_the_rink(route):
    with pytest.raises(IllegalMove, match="only flick of the turn"):
        solo(*route).perform(TRIPLE)


def test_each_puck_must_make_its_own_triple_lyndig():
    game = ready(at(0, 0, -30), at(0, 0, 30), hands=([TRIPLE], [TRIPLE, LIFT]))
    game.flick_to(at(2, 0, -30), at(1, 0, 60)).play(STAND).flick_to(at(2, 0, 30)).play(STAND, STAND).perform(TRIPLE)
    assert RULES.legal_moves(game.state, 1) == [schema.LyndigPerform(LIFT), REST]
    assert game.perform(LIFT).points == 3 * 50


def test_a_fall_spoils_the_triple_lyndig():
    [puck] = ready(at(0)).flick_to(at(2, 300, 0)).state.pucks
    assert (puck.zone, puck.crossed) == (2, False)


def test_being_knocked_out_of_the_corner_spoils_the_triple_lyndig():
    game = ready(at(0), at(2, 0, -100)).flick_to(at(2))
    assert game.state.pucks[0].crossed
    skater = game.flick_to(at(5, 0, 100)).state.pucks[0]
    assert (skater.zone, skater.crossed) == (5, False)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_the_page_gives_each_cards_values_and_copies(card):
    [row] = [line for line in BOX.read_rules().splitlines() if line.startswith(f"| {card.name} |")]
    _, *values, _, skater, partner = [cell.strip(" \N{MULTIPLICATION SIGN}") for cell in row.strip("|").split("|")]
    assert values == [str(card.values.get(ring, "-")) for ring in ("average", "excellent", "perfect")]
    assert {"skater": int(skater), "partner": int(partner)} == card.copies
