"""Cards, marks, order, medals and teams. Points are in tenths."""

from collections import Counter

import pytest

from gamenight.games.figure_skating.schema import SkatingOrderFixed, SkatingSetAside, SkatingTeamsShown
from service.domain.errors import IllegalMove, Invalid
from tests.games.figure_skating.rink import FOUR, LOW, RULES, THREE, TWO, WIDE, Table, block


@pytest.mark.parametrize(("seats", "hand"), [(3, (2, 2, 3)), (4, (3, 3, 3)), (5, (4, 4, 3))])
def test_the_hands(seats, hand):
    for seat in range(seats):
        held = Counter(Table(seats).view(seat).hand)
        assert (held["russian"], held["american"], held["other"]) == hand


def test_all_reveal_at_once_and_played_cards_are_discarded():
    table = Table()
    assert RULES.to_move(table.state) == (0, 1, 2)
    table.perform("RAO").perform("RAO")
    assert table.view(0).hand == ("american", "american", "other", "other", "other")
    with pytest.raises(IllegalMove, match="no Russian card left"):
        table.reveal("ROO")


@pytest.mark.parametrize(
    ("id", "stack", "merit"),
    [
        pytest.param(TWO, "r", 2, id="published 0.2"),
        pytest.param(TWO, "rr", 4, id="published 0.4"),
        pytest.param(TWO, "rrbb", 16, id="published 1.6"),
        (TWO, "", 0),
        (WIDE, "ggg", 3),
        (LOW, "gggyyyy", 12),
        (THREE, "rb", 9),
        (FOUR, "rrb", 32),
    ],
)
def test_technical_merit(id, stack, merit):
    assert Table().reveal("OOO").build(id, stack).finish().marks.technical_merit == merit


def test_only_the_best_four_blocks_score():
    five = block(WIDE, "rr"), block(LOW, "y"), block(TWO, "gg"), block(THREE, "b"), block(FOUR, "bb")
    assert Table().perform("OOO", *five).marks.technical_merit == 2 + 4 + 3 + 8


def test_technical_merit_is_capped_and_the_excess_is_kept_outside_the_total():
    table = Table().perform("OOO", block(FOUR, "rrbb"))
    assert (table.marks.technical_merit, table.marks.excess) == (60, 4)
    assert table.totals == (60 + 50, 10, 10)


@pytest.mark.parametrize(
    ("skater", "judge", "amount"),
    [
        *[("R", "R", 10), ("R", "A", 5), ("R", "O", -5)],
        *[("A", "R", -5), ("A", "A", 10), ("A", "O", 5)],
        *[("O", "R", 5), ("O", "A", -5), ("O", "O", 10)],
    ],
)
def test_a_judge_gives_and_gets_the_published_amount(skater, judge, amount):
    table = Table().perform(skater + judge + skater)
    assert table.marks.artistic_impression == 30 + amount + 10
    assert table.totals == (30 + amount + 10, amount, 10)


def test_artistic_impression_is_capped_its_excess_is_lost_and_the_judges_keep_theirs():
    table = Table(5).perform("RRRRR")
    assert (table.marks.artistic_impression, table.marks.excess) == (60, 0)
    assert table.totals == (60, 10, 10, 10, 10)


def test_the_first_round_goes_round_the_table_and_the_second_from_the_lowest_total():
    table = Table().perform("RRR", block(TWO, "r")).perform("AAA", block(TWO, "rr")).perform("OOO")
    assert table.totals == (72, 74, 70)
    assert table.last(SkatingOrderFixed).order == (2, 0, 1)
    # Seat 1 now falls behind seat 0, but the order is fixed.
    table.perform("ROR")
    assert table.totals[1] < table.totals[0]
    table.perform("AAA").perform("ORO")
    assert [marks.performer for marks in table.view().performances] == [0, 1, 2, 2, 0, 1]
    assert [marks.round for marks in table.view().performances] == [1, 1, 1, 2, 2, 2]
    assert table.view().phase == "over"


def level_round(table, *routines):
    """Every seat plays the same cards, so only the routines part them."""
    for card, routine in zip("RAO", routines or [(), (), ()], strict=True):
        table.perform(card * 3, *routine)
    return table


@pytest.mark.parametrize(("options", "order"), [({}, (2, 1, 0)), ({"youngest_first": [1, 0, 2]}, (1, 0, 2))])
def test_the_younger_player_goes_first_on_a_tie(options, order):
    assert level_round(Table(**options)).view().order == order


@pytest.mark.parametrize("ages", [[], [0, 1], [0, 1, 1], [0, 1, 3], [0, 1, 2, 3]])
def test_the_ages_must_list_every_seat_once(ages):
    with pytest.raises(Invalid, match=r"options\.youngest_first"):
        RULES.check_setup(3, RULES.parse_options({"youngest_first": ages}))


def test_the_highest_totals_take_the_medals():
    outcome = level_round(level_round(Table(), [block(TWO, "r")], [block(TWO, "rr")], [])).outcome
    assert (outcome.scores, outcome.ranks, outcome.winners) == ((142, 144, 140), (2, 1, 3), (1,))


def test_a_tie_goes_to_the_greater_excess_and_is_then_shared():
    by_4, by_21 = [block(FOUR, "rrbb")], [block(THREE, "rrrbbb")]
    outcome = level_round(level_round(Table(), by_4, by_21, by_4)).outcome
    assert (outcome.scores, outcome.ranks, outcome.winners) == ((200, 200, 200), (2, 1, 2), (1,))


def test_a_card_set_aside_cannot_be_played():
    table = Table(teams=True).set_aside("RAO").perform("RRR")
    assert table.view(0).hand == ("american", "american", "other", "other", "other")
    with pytest.raises(IllegalMove, match="apart from the one that you set aside"):
        table.reveal("RRR")


def nations(table):
    return tuple(nation.total for nation in table.view().nations)


def test_points_go_to_the_nationality_of_the_card_played():
    table = Table(teams=True).set_aside("OOO").reveal("RAO").build(TWO, "rr", spot=15).play("end_routine")
    table.play("toss", x=0, y=400, force=500).finish()
    assert nations(table) == (4 + 30 + 5, 5 - 5, -5)
    assert table.totals == (39, 0, -5)


def team_game(teams, *performances):
    table = Table(teams=True).set_aside(teams)
    for cards, *routine in performances:
        table.perform(cards, *routine)
    return table


def test_all_who_chose_the_top_nationality_win_whatever_their_own_totals():
    table = team_game("RRA", ["AAO"], ["AAO"], ["RRR", block(FOUR, "rrbb")], ["OOR"], ["OOA"], ["OOO"])
    russian, american, other = nations(table)
    assert other > russian > american, "nobody chose Other, so it cannot win"
    assert table.outcome.winners == (0, 1)
    assert table.outcome.ranks == (1, 1, 3)
    assert max(table.totals) == table.totals[2]
    assert table.last(SkatingTeamsShown).teams == table.view().teams == ("russian", "russian", "american")
    assert [line.seats for line in RULES.score(table.state).lines if line.section == "Nations"] == [(0, 1), (2,), ()]


def test_tied_nations_share():
    russian, american = ["ORA", block(FOUR, "rbbb"), block(TWO, "ggggg")], ["AOR", block(FOUR, "rbbb")]
    table = team_game("RAO", ["RRR"], ["AAA"], ["OOO"], ["OOO"], russian, american)
    assert nations(table) == (70 + 58 + 30 - 5, 70 + 5 + 48 + 30, 70 + 70 - 5 + 5) == (153, 153, 140)
    assert table.outcome.winners == (0, 1)


def test_nothing_public_gives_the_teams_away_before_the_end():
    one, other = (team_game(teams, ["OOO"], ["RAR"], ["ARA"]) for teams in ("RAO", "ORA"))
    assert one.view() == other.view()
    assert RULES.score(one.state) == RULES.score(other.state)
    assert one.events == other.events
    assert RULES.sides(one.state) == ((0,), (1,), (2,))
    assert one.view(1).teams == (None, "american", None)
    move = SkatingSetAside("russian")
    assert [RULES.view_move(move, 0, viewer) for viewer in (0, 1, None)] == [move, None, None]
