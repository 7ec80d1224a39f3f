"""Points and tie-breaks. The first test is the worked example in docs/tournaments.md."""

import pytest

from service.domain.tournaments import organiser
from service.domain.tournaments.export import standings_csv
from service.domain.tournaments.organiser import Correction, MatchRequest
from tests.tournaments.kit import BOSS, Club, better_seed

ALL = ["head_to_head", "buchholz", "sonneborn_berger", "wins", "game_score"]


def played(results, tiebreaks):
    """Each result is the score of each entrant at one table."""
    club = Club("manual", 4, tiebreaks=tiebreaks)
    club.act(organiser.schedule, BOSS, [MatchRequest(list(result)) for result in results])
    for number, result in enumerate(results, 1):
        if len(scores := list(result.values())) > 1:
            club.act(organiser.correct, BOSS, f"m{number}", Correction([100 - score for score in scores], scores))
    return club.start().standings()


EXAMPLE = [{"P1": 5, "P2": 3}, {"P3": 4, "P4": 4}, {"P1": 2, "P3": 6}, {"P2": 0}, {"P4": 1, "P2": 2}, {"P1": 0}]


def test_the_worked_example():
    lines = played(EXAMPLE, ALL)
    assert [(line.rank, name, line.points, *line.tiebreaks.values()) for name, line in lines.items()] == [
        (1, "P1", 2, 1, 3.5, 2, 1, -2),
        (2, "P2", 2, 0, 2.5, 0.5, 1, -1),
        (3, "P3", 1.5, 0, 2.5, 2.25, 1, 4),
        (4, "P4", 0.5, 0, 3.5, 0.75, 0, -1),
    ]


def test_the_organisers_order_decides():
    assert list(played(EXAMPLE, ["game_score", "head_to_head"]))[:2] == ["P2", "P1"]
    assert [line.rank for line in played(EXAMPLE, ["wins"]).values()] == [1, 1, 3, 4]


def test_head_to_head_needs_the_whole_group_to_have_met():
    lines = played([{"P1": 1, "P2": 0}, {"P2": 1, "P4": 0}, {"P3": 1, "P4": 0}], ["head_to_head"])
    assert [line.rank for line in lines.values()] == [1, 1, 1, 4]


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        (None, [1, 0.5, 0.5, 0]),
        ({"win": 3, "draw": 0}, [3, 1, 1, 0]),
        ({"places": [7, 4, 2, 1]}, [7, 3, 3, 1]),
    ],
)
def test_what_a_table_of_four_is_worth(points, expected):
    club = Club("round_robin", 4, entrants_per_table=4, points=points).start()
    club.play_out({"P1": 5, "P2": 3, "P3": 3, "P4": 1}.get)
    assert [line.points for line in club.standings().values()] == expected


def test_two_who_both_fail_to_turn_up_both_lose():
    club = Club("round_robin", 2).start()
    club.finish(merit=lambda name: 0, timed_out=["P1", "P2"])
    assert [(line.points, line.losses) for line in club.standings().values()] == [(0, 1), (0, 1)]


def test_game_score_favours_the_lower_score_where_that_wins():
    club = Club("round_robin", 2, "downdraft-skiing", tiebreaks=["game_score"]).start()
    club.act(organiser.pause, BOSS)
    club.finish(merit=better_seed)
    club.act(organiser.correct, BOSS, "m1", Correction([1, 1], [9, 4]))
    assert [(name, line.tiebreaks) for name, line in club.standings().items()] == [
        ("P2", {"game_score": 5}),
        ("P1", {"game_score": -5}),
    ]


def test_an_export_keeps_names_as_text_and_numbers_as_numbers():
    club = Club("league", tiebreaks=[])
    for name in ("=1+1", '-x;"@y"'):
        club.join(name)
    club.start().play_out(lambda name: name == "=1+1")
    assert b"".join(standings_csv(club.standings().values(), [], {})).decode().splitlines()[1:] == [
        '1,"e1","\'=1+1","active",1,1,1,1,0,0,0,""',
        '2,"e2","\'-x;""@y""","active",2,-1,1,0,0,1,0,""',
    ]
