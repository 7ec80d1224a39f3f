from collections import Counter

import pytest

from service.domain.errors import Conflict, Invalid
from service.domain.tournaments import organiser
from service.domain.tournaments.organiser import Correction
from tests.tournaments.kit import BOSS, Club, better_seed


def drawn(club):
    return [[" ".join(sorted(table)) for table in tables] for tables in club.rounds()]


def ranks(club):
    return {name: line.rank for name, line in club.standings().items()}


def test_the_best_seeds_have_the_byes_and_meet_last():
    club = Club("knockout", 6).start().play_out(better_seed)
    assert drawn(club) == [["P1", "P4 P5", "P2", "P3 P6"], ["P1 P4", "P2 P3"], ["P1 P2"]]
    assert ranks(club) == {"P1": 1, "P2": 2, "P3": 3, "P4": 3, "P5": 5, "P6": 5}
    assert [(match.bracket, match.position) for match in club.matches()[4:]] == [
        ("winners", 1),
        ("winners", 2),
        ("final", 1),
    ]


def test_a_drawn_match_gets_extra_games_and_then_goes_to_the_better_seed():
    club = Club("knockout", 2).start()
    club.finish(merit=lambda name: 0)
    club.finish(merit={"P1": 0, "P2": 1}.get)
    assert (ranks(club), len(club.games)) == ({"P2": 1, "P1": 2}, 2)

    club = Club("knockout", 2).start().play_out(lambda name: 0)
    assert (ranks(club), len(club.games), club.matches()[0].result.decided_by) == ({"P1": 1, "P2": 2}, 3, "seed")


def test_a_double_knockout_has_a_losers_bracket():
    club = Club("double_knockout", 4).start().play_out(better_seed)
    assert drawn(club) == [["P1 P4", "P2 P3"], ["P1 P2", "P3 P4"], ["P2 P3"], ["P1 P2"]]
    assert ranks(club) == {"P1": 1, "P2": 2, "P3": 3, "P4": 4}


@pytest.mark.parametrize("entrants", [2, 3, 7, 12, 16])
def test_all_but_the_champion_lose_exactly_twice(entrants):
    for seed in range(4):
        club = Club("double_knockout", entrants, seed=seed).start().play_out()
        champion, *others = club.standings().values()
        assert champion.losses < 2
        assert Counter(line.losses for line in others) == {2: entrants - 1}


def test_the_top_of_each_table_goes_through():
    club = Club("knockout", 8, entrants_per_table=4, advance_per_table=2).start().play_out(better_seed)
    assert drawn(club) == [["P1 P4 P5 P8", "P2 P3 P6 P7"], ["P1 P2 P3 P4"]]


def test_the_best_runner_up_makes_up_a_table_of_skaters():
    club = Club("knockout", 6, "figure-skating").start().play_out(better_seed)
    assert drawn(club) == [["P1 P4 P5", "P2 P3 P6"], ["P1 P2 P3"]]


def test_a_result_cannot_be_corrected_once_it_is_built_on():
    club = Club("knockout", 4, round_gap_seconds=60).start()
    club.finish(merit=better_seed)
    with pytest.raises(Invalid, match="cannot be drawn"):
        club.act(organiser.correct, BOSS, "m1", Correction([1, 1]))
    club.act(organiser.correct, BOSS, "m1", Correction([2, 1]))
    club.wait(60)
    assert drawn(club)[1] == ["P2 P4"]
    with pytest.raises(Conflict, match="has been paired on this result"):
        club.act(organiser.correct, BOSS, "m1", Correction([1, 2]))


def test_overturning_a_double_knockouts_final_brings_on_the_decider():
    club = Club("double_knockout", 2).start().play_out(better_seed)
    final = club.matches()[-1]
    club.act(organiser.correct, BOSS, final.id, Correction(list(final.result.ranks[::-1])))
    assert (club.tournament.status, club.tournament.round) == ("running", 3)
    assert ranks(club.play_out({"P1": 0, "P2": 1}.get)) == {"P2": 1, "P1": 2}


def test_nobody_enters_a_bracket_late():
    with pytest.raises(Conflict, match="fixed at the start"):
        Club("knockout", 3).start().join("P4")
