"""Alliances, the end of the game, the score sheet and the buddy."""

import msgspec
import pytest

from gamenight.games.winter_war.rules import DECLINE, DUCK, GATHER
from gamenight.games.winter_war.schema import WinterWarAlliance as Alliance
from gamenight.games.winter_war.schema import WinterWarBuddy as Buddy
from gamenight.games.winter_war.schema import WinterWarBuddyNamed, WinterWarCardsRevealed
from gamenight.games.winter_war.schema import WinterWarDuck as Duck
from gamenight.games.winter_war.schema import WinterWarSnowball as Snowball
from gamenight.games.winter_war.schema import WinterWarYellowSnowball as Yellow
from service.domain.errors import IllegalMove
from service.domain.projection import Viewer, moves_in, show_events, show_game, show_score
from service.domain.referee import result_of
from tests.games.tables import NOW, deal
from tests.games.winter_war.positions import EMPTY, RULES, hits, only, play, table


def after_a_round(first_move):
    referee = deal(RULES, 3)
    for seat, move in enumerate([first_move, DUCK, DUCK]):
        referee.play(seat, 1, move)
    return referee


def all_that_is_sent(referee, seat):
    game, viewer = referee.game, Viewer(seat)
    return msgspec.json.encode(
        [show_game(game, viewer, NOW), show_events(game, referee.events, viewer), show_score(game)]
    )


@pytest.mark.parametrize(("secret", "viewers"), [(False, (0, 1, 2, None)), (True, (0, 1))])
def test_an_alliance_is_shown_to_all_or_to_the_ally(secret, viewers):
    move = Duck(ally=1, secret=secret)
    referee = after_a_round(move)
    for viewer in viewers:
        events = show_events(referee.game, referee.events, Viewer(viewer))
        assert RULES.view(referee.game.state, viewer).alliances == (Alliance(0, 1, secret),)
        assert only(events, WinterWarCardsRevealed)[0].alliances == (Alliance(0, 1, secret),)
        assert moves_in(events)[0].move == move


@pytest.mark.parametrize("viewer", [2, None])
def test_others_cannot_tell_a_secret_alliance_from_none(viewer):
    allied, alone = after_a_round(Snowball(2, ally=1, secret=True)), after_a_round(Snowball(2))
    assert all_that_is_sent(allied, viewer) == all_that_is_sent(alone, viewer)


def test_not_even_the_ally_learns_of_it_before_the_cards_are_revealed():
    allied, alone = deal(RULES, 3), deal(RULES, 3)
    allied.play(0, 1, Duck(ally=1))
    alone.play(0, 1, GATHER)
    assert all_that_is_sent(allied, 1) == all_that_is_sent(alone, 1)


def test_an_alliance_does_not_stop_a_snowball():
    state, _ = play(table({}, {}), Snowball(1, ally=1), Duck(ally=0), rolls=(1, 1, 1, 20))
    assert (hits(state), len(state.alliances)) == ([0, 1], 2)


def test_an_alliance_stands_until_the_seats_next_card():
    state, _ = play(table({}, {}, EMPTY | {"ducks": 1}), Duck(ally=1), Duck(ally=0), Duck(ally=0))
    state, _ = play(state, DUCK, Duck(ally=2))
    assert state.alliances == (Alliance(1, 2, False), Alliance(2, 0, False))


@pytest.mark.parametrize(
    ("move", "reason"),
    [(Duck(ally=0), "your own ally"), (Duck(ally=3), "seats 0 to 2, not 3"), (Duck(secret=True), "needs an `ally`")],
)
def test_a_refused_alliance_is_told_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.check(table({}, {}, {}), 0, move)


@pytest.mark.parametrize(
    ("left", "over"), [("ducks", True), ("snowballs", False), ("yellow_snowballs", False), ("gathers", False)]
)
def test_the_game_ends_when_nobody_has_a_snowball_or_a_gather(left, over):
    second = EMPTY | {"snowballs": 1}
    state, _ = play(table(EMPTY | {"snowballs": 1}, second | {left: second[left] + 1}), Snowball(1), Snowball(0))
    assert (RULES.to_move(state) == ()) == over


def test_a_last_gather_that_finds_a_snowball_keeps_the_game_going():
    state, _ = play(table(EMPTY | {"gathers": 1}, EMPTY, discarded_snowballs=1), GATHER, rolls=(1, 1, 1))
    assert RULES.to_move(play(state, DECLINE)[0]) == (0,)


def ended(*taken, **options):
    """The last snowball of the game has just missed."""
    seats = [EMPTY | {"hits": count, "snowballs": int(seat == 0)} for seat, count in enumerate(taken)]
    return play(table(*seats, options=options), Snowball(1), rolls=[12] * len(taken))[0]


def test_fewest_hits_wins_and_equal_hits_share_a_rank_with_no_buddy():
    state = ended(3, 5, 3, 4)
    outcome = RULES.outcome(state)
    assert (state.phase, outcome.ranks, outcome.scores, outcome.winners) == ("over", (1, 4, 1, 3), (3, 5, 3, 4), (0, 2))


@pytest.mark.parametrize(("buddy", "winners"), [(0, (0, 1)), (2, (1, 2)), (None, (1,))])
def test_a_sole_winner_names_a_buddy_who_wins_but_keeps_their_rank(buddy, winners):
    state = ended(9, 2, 4)
    assert RULES.to_move(state) == (1,)
    assert RULES.legal_moves(state, 1) == [Buddy(0), Buddy(2), Buddy(None)]
    state, events = play(state, Buddy(buddy))
    result = result_of(RULES, state, (), "completed")
    assert (result.winners, result.ranks, result.devil_points) == (winners, (3, 1, 2), (-2, 2, 0))
    assert (events, RULES.view(state, None).buddy, RULES.to_move(state)) == ([WinterWarBuddyNamed(1, buddy)], buddy, ())


def test_there_is_no_buddy_with_two_seats_or_with_the_option_off():
    assert ended(1, 2).phase == ended(1, 2, 3, buddy=False).phase == "over"


@pytest.mark.parametrize(
    ("move", "reason"), [(Buddy(0), "your own buddy"), (Buddy(3), "seats 0 to 2, not 3"), (DECLINE, "Name a `buddy`")]
)
def test_a_refused_buddy_is_told_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.check(ended(1, 2, 3), 0, move)


def test_the_score_sheet_has_a_line_for_each_hit():
    state, _ = play(table({}, {}), Yellow(1), Snowball(0), rolls=(1, 1, 20, 20))
    state, _ = play(state, Snowball(1), DUCK, shakes=(0, 300))
    sheet = RULES.score(state)
    assert [(line.section, line.label, line.seats) for line in sheet.lines] == [
        ("Round 1", "Hit by a yellow snowball", (1,)),
        ("Round 1", "Hit by a snowball", (0,)),
        ("Round 2", "Broke a window", (0,)),
    ]
    assert (sheet.totals, sheet.lowest_wins, sheet.unit) == ((2, 1), True, "hits")
