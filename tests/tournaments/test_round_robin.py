from collections import Counter
from itertools import combinations

import pytest

from service.domain.tournaments.seating import Tables
from tests.tournaments.kit import Club, better_seed
from tests.tournaments.test_swiss import meetings


@pytest.mark.parametrize(("entrants", "table", "rounds"), [(6, 2, 5), (7, 2, 7), (9, 3, 4), (16, 4, 5), (25, 5, 6)])
def test_where_a_perfect_schedule_is_known_everybody_meets_once(entrants, table, rounds):
    club = Club("round_robin", entrants, entrants_per_table=table).start().play_out()
    assert (club.tournament.round, set(meetings(club).values())) == (rounds, {1})


@pytest.mark.parametrize(("entrants", "table", "rounds"), [(12, 3, 8), (12, 4, 6), (20, 4, 10), (10, 3, 9)])
def test_a_set_number_of_rounds_spreads_the_meetings(entrants, table, rounds):
    met = meetings(Club("round_robin", entrants, entrants_per_table=table, rounds=rounds).start().play_out())
    assert max(met.values()) <= 3
    assert len(met) >= 0.9 * entrants * (entrants - 1) / 2


@pytest.mark.parametrize("entrants", [6, 7])
def test_first_seats_are_shared_and_a_second_lap_changes_them_over(entrants):
    lap = entrants - 1 + entrants % 2
    rounds = Club("round_robin", entrants, rounds=2 * lap).start().play_out().rounds()
    firsts = Counter(table[0] for tables in rounds[:lap] for table in tables if len(table) == 2)
    assert max(firsts.values()) - min(firsts.values()) == 1 - entrants % 2
    assert rounds[lap:] == [[table[::-1] for table in tables] for tables in rounds[:lap]]


@pytest.mark.parametrize(
    ("smallest", "largest", "entrants", "sizes"),
    [(2, 2, 5, [2, 2]), (2, 4, 9, [3, 3, 3]), (3, 3, 8, [3, 3]), (3, 4, 5, [4]), (3, 5, 7, [4, 3]), (3, 5, 2, [])],
)
def test_an_odd_field_gets_smaller_tables_before_it_gets_byes(smallest, largest, entrants, sizes):
    assert Tables(dict.fromkeys(range(smallest, largest + 1), ())).sizes(entrants) == sizes


def test_skaters_left_over_have_byes_in_turn():
    club = Club("round_robin", 4, "figure-skating").start().play_out()
    assert [sorted(map(len, tables)) for tables in club.rounds()] == [[1, 3]] * 4
    assert [line.byes for line in club.standings().values()] == [1] * 4


@pytest.mark.parametrize("entrants", [4, 5])
def test_a_late_entrant_meets_everybody_and_nobody_gains_a_bye(entrants):
    club = Club("round_robin", entrants).start()
    club.finish()
    club.join("P9")
    club.play_out()
    assert list(meetings(club).values()) == [1] * (entrants * (entrants + 1) // 2)
    assert {line.byes for line in club.standings().values()} == {entrants % 2}


def test_whoever_withdraws_forfeits_the_rest():
    club = Club("round_robin", 4).start()
    club.finish(merit=better_seed)
    club.withdraw("P1")
    club.play_out(better_seed)
    assert {name: line.points for name, line in club.standings().items()} == {"P2": 3, "P3": 2, "P1": 1, "P4": 0}


def test_a_league_scores_devil_points():
    club = Club("league", 4, entrants_per_table=4).start().play_out({"P1": 5, "P2": 3, "P3": 3, "P4": 1}.get)
    assert [line.points for line in club.standings().values()] == [3, 0, 0, -3]
    assert [line.points for line in Club("league", 3).start().play_out(better_seed).standings().values()] == [2, 0, -2]


def test_a_long_season_at_bigger_tables_stays_even():
    club = Club("league", 7, "figure-skating", entrants_per_table=3, rounds=140).start().play_out()
    met, byes = Counter(), Counter({f"P{number}": 0 for number in range(1, 8)})
    for tables in club.rounds():
        assert sorted(name for table in tables for name in table) == sorted(byes)
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
        byes.update(table[0] for table in tables if len(table) == 1)
        assert max(byes.values()) - min(byes.values()) <= 1
    assert (len(met), set(byes.values())) == (21, {20})
    assert 36 <= min(met.values()) <= max(met.values()) <= 44  # 40 each would be perfect
