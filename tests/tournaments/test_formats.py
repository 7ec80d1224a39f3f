"""What holds for every format, field and size of table.

Tables of two get every field from 2 to 40, and the bigger tables share those fields out among them. With EVERY_FIELD=1
each size gets them all, which takes minutes.
"""

import os
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.domain.errors import Conflict
from service.domain.games import RULESETS
from service.domain.tournaments import organiser
from service.domain.tournaments.export import matches_csv
from service.domain.tournaments.seating import possible_tables
from tests.tournaments.by_hand import assert_standings_follow
from tests.tournaments.kit import BOSS, Club

FORMATS = ["round_robin", "swiss", "knockout", "double_knockout", "league", "manual"]
TIEBREAKS = ["head_to_head", "buchholz", "sonneborn_berger", "wins", "game_score"]
FIELDS = range(2, 41)
STEPS = {"round_robin": 11, "league": 11, "swiss": 7, "knockout": 5, "double_knockout": 5, "manual": 11}


def tables_of(rules):
    """Every size of table that the game allows by default."""
    options = rules.options_type()
    tables = possible_tables(rules, options, None)
    return [(rules.id, size) for size in range(tables.largest, rules.max_seats // tables.team_size + 1)]


TABLES = [table for rules in RULESETS.values() for table in tables_of(rules)]
SHAPES = sorted(
    {
        (tables.smallest, size): (ruleset, size)
        for ruleset, size in reversed(TABLES)
        for tables in [possible_tables(RULESETS[ruleset], RULESETS[ruleset].options_type(), size)]
    }.values()
)
"""One game for each range of table sizes, which is all that pairing knows of a game."""


def begin(club):
    """False if there are too few to start, which it must then refuse."""
    if club.tournament.entrants < club.tournament.tables.smallest:
        with pytest.raises(Conflict, match="needs"):
            club.start()
        return False
    if club.tournament.terms.format == "manual":
        wishes = []
        for round in (1, 2):
            ids = club.rng.sample(list(club.ledger.entrants), club.tournament.entrants)
            sizes = club.tournament.tables.sizes(len(ids))
            tables = [[ids.pop() for _ in range(size)] for size in sizes]
            wishes += [organiser.MatchRequest(table, round) for table in tables + [[id] for id in ids]]
        club.act(organiser.schedule, BOSS, wishes)
    club.start()
    return True


def assert_sound(club):
    tournament, terms = club.tournament, club.tournament.terms
    assert tournament.status == "finished"
    for tables in club.rounds():
        assert max(Counter(name for table in tables for name in table).values()) == 1
        assert {len(table) for table in tables} <= {1, *tournament.tables.layouts}
    assert sorted(game for match in club.matches() for game in match.games) == sorted(club.games)
    lines = [line for line in club.standings().values() if line.played or line.byes]
    paired = {id for match in club.matches() for id in match.entrants}
    if {line.entrant for line in lines} == paired == {line.entrant for line in club.standings().values()}:
        exported = b"".join(matches_csv(club.shown_matches(), {}))
        assert_standings_follow(lines, exported, terms.format, terms.tiebreaks, tournament.lowest_wins)


def assert_keeps_its_promise(club, entrants):
    format, rounds = club.tournament.terms.format, club.rounds()
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    byes = [line.byes for line in club.standings().values()]
    if format in ("round_robin", "league"):
        assert len(met) == entrants * (entrants - 1) // 2
        assert min(byes) == max(byes)
    if format == "swiss":
        assert max(byes) - min(byes) <= 1
    if format in ("round_robin", "league", "swiss") and club.tournament.tables.largest == 2:
        assert set(met.values()) == {1}
    if "knockout" in format:
        assert [line.out_in_round is None for line in club.standings().values()] == [True] + [False] * (entrants - 1)


@pytest.mark.parametrize(("ruleset", "size"), SHAPES)
@pytest.mark.parametrize("format", FORMATS)
def test_every_format_at_every_size(format, ruleset, size):
    step = 1 if os.environ.get("EVERY_FIELD") or (size == 2 and format != "league") else STEPS[format]
    for entrants in FIELDS[(SHAPES.index((ruleset, size)) + FORMATS.index(format)) % step :: step]:
        club = Club(format, entrants, ruleset, seed=entrants, entrants_per_table=size, tiebreaks=TIEBREAKS)
        if begin(club):
            assert_sound(club.play_out())
            assert_keeps_its_promise(club, entrants)


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(
    format=st.sampled_from(FORMATS),
    table=st.sampled_from(TABLES),
    entrants=st.integers(2, 9),
    games=st.integers(1, 3),
    cap=st.integers(1, 2),
    same_deals=st.booleans(),
    tiebreaks=st.permutations(TIEBREAKS),
    seed=st.integers(0, 1000),
)
def test_it_survives_comings_and_goings(format, table, entrants, games, cap, same_deals, tiebreaks, seed):
    terms = {"games_per_match": games, "max_simultaneous_games": cap, "same_deals": same_deals, "tiebreaks": tiebreaks}
    advance = 1 + seed % (table[1] - 1)
    club = Club(format, entrants, table[0], seed, entrants_per_table=table[1], advance_per_table=advance, **terms)
    if not begin(club):
        return
    for _ in range(12):
        club.finish([id for id in club.in_play if club.rng.random() < 0.6], timed_out=["P2"])
        if club.tournament.over:
            break
        name = f"P{club.rng.randint(1, entrants + 2)}"
        if name in [entrant.name for entrant in club.ledger.active()]:
            if club.rng.random() < 0.4:
                club.withdraw(name)
        elif "knockout" not in format:
            club.join(name)
        playing = Counter(id for m in club.matches() for _ in m.running for id in m.entrants if id not in m.absent)
        assert max(playing.values(), default=0) <= cap
    assert_sound(club.play_out())
    if same_deals:
        assert sorted(club.revealed) == sorted(club.games)
        deals = [(name, game.seed) for game in club.games.values() for name in {seat.name for seat in game.seats}]
        assert len(deals) == len(set(deals))
