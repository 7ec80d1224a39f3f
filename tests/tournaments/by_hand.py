"""The standings worked out from the CSV of matches by the rules in docs/tournaments.md, sharing no code with ours."""

import csv
import io
from collections import defaultdict
from fractions import Fraction

import pytest


def read_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def standings_by_hand(data, format, tiebreaks, lowest_wins=False):
    """Each entrant's rank, points and tie-breaks."""
    tables = defaultdict(list)
    for row in read_csv(data):
        tables[row["match"]].append(row)
    points, wins, margin, last = defaultdict(Fraction), defaultdict(int), defaultdict(Fraction), {}
    meetings = defaultdict(list)
    for table in tables.values():
        for row in table:
            me, rivals = row["entrant"], [other for other in table if other is not row]
            outcomes = [_outcome(row, rival) for rival in rivals]
            if format == "league":
                worth = outcomes.count(1) - outcomes.count(0)
            else:
                worth = sum(outcomes) / len(rivals) if rivals else 1 - int(row["forfeited"])
            assert abs(float(row["points"]) - worth) < 1e-9
            points[me] += worth
            last[me] = (int(row["round"]), -int(row["rank"]))
            wins[me] += set(outcomes) == {1}
            for rival, outcome in zip(rivals, outcomes, strict=True):
                meetings[me].append((rival["entrant"], outcome, len(rivals)))
                margin[me] += (Fraction(row["score"]) - Fraction(rival["score"])) / len(rivals)

    keys = {me: last[me] if "knockout" in format else (points[me],) for me in points}
    shown = {me: {} for me in points}
    for name in tiebreaks:
        for me in points:
            level = {other for other in points if keys[other] == keys[me]}
            if name == "head_to_head":
                all_met = all(level - {one} <= {rival for rival, _, _ in meetings[one]} for one in level)
                value = all_met * sum(outcome for rival, outcome, _ in meetings[me] if rival in level)
            elif name == "buchholz":
                value = sum(points[rival] / rivals for rival, _, rivals in meetings[me])
            elif name == "sonneborn_berger":
                value = sum(outcome * points[rival] / rivals for rival, outcome, rivals in meetings[me])
            else:
                value = wins[me] if name == "wins" else -margin[me] if lowest_wins else margin[me]
            shown[me][name] = value
        keys = {me: (*key, shown[me][name]) for me, key in keys.items()}
    return {me: (1 + sum(key > keys[me] for key in keys.values()), points[me], shown[me]) for me in points}


def _outcome(row, rival):
    if int(row["forfeited"]) or int(row["rank"]) > int(rival["rank"]):
        return Fraction(0)
    return Fraction(1) if int(row["rank"]) < int(rival["rank"]) else Fraction(1, 2)


def assert_standings_follow(lines, *arguments):
    expected = standings_by_hand(*arguments)
    assert {line.entrant for line in lines} == set(expected)
    for line in lines:
        rank, points, tiebreaks = expected[line.entrant]
        assert line.rank == rank
        shown = [line.tiebreaks[name] for name in tiebreaks]
        assert [line.points, *shown] == pytest.approx([points, *tiebreaks.values()], abs=1e-6)
