from collections import Counter

import pytest

from gamenight.games.criteria.schema import CriteriaPass, CriteriaPlay
from gamenight.games.criteria.state import CriteriaState, TableSetup
from gamenight.kit.chance import Chance
from gamenight.kit.scoring import devil_points
from service.domain.errors import IllegalMove, Invalid
from service.domain.games import RULESETS
from tests.games.criteria.kit import FRUIT

rules = RULESETS["criteria"]
PASS = None

# Cards of the standard deck, named for their headline and the boxes that matter here.
FAST, FAST_TOO, RELIABLE_AND_FAST, EASY_AND_FAST, CHEAP_AND_SMALL, SMALL = 2, 20, 10, 6, 3, 21
FAST_RESET, SMALL_RESET = 26, 7
BLANK = 64  # the first of 16; as trumps they rank from 1 upwards
FILLER = tuple(range(40, 56))


def position(*hands, pile=FILLER, won=None, options=None, **state):
    seats = len(hands)
    terms = TableSetup(seats, rules.parse_options(options or {}))
    return CriteriaState(terms, tuple(map(tuple, hands)), tuple(pile), won or (0,) * seats, (0,) * seats, **state)


def play(state, *cards):
    for card in cards:
        (seat,) = rules.to_move(state)
        move = CriteriaPass() if card is PASS else CriteriaPlay(card)
        rules.check(state, seat, move)
        state, _ = rules.apply(state, {seat: move}, Chance(b"k"))
    return state


def legal(state):
    return [getattr(move, "card", PASS) for move in rules.legal_moves(state, state.to_play)]


def deal(seats, **options):
    parsed = rules.parse_options(options)
    rules.check_setup(seats, parsed)
    return rules.setup(seats, parsed, Chance(b"k"))


def test_the_deck_has_each_combination_once_five_headlines_a_criterion_and_four_resets():
    cards = rules.data()["cards"]
    assert len({card.meets for card in cards}) == len({card.name for card in cards}) == 64
    headlines = Counter(card.headline for card in cards)
    assert headlines.pop(None) == 4
    assert list(headlines.values()) == [5] * 12
    assert all(card.headline in card.meets for card in cards if card.kind == "product")


def test_six_cards_each_and_seat_0_leads():
    state = deal(3)
    assert ([len(hand) for hand in state.hands], len(state.pile), rules.to_move(state)) == ([6, 6, 6], 46, (0,))


@pytest.mark.parametrize(
    ("seats", "options", "cards"),
    [(4, {}, 64), (5, {}, 128), (5, {"copies": 1}, 64), (2, {"copies": 3, "blanks": "me_too"}, 208)],
)
def test_big_tables_get_two_decks_and_blanks_are_added_once(seats, options, cards):
    state = deal(seats, **options)
    assert sorted([*state.pile, *(card for hand in state.hands for card in hand)]) == list(range(cards))


def test_a_card_must_meet_every_established_criterion():
    state = play(position([FAST, EASY_AND_FAST, 0], [RELIABLE_AND_FAST, CHEAP_AND_SMALL]), FAST)
    assert legal(state) == [RELIABLE_AND_FAST, PASS]
    with pytest.raises(IllegalMove, match="Bargain Bin Pro does not meet the criterion 'fast'"):
        play(state, CHEAP_AND_SMALL)
    state = play(state, RELIABLE_AND_FAST)
    assert rules.view(state, None).criteria == ("fast", "reliable")
    with pytest.raises(IllegalMove, match="criterion 'reliable'"):
        play(state, EASY_AND_FAST)


def test_a_headline_is_established_once():
    assert rules.view(play(position([FAST], [FAST_TOO]), FAST, FAST_TOO), 0).criteria == ("fast",)


def test_a_headline_may_not_oppose_a_criterion_even_if_the_card_meets_both():
    lemon, plum = 0, 1
    state = play(position([lemon], [plum], pile=(2, 3), options={"deck": FRUIT}), lemon)
    with pytest.raises(IllegalMove, match="Plum has the headline 'sweet', which opposes the criterion 'sour'"):
        play(state, plum)


def test_a_player_draws_after_playing_and_not_after_passing():
    state = play(position([FAST], [SMALL], [0]), FAST, PASS)
    assert state.hands == ((FILLER[0],), (SMALL,), (0,))


def test_the_last_card_standing_wins_the_round_and_leads():
    state = play(position([FAST], [FAST_TOO], [SMALL]), FAST, FAST_TOO, PASS)
    assert state.rounds_won == (0, 0, 0)
    state = play(state, PASS)
    assert (state.rounds_won, state.to_play, state.table, state.discarded) == ((0, 1, 0), 1, (), (FAST, FAST_TOO))


def test_one_who_passed_may_play_later_in_the_round():
    state = play(position([FAST], [RELIABLE_AND_FAST], [FAST_TOO]), FAST, PASS, FAST_TOO, PASS, RELIABLE_AND_FAST)
    assert state.leader == 1


def test_once_everyone_has_passed_an_empty_table_the_leader_must_play():
    state = play(position([FAST], [SMALL]), PASS, PASS)
    assert legal(state) == [FAST]
    assert rules.default_move(state, 0) == CriteriaPlay(FAST)
    with pytest.raises(IllegalMove, match="Everyone has passed"):
        play(state, PASS)


def test_a_reset_must_meet_the_criteria_and_ends_the_round_with_no_winner():
    state = play(position([FAST], [FAST_RESET, SMALL_RESET]), FAST)
    assert legal(state) == [FAST_RESET, PASS]
    state = play(state, FAST_RESET)
    assert (state.rounds_won, state.table, state.to_play) == ((0, 0), (), 1)


def test_a_reset_may_be_led_and_its_player_draws_before_leading_again():
    state = play(position([FAST_RESET], [SMALL]), FAST_RESET)
    assert (state.to_play, state.hands[0]) == (0, (FILLER[0],))


def test_the_game_ends_as_the_last_card_is_drawn_and_that_round_scores_for_nobody():
    state = play(position([FAST], [SMALL], pile=[40], won=(2, 3)), FAST)
    assert rules.to_move(state) == ()
    assert (rules.outcome(state).scores, rules.outcome(state).winners) == ((2, 3), (1,))


def test_finish_last_round_plays_it_to_its_end_which_a_reset_also_is():
    state = play(position([FAST], [FAST_RESET], pile=[40], options={"finish_last_round": True}), FAST)
    assert (play(state, PASS).rounds_won, play(state, PASS).phase) == ((1, 0), "over")
    assert (play(state, FAST_RESET).rounds_won, play(state, FAST_RESET).phase) == ((0, 0), "over")


def test_devil_points():
    outcome = rules.outcome(position([], [], [], [], won=(5, 3, 3, 1), phase="over"))
    assert (outcome.ranks, devil_points(outcome.ranks)) == ((1, 2, 2, 4), (3, 0, 0, -3))


def test_a_me_too_is_always_legal_and_establishes_nothing():
    state = play(position([FAST, FAST_TOO], [BLANK], options={"blanks": "me_too"}), FAST, BLANK)
    assert rules.view(state, 0).criteria == ("fast",)
    assert FAST_TOO in legal(state)
    assert play(state, PASS).rounds_won == (0, 1)


def test_after_a_trump_only_a_higher_trump_is_legal():
    hands = [FAST, FAST_TOO, FAST_RESET, BLANK, BLANK + 9], [BLANK + 4]
    state = play(position(*hands, options={"blanks": "trump"}), FAST, BLANK + 4)
    assert legal(state) == [BLANK + 9, PASS]
    with pytest.raises(IllegalMove, match="not a trump above 5"):
        play(state, BLANK)


class TestTiebreaker:
    def begin(self, won):
        hands = [FAST, SMALL], [FAST_TOO, CHEAP_AND_SMALL], [RELIABLE_AND_FAST]
        return play(position(*hands, pile=[40], won=won, options={"tiebreaker": True}), FAST)

    def test_it_is_only_for_a_tie_for_first(self):
        assert self.begin((4, 2, 2)).phase == "over"

    def test_the_unfinished_round_is_discarded_and_the_fewest_rounds_lead(self):
        state = self.begin((3, 3, 1))
        assert (state.phase, state.table, state.to_play) == ("tiebreak", (), 2)

    def test_its_rounds_order_only_the_tied_seats_and_an_empty_hand_is_skipped(self):
        state = play(self.begin((3, 3, 1)), RELIABLE_AND_FAST, PASS, PASS)
        assert (state.tiebreak_rounds_won, state.to_play) == ((0, 0, 1), 0)
        state = play(state, SMALL, PASS)
        assert (state.tiebreak_rounds_won, state.to_play) == ((1, 0, 1), 1)  # seat 0 won, but seat 1 has fewer
        state = play(state, FAST_TOO, 40, PASS)
        assert state.phase == "over"  # only seat 1 still holds a card
        assert (rules.outcome(state).ranks, rules.outcome(state).scores) == ((1, 2, 3), (3, 3, 1))

    def test_a_tie_that_remains_is_shared(self):
        state = position([FAST], [FAST_RESET], pile=[], won=(3, 3), phase="tiebreak", options={"tiebreaker": True})
        assert rules.outcome(play(state, FAST, FAST_RESET)).winners == (0, 1)


class TestSolitaire:
    def after_fast(self, *turned_up, rest=FILLER):
        options = {"difficulty": len(turned_up)}
        return play(position([FAST], pile=[0, *turned_up, *rest], must_play=True, options=options), FAST)

    def test_the_committee_plays_the_first_legal_card_and_discards_the_rest(self):
        state = self.after_fast(SMALL, FAST_TOO, RELIABLE_AND_FAST)
        assert (state.table, state.discarded) == ((FAST, FAST_TOO), (SMALL, RELIABLE_AND_FAST))

    def test_passing_gives_it_the_round_and_you_must_lead_the_next(self):
        state = play(self.after_fast(FAST_TOO), PASS)
        assert (state.committee_rounds_won, state.rounds_won, legal(state)) == (1, (0,), [0])

    def test_you_win_the_round_if_it_has_no_answer(self):
        assert self.after_fast(SMALL, CHEAP_AND_SMALL).rounds_won == (1,)

    def test_you_lead_after_its_reset(self):
        state = self.after_fast(FAST_RESET)
        assert (state.table, state.must_play, state.rounds_won, state.committee_rounds_won) == ((), True, (0,), 0)

    def test_the_game_ends_if_it_empties_the_pile_and_a_tie_is_no_win(self):
        state = self.after_fast(SMALL, rest=())
        assert (state.phase, state.rounds_won, rules.outcome(state).winners) == ("over", (0,), ())
        assert rules.outcome(position([], won=(3,), committee_rounds_won=2)).winners == (0,)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ({"name": "Lime", "headline": "sweet", "meets": ["sour"]}, "'Lime' does not meet its headline 'sweet'"),
        ({"name": "Lime", "headline": "sour", "meets": ["sour", "green"]}, "'Lime' meets 'green', which is on no axis"),
        ({"name": "Lime", "meets": ["sour"]}, "'Lime' needs a headline"),
        ({"name": "Lime", "kind": "reset", "headline": "sour", "meets": ["sour"]}, "'Lime' is a RESET"),
    ],
)
def test_a_bad_card_is_refused_by_name(card, reason):
    with pytest.raises(Invalid, match=reason) as refused:
        deal(2, deck={**FRUIT, "cards": [*FRUIT["cards"], card]})
    assert refused.value.field == "options.deck.cards[24]"


def test_a_deck_must_leave_cards_to_draw():
    with pytest.raises(Invalid, match="24 cards leave none to draw"):
        deal(4, deck=FRUIT)
