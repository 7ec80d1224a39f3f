"""Groups, brackets, cuts and seasons, in the pure domain."""

import random
from collections import Counter
from itertools import combinations, permutations, product

import pytest

from service.domain.access import Actor
from service.domain.competitions import drawing, ranking
from service.domain.competitions.drawing import Seeded
from service.domain.competitions.model import Entrant, Placing, Stage
from service.domain.competitions.organiser import open_book
from service.domain.competitions.terms import CompetitionDefinition, SeasonDefinition, StageDefinition
from service.domain.game import Now
from service.domain.tournaments.seating import Tables

PAIRS = Tables({2: ((0,), (1,))})


def placings(part="p", **ranks):
    return [Placing(name, part, rank, 0, 1, seed) for seed, (name, rank) in enumerate(ranks.items(), 1)]


def test_groups_are_even_in_size_and_in_seeds():
    assert {sum(group) for group in drawing.deal_groups(range(32), 8)} == {62}
    for entrants, count in product(range(8, 30), range(1, 8)):
        sizes = [len(group) for group in drawing.deal_groups(range(entrants), count)]
        assert sum(sizes) == entrants
        assert max(sizes) - min(sizes) <= 1
    assert [drawing.group_name(number) for number in (0, 25, 26, 63)] == ["A", "Z", "AA", "BL"]


def meetings(order, meeting):
    """How many pairs from one group can first meet in each round. Less is better."""
    pairs = (pair for pair in combinations(range(len(order)), 2) if order[pair[0]].origin == order[pair[1]].origin)
    counts = Counter(meeting(*pair) for pair in pairs)
    return [counts[round] for round in range(1, 9)]


def qualifiers(groups, top, rng):
    return [Seeded(f"{g}-{tier}", str(g), tier) for tier in range(top) for g in rng.sample(range(groups), groups)]


@pytest.mark.parametrize("groups", range(2, 17))
def test_the_two_from_a_group_can_meet_only_in_the_final(groups):
    meeting, rng = drawing.bracket_meeting(2 * groups, PAIRS, 1), random.Random(groups)
    for _ in range(10):
        field = qualifiers(groups, 2, rng)
        order = drawing.keep_rivals_apart(field, meeting)
        assert order[:groups] == field[:groups]
        assert meetings(order, meeting)[(2 * groups - 1).bit_length() - 1] == groups


@pytest.mark.parametrize(("groups", "top"), [(2, 3), (2, 4), (3, 3), (3, 4), (4, 3)])
def test_no_draw_keeps_rivals_apart_longer(groups, top):
    meeting, rng = drawing.bracket_meeting(groups * top, PAIRS, 1), random.Random(1)
    for _ in range(4):
        field = qualifiers(groups, top, rng)
        tiers = [permutations(field[start : start + groups]) for start in range(groups, len(field), groups)]
        best = min(meetings([*field[:groups], *sum(rest, ())], meeting) for rest in product(*tiers))
        assert meetings(drawing.keep_rivals_apart(field, meeting), meeting) == best


def through(cut):
    return "".join(placing.entrant for placing in cut.through)


def test_a_tie_across_the_cut_goes_by_its_play_off_or_else_by_seed():
    group = placings(a=1, b=2, c=2, d=4)
    by_seed = drawing.cut(group, 2, "abcd")
    assert (through(by_seed), by_seed.level) == ("ab", ["b", "c"])
    played_off = drawing.cut(group, 2, "abcd", [{"x": 1, "y": 2}, {"b": 2, "c": 1}])
    assert (through(played_off), played_off.level) == ("ac", [])
    assert drawing.cut(group, 3, "abcd").level == []


def test_a_qualifier_who_cannot_play_is_replaced_by_the_next():
    cut = drawing.cut(placings(a=1, b=2, c=2, d=4), 2, "bcd")
    assert (through(cut), cut.level, cut.passed_over) == ("bc", [], ["a"])


def table(results, **terms):
    stages = tuple(StageDefinition(id=f"s{n}", ruleset="criteria", format="swiss") for n in range(len(results)))
    book = open_book("c", CompetitionDefinition(name="C", stages=stages, **terms), Actor("ada"), Now(0, 0))
    book.entrants = {id: Entrant(id=id, name=id) for id in "abcd"}
    book.stages = {f"s{n}": Stage(status="confirmed", placings=tuple(one)) for n, one in enumerate(results)}
    return [(line.entrant, line.rank, line.points) for line in ranking.standings(book)]


SEASON = [placings(a=1, b=2, c=3), placings(b=1, c=2, a=3), placings(a=1, b=1)]


def test_a_season_by_places_shares_tied_places_and_drops_the_worst():
    scale = (10, 6, 1)
    assert table(SEASON, season=SeasonDefinition(), place_points=scale) == [("b", 1, 24), ("a", 2, 19), ("c", 3, 7)]
    dropping = SeasonDefinition(drop_worst=1)
    assert table(SEASON, season=dropping, place_points=scale) == [("a", 1, 18), ("b", 1, 18), ("c", 3, 7)]


def test_in_devil_points_missing_a_stage_is_no_better_than_coming_last():
    results = [placings(a=1, b=2, c=3), placings(a=1, b=2)]
    assert table(results, season=SeasonDefinition(by="devil_points")) == [("a", 1, 3), ("b", 2, -1), ("c", 3, -3)]


def test_without_a_season_the_last_stage_reached_decides():
    groups = placings("A", a=1, b=2) + placings("B", c=1, d=2)
    assert table([groups, placings(c=1, a=2)]) == [("c", 1, 4), ("a", 2, 3), ("b", 3, 1.5), ("d", 3, 1.5)]
