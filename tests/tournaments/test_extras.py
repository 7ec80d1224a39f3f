"""The match for third place, striking out those who leave, staying open, and the warning about seats."""

import pytest

from service.domain.errors import Conflict, Invalid
from service.domain.tournaments import entries, organiser
from service.domain.tournaments.organiser import MatchRequest
from service.domain.tournaments.shown import show_tournament
from tests.tournaments.kit import BOSS, Club, better_seed


def points(club):
    return {name: line.points for name, line in club.standings().items()}


@pytest.mark.parametrize("entrants", range(2, 10))
def test_the_beaten_semi_finalists_play_for_third_place(entrants):
    club = Club("knockout", entrants, third_place=True).start().play_out(better_seed)
    podium = [(name, line.rank) for name, line in club.standings().items()][:4]
    assert podium == [(f"P{rank}", rank) for rank in range(1, min(entrants, 4) + 1)]
    matches = [(set(match.names), match.round) for match in club.shown_matches() if match.third_place]
    assert matches == ([({"P3", "P4"}, club.tournament.round)] if entrants > 3 else [])


def test_the_winner_of_that_match_is_third_whatever_its_seed():
    club = Club("knockout", 4, third_place=True).start()
    club.finish(merit=better_seed)
    assert list(club.play_out(lambda name: -better_seed(name)).standings()) == ["P2", "P1", "P4", "P3"]


@pytest.mark.parametrize(
    ("format", "terms"),
    [
        ("double_knockout", {"third_place": True}),
        ("knockout", {"third_place": True, "entrants_per_table": 3}),
        ("swiss", {"strike_out_leavers": True}),
        ("league", {"stay_open": True}),
    ],
)
def test_a_format_refuses_what_it_lacks(format, terms):
    with pytest.raises(Invalid, match=next(iter(terms))):
        Club(format, **terms)


def left_after(matches, entrants, **terms):
    """A round robin that the best seed leaves once it has played so many matches."""
    club = Club("round_robin", entrants, strike_out_leavers=True, **terms).start()
    while club.standings()["P1"].played < matches:
        club.finish(merit=better_seed)
    club.withdraw("P1")
    return club


def test_who_leaves_before_half_way_counts_for_nobody():
    club = left_after(2, 6).play_out(better_seed)
    assert list(points(club).items()) == [("P2", 4), ("P3", 3), ("P4", 2), ("P5", 1), ("P6", 0), ("P1", 0)]
    assert [(line.rank, line.played, line.struck_out) for line in club.standings().values()][-2:] == [
        (5, 4, False),
        (6, 0, True),
    ]
    assert [match.result.points for match in club.shown_matches() if match.struck_out] == [[0, 0]] * 5


def test_who_has_played_exactly_half_keeps_their_results():
    line = left_after(2, 5).play_out(better_seed).standings()["P1"]
    assert (line.struck_out, line.wins, line.losses) == (False, 2, 2)


def test_at_a_bigger_table_the_others_are_ranked_without_the_leaver():
    club = left_after(1, 9, entrants_per_table=3)
    (match,) = (match for match in club.shown_matches() if match.round == 1 and match.struck_out)
    assert [earned for _, earned in sorted(zip(match.result.ranks, match.result.points, strict=True))] == [0, 1, 0]


def test_coming_back_restores_the_results():
    club = left_after(1, 6)
    club.act(entries.reinstate, BOSS, "e1")
    assert (points(club)["P1"], club.ledger.entrants["e1"].status) == (1, "invited")


def test_one_that_stays_open_waits_until_it_is_finished():
    club = Club("manual", 2, stay_open=True).start()
    club.act(organiser.schedule, BOSS, [MatchRequest(["P1", "P2"])])
    with pytest.raises(Conflict, match="not over"):
        club.act(organiser.finish, BOSS)
    club.finish(merit=better_seed)
    assert club.tournament.status == "running"
    club.act(organiser.finish, BOSS)
    assert club.events[-1].text == "The tournament is over. First place: P1."


def test_uneven_turns_at_unequal_seats_are_warned_of():
    def warnings(ruleset, **terms):
        return show_tournament(Club("swiss", ruleset=ruleset, **terms).tournament).warnings

    assert "With 8 games in a match" in warnings("tobogganists", entrants_per_table=4, games_per_match=6)[0]
    assert warnings("tobogganists", games_per_match=2) == warnings("criteria") == ()
