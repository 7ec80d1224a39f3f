from collections import Counter
from itertools import combinations

import pytest

from service.domain.errors import Conflict
from service.domain.tournaments import organiser
from service.domain.tournaments.shown import show_tournament
from tests.tournaments.kit import BOSS, Club, better_seed


def pairs(tables):
    return {frozenset(table) for table in tables}


def meetings(club):
    return Counter(pair for tables in club.rounds() for table in tables for pair in combinations(sorted(table), 2))


def test_the_top_half_meets_the_bottom_half_and_then_like_meets_like():
    club = Club("swiss", 8).start().play_out(better_seed)
    first, second, third = club.rounds()
    assert first == [("P1", "P5"), ("P6", "P2"), ("P3", "P7"), ("P8", "P4")]
    assert {all(name <= "P4" for name in table) or all(name > "P4" for name in table) for table in second} == {True}
    assert frozenset({"P1", "P2"}) in pairs(third) or frozenset({"P1", "P3"}) in pairs(third)


@pytest.mark.parametrize("seed", range(20))
def test_five_entrants_over_five_rounds_get_one_bye_each(seed):
    club = Club("swiss", 5, seed=seed, rounds=5).start().play_out()
    assert [line.byes for line in club.standings().values()] == [1] * 5
    assert list(meetings(club).values()) == [1] * 10


@pytest.mark.parametrize(("entrants", "seeds"), [(6, 20), (8, 20), (10, 5), (13, 2), (20, 1)])
def test_the_most_rounds_are_all_played_with_no_rematch(entrants, seeds):
    rounds = entrants - 1 + entrants % 2
    for seed in range(seeds):
        club = Club("swiss", entrants, seed=seed, rounds=rounds).start().play_out()
        assert club.tournament.round == rounds
        assert list(meetings(club).values()) == [1] * (entrants * (entrants - 1) // 2)


def test_too_many_rounds_are_refused_beforehand_and_can_be_lowered():
    club = Club("swiss", 8, rounds=8)
    assert "at most 7 Swiss rounds" in show_tournament(club.tournament).outlook
    with pytest.raises(Conflict, match="8 entrants can play at most 7 Swiss rounds without a rematch, not 8"):
        club.start()
    club.act(organiser.amend, BOSS, {"rounds": 7})
    assert show_tournament(club.tournament).outlook.startswith("8 entrants will play 7 rounds")


@pytest.mark.parametrize("entrants", [16, 33, 151])
def test_seats_are_balanced_and_nobody_meets_twice(entrants):
    club = Club("swiss", entrants, rounds=7).start().play_out()
    lead = Counter()
    for first, second in (table for tables in club.rounds() for table in tables if len(table) == 2):
        lead.update({first: 1, second: -1})
        assert abs(lead[first]) <= 2 and abs(lead[second]) <= 2
    assert set(meetings(club).values()) == {1}


def test_withdrawing_and_rejoining_earns_nothing():
    club = Club("swiss", 5, rounds=4).start()
    assert ("P5",) in club.rounds()[0]
    club.withdraw("P5")
    club.withdraw("P4")
    club.finish(merit=better_seed)
    assert [club.join(name).id for name in ("P4", "P5")] == ["e4", "e5"]
    club.finish(merit=better_seed)
    assert ("P5",) not in club.rounds()[2], "it has had its bye"
    assert ("P4",) not in club.rounds()[2], "it has the fewest points only because it stayed away"
    assert [club.standings()[name].points for name in ("P4", "P5")] == [0, 1]


def test_a_rematch_comes_only_when_withdrawals_leave_no_other_way():
    club = Club("swiss", 4, rounds=3).start()
    club.withdraw("P3")
    club.withdraw("P4")
    club.play_out()
    assert [pairs(tables) for tables in club.rounds()[1:]] == [{frozenset({"P1", "P2"})}] * 2


def test_a_late_entrant_starts_from_nothing_in_the_next_round():
    club = Club("swiss", 5, rounds=2).start()
    assert club.join("P6").seed == 6
    club.play_out(better_seed)
    line = club.standings()["P6"]
    assert (line.played, line.byes, line.points) == (1, 0, 0)


def test_bigger_tables_group_like_scores_and_avoid_repeats():
    club = Club("swiss", 16, entrants_per_table=4, rounds=2).start().play_out(better_seed)
    assert sorted(club.rounds()[1][0]) == ["P1", "P2", "P3", "P4"]
    assert set(meetings(Club("swiss", 36, entrants_per_table=3, rounds=5).start().play_out()).values()) == {1}
