"""Where cigarettes and billboards may go."""

import pytest
from msgspec.structs import replace

from gamenight.games.tobogganists.rules import NOTHING
from gamenight.games.tobogganists.schema import TobogganPlaceBillboard, TobogganPlaceCigarette
from service.domain.errors import IllegalMove
from tests.games.tobogganists.kit import RULES, mountain, play, push, with_pad


def offered(state, phase):
    return replace(with_pad(state, 6), phase=phase)


def refusal(state, move):
    state = offered(state, "cigarette" if isinstance(move, TobogganPlaceCigarette) else "billboard")
    assert move not in RULES.legal_moves(state, 0)
    with pytest.raises(IllegalMove) as refused:
        play(state, move)
    return refused.value.detail


def may_hang(state, first, second):
    return TobogganPlaceBillboard(first, second) in RULES.legal_moves(offered(state, "billboard"), 0)


def test_a_cigarette_needs_an_empty_hole():
    state = mountain([(300, 500)])
    assert "already holds" in refusal(state, TobogganPlaceCigarette(0))
    assert "no hole 3" in refusal(state, TobogganPlaceCigarette(3))
    assert "no hole -1" in refusal(state, TobogganPlaceCigarette(-1))


def test_a_billboard_hangs_at_any_angle_between_two_cigarettes_within_its_span():
    state = mountain([(100, 500), (260, 500), (100, 661), (170, 570)])
    assert may_hang(state, 0, 1) and may_hang(state, 0, 3)
    assert "161 mm apart" in refusal(state, TobogganPlaceBillboard(0, 2))
    assert "none in hole 4" in refusal(state, TobogganPlaceBillboard(0, 4))
    assert "lower number first" in refusal(state, TobogganPlaceBillboard(1, 0))


def test_billboards_may_share_a_cigarette_but_not_cross_or_overlap():
    square = mountain([(200, 500), (300, 500), (200, 600), (300, 600), (250, 550)], [(0, 3)])
    assert may_hang(square, 0, 1)
    assert "cross the billboard between holes 0 and 3" in refusal(square, TobogganPlaceBillboard(1, 2))
    assert "cross" in refusal(square, TobogganPlaceBillboard(0, 4))
    assert "already hangs" in refusal(square, TobogganPlaceBillboard(0, 3))


def wall(*xs, **more):
    """Cigarettes across the mountain, with billboards between all but the last two."""
    return mountain([(x, 700) for x in xs], [(n, n + 1) for n in range(len(xs) - 2)], **more)


def test_a_billboard_may_not_close_the_last_way_down():
    assert "no way down" in refusal(wall(20, 160, 300, 440, 560), TobogganPlaceBillboard(3, 4))
    assert may_hang(wall(20, 160, 300, 440, 540), 3, 4)


def test_a_cigarette_may_not_close_the_last_way_down():
    state = wall(20, 170, 320, 470, 570, empty=[(520, 700), (520, 900)])
    assert "no way down" in refusal(state, TobogganPlaceCigarette(5))
    assert RULES.legal_moves(offered(state, "cigarette"), 0) == [TobogganPlaceCigarette(6), NOTHING]


def test_a_way_that_leads_uphill_is_no_way_down():
    left, right = [(20, 600), (170, 650), (320, 700)], [(580, 600), (480, 700), (380, 800), (240, 790), (200, 720)]
    state = mountain(left + right, [(0, 1), (1, 2), (3, 4), (4, 5), (6, 7)])
    assert "no way down" in refusal(state, TobogganPlaceBillboard(5, 6))


def test_doing_without_a_cigarette_keeps_the_billboard_and_both_are_optional():
    before = mountain([(100, 500), (100, 600)])
    state, events = play(push(before)[0], NOTHING)
    assert (state.phase, events) == ("billboard", [])
    state, _ = play(state, NOTHING)
    assert (state.phase, state.to_play, state.mountain) == ("push", 1, before.mountain)


COLUMNS = [(x, 300 + 100 * n) for x in (50, 550) for n in range(10)]


def test_billboards_outlast_the_twenty_cigarettes():
    assert push(mountain(COLUMNS[:19]))[0].phase == "cigarette"
    assert push(mountain(COLUMNS, [(n, n + 1) for n in range(7)]))[0].phase == "billboard"


def test_cigarettes_outlast_the_eight_billboards():
    state, _ = push(mountain(COLUMNS[:12], [(n, n + 1) for n in range(8)]))
    assert state.phase == "cigarette"
    assert play(state, NOTHING)[0].phase == "push"
