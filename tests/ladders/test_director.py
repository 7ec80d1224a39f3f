"""What a ladder plays, whom it benches and how it ends, in simulation."""

from collections import Counter
from copy import deepcopy
from datetime import timedelta

import numpy as np
import pytest

from service.domain.errors import Conflict
from service.domain.game import Now
from service.domain.games import HOUSE_BOTS, RULESETS, registered
from service.domain.ladders import director, entries, results
from service.domain.ladders.counting import EndedGame, count_games
from service.domain.ladders.model import LadderScore
from service.domain.ladders.standings import final_order, standings, standings_csv, summary_of
from tests.ladders.simulation import NOW, Simulation, kendall_tau
from tests.plugins import pebbles


@pytest.fixture(scope="module")
def settled_once():
    """It has only the three fixed marks, since another house bot would change every draw that the tests' bounds fit."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(HOUSE_BOTS["criteria"], "expert")
        simulation = Simulation(1, max_simultaneous_games=32)
    simulation.field(20, spread=150)
    simulation.play()
    return simulation


@pytest.fixture
def settled(settled_once):
    """Twenty bots on a ladder that has come to rest."""
    simulation = deepcopy(settled_once)
    simulation.dealt = []
    return simulation


def line_of(simulation, name):
    return next(line for line in standings(simulation.book) if line.name == name)


def test_a_ladder_without_bots_plays_nothing():
    assert Simulation().deal() == []


def test_it_finds_the_order_and_then_rests(settled):
    bots = [settled.book.contenders[entrant.current] for entrant in settled.book.entrants.values()]
    assert all(bot.placed for bot in bots)
    assert kendall_tau([bot.rating for bot in bots], [settled.truth[bot.number] for bot in bots]) > 0.8
    assert settled.deal() == []
    greedy = line_of(settled, "greedy")
    assert (greedy.low, greedy.rating, greedy.high) == (1000, 1000, 1000)
    assert line_of(settled, "search").games <= 20


def test_a_new_version_goes_first_against_varied_rivals_in_every_seat(settled):
    old = settled.book.entrants["bot0"].current
    new = settled.upload("bot0", 1050)
    placed = settled.place(new)
    assert 170 < placed.games <= 260 and placed.margin <= 50
    assert all(new in table.contenders for table in settled.dealt[: placed.games - 32])
    assert not any(old in table.contenders for table in settled.dealt)
    rivals = results.unpack(settled.book.results[new])
    assert len(rivals) >= 5 and max(score.total for score in rivals.values()) < placed.games / 2
    assert abs(placed.by_side[0].total - placed.by_side[1].total) <= placed.games / 10
    assert [line.version for line in standings(settled.book) if line.name == "bot0"] == [2]


def test_a_lone_author_is_placed_by_house_bots_and_told_how_versions_compare():
    simulation = Simulation()
    for strength, sentence in [
        (850, "Version 1 is 4th of 5."),
        (1100, "Version 2 is stronger than version 1, and is "),
        (1100, "Version 3 cannot be told from version 2, and is "),
        (850, "Version 4 is weaker than version 3, and is 4th of 5."),
    ]:
        simulation.place(simulation.upload("solo", strength))
        assert summary_of(simulation.book, simulation.book.entrants["solo"]).startswith(sentence)
    assert [notice.type for _, notice in simulation.book.notices] == ["placed"] * 4
    assert line_of(simulation, "search").games < 40


def test_no_games_are_wasted_on_a_far_weaker_house_bot():
    simulation = Simulation()
    simulation.truth[next(mark.number for mark in simulation.book.marks() if mark.name == "random")] = 90
    assert simulation.place(simulation.upload("solo", 850)).games <= 260
    assert line_of(simulation, "random").games < 40


@pytest.mark.parametrize("ruleset", RULESETS)
def test_house_bots_fill_every_games_table_for_one_bot(ruleset):
    simulation = Simulation(ruleset=ruleset, precision=200)
    assert simulation.place(simulation.upload("solo", 1000)).placed
    assert {len(table.contenders) for table in simulation.dealt} == {len(simulation.book.ladder.layout)}


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_ladder_plays_at_the_contest_table_unless_it_is_given_options(rules):
    contest, published = (Simulation(ruleset=rules.id, **terms).book.ladder for terms in ({}, {"options": {}}))
    assert contest.terms.options == rules.contest_options
    assert sum(map(len, contest.layout)) == (rules.contest_seats or rules.usual_seats)
    assert published.terms.options == {}


def test_a_table_that_the_contests_teams_rule_out_plays_the_published_game():
    ladder = Simulation(ruleset="tobogganists", entrants_per_table=3).book.ladder
    assert (ladder.terms.options, len(ladder.layout)) == ({}, 3)


def test_a_game_without_greedy_is_anchored_on_random():
    with registered(pebbles.BOX):
        simulation = Simulation(ruleset=pebbles.BOX.rules.id, precision=200)
    simulation.place(simulation.upload("solo", 600))
    assert (line_of(simulation, "random").low, line_of(simulation, "random").high) == (1000, 1000)


def test_the_order_of_results_does_not_matter_and_each_counts_once():
    simulation = Simulation(max_simultaneous_games=64)
    simulation.field(6)
    simulation.deal()
    games = [EndedGame(id, simulation.seat_ranks(t.contenders)) for id, t in simulation.book.ladder.tables.items()]
    at_once, one_by_one = simulation.book, deepcopy(simulation.book)
    count_games(at_once, games)
    director.step(at_once, {})
    for game in games[::-1] * 2:
        count_games(one_by_one, [game])
        director.step(one_by_one, {})
    assert standings(at_once) == standings(one_by_one)
    assert one_by_one.ladder.games == len(games) == 64


def test_a_tie_is_half_a_win_and_a_game_that_was_called_off_is_nothing():
    simulation = Simulation(max_simultaneous_games=2)
    bot = simulation.upload("solo", 1000)
    simulation.deal()
    tied, called_off = sorted(simulation.book.ladder.tables.items(), key=lambda game: bot not in game[1].contenders)
    count_games(simulation.book, [EndedGame(tied[0], (1, 1)), EndedGame(called_off[0], None)])
    simulation.deal()
    assert list(results.unpack(simulation.book.results[bot]).values()) == [LadderScore(draws=1)]
    assert (simulation.book.ladder.games, simulation.book.contenders[bot].rating) == (1, 1000)


def test_owners_share_the_tables_and_one_owners_bots_do_not_meet(settled):
    many = {settled.upload(f"many{n}", 1000, owner="many") for n in range(10)}
    settled.upload("one", 1000)
    tables = settled.deal()
    assert Counter(table.sponsor for table in tables) == {"many": 16, "one": 16}
    assert not any(set(table.contenders) <= many for table in tables)


def test_a_slow_bot_is_seldom_chosen_as_a_rival(settled):
    slow = settled.book.contenders[settled.book.entrants["bot1"].current]
    settled.book.change_contender(slow.number, cpu_seconds=5 * slow.games)
    new = settled.upload("new", settled.truth[slow.number])
    settled.place(new)
    assert slow.number not in results.unpack(settled.book.results[new])


def test_a_remote_bot_gets_no_more_than_it_asks_for_and_loses_nothing_while_away(settled):
    remote = settled.upload("remote", 1100, hosted=False)
    settled.room["remote"] = 3
    assert sum(remote in table.contenders for table in settled.deal()) == 3
    assert settled.deal() == []
    settled.play()
    before = line_of(settled, "remote")
    del settled.room["remote"]
    settled.upload("bot0", 1100)
    settled.play()
    after = line_of(settled, "remote")
    assert (after.games, after.status) == (before.games, "placed") and abs(after.rating - before.rating) < 15


def test_a_remote_bot_cannot_keep_a_lucky_start_by_leaving(settled):
    settled.upload("lucky", 5000, hosted=False)
    settled.room["lucky"] = 4
    settled.deal()
    settled.room["lucky"] = 0
    settled.play()
    lucky = line_of(settled, "lucky")
    assert lucky.games == 4
    assert all(
        line.rank < lucky.rank for line in standings(settled.book) if line.name != "lucky" and line.low > lucky.low
    )


def test_the_same_code_again_gets_its_old_games_back(settled):
    first = settled.upload("bot0", 1000, digest="same")
    settled.play()
    settled.upload("bot0", 900)
    assert settled.upload("bot0", 1000, digest="same") == first
    assert line_of(settled, "bot0").status == "placed"


def test_trying_again_and_again_with_the_same_strength_gains_little(settled):
    """Without extra care for a version that seems better, the best of 20 would be about 47 Elo too high.

    That is against the rest of the field, since an error that every bot shares wins no place.
    """

    def error_of(name):
        version = settled.book.entrants[name].current
        return settled.book.contenders[version].rating - settled.truth[version]

    errors = []
    for _ in range(20):
        settled.upload("bot0", 1000)
        settled.play()
        errors.append(error_of("bot0") - np.mean([error_of(f"bot{number}") for number in range(1, 20)]))
    assert max(errors) < 35 and np.mean(errors) < 5


def forfeit_all(simulation, contender, present=()):
    for id, table in simulation.book.ladder.tables.items():
        if contender in table.contenders:
            seat = table.contenders.index(contender)
            count_games(simulation.book, [EndedGame(id, [1 + (seat == n) for n in range(2)], [seat])], present)


def test_a_bot_that_keeps_forfeiting_is_benched_until_its_next_version(settled):
    broken = settled.upload("bot0", 1000, owner="ada")
    settled.deal()
    forfeit_all(settled, broken)
    (owner, notice), line = settled.book.notices[-1], standings(settled.book)[-1]
    assert (owner, notice.type) == ("ada", "benched") and "forfeited 5 of its last 5 games" in notice.text
    assert (line.name, line.rank, line.status) == ("bot0", None, "benched")
    assert not any(broken in table.contenders for table in settled.deal())
    settled.upload("bot0", 1000, owner="ada")
    assert line_of(settled, "bot0").status == "placing"


@pytest.mark.parametrize(("present", "status"), [((), "placing"), (("remote",), "benched")])
def test_a_remote_bot_is_benched_only_for_stalling_while_it_is_present(settled, present, status):
    remote = settled.upload("remote", 1000, hosted=False)
    settled.deal()
    forfeit_all(settled, remote, present)
    assert line_of(settled, "remote").status == status
    assert line_of(settled, "remote").games == 32


def test_at_its_end_it_freezes_spends_its_budget_on_doubts_and_names_those_that_are_left():
    simulation = Simulation(2, ends_at=NOW.date + timedelta(hours=1), precision=100, final_games_per_entrant=100)
    for name, strength in {"=first": 1700, "twin a": 1000, "twin b": 1000, "last": 400}.items():
        simulation.upload(name, strength)
    simulation.play()
    book, before = simulation.book, {line.name: line.games for line in standings(simulation.book)}
    assert final_order(book) is None
    book.now, games = Now(NOW.wall + 3_600_000), book.ladder.games
    with pytest.raises(Conflict, match="frozen"):
        simulation.upload("twin a", 2000)
    simulation.play()
    assert (book.ladder.status, book.ladder.games) == ("ended", games + 400)
    first, upper, lower, last = (line_of(simulation, entrant.name) for entrant in final_order(book))
    assert (first.name, last.name) == ("=first", "last")
    assert [line.too_close_to for line in (first, upper, lower, last)] == [None, lower.name, None, None]
    assert upper.games - before[upper.name] > 300 and first.games == before["=first"]
    assert b""""'=first",1,"'=first",""" in b"".join(standings_csv(standings(book), {}))


def test_old_versions_leave_a_full_fit(settled, monkeypatch):
    monkeypatch.setattr(entries, "MAX_CONTENDERS", len(settled.book.contenders))
    old = settled.book.entrants["bot0"].current
    assert settled.place(settled.upload("bot0", 1000)).placed
    assert old not in settled.book.contenders


def test_a_rename_reaches_the_standings_and_a_deleted_bot_leaves_them(settled):
    entries.rename(settled.book, "bot0", "Zoë")
    assert line_of(settled, "Zoë").owner == "Zoë"
    entries.rename(settled.book, "bot0", "deleted/bot0", deleted=True)
    assert len(standings(settled.book)) == 22


def test_limits_on_entries(monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRANTS", 2)
    simulation = Simulation(max_bots_per_owner=1)
    simulation.upload("a", 1000, owner="ada")
    with pytest.raises(Conflict, match="Withdraw a first"):
        simulation.upload("b", 1000, owner="ada")
    simulation.upload("c", 1000)
    with pytest.raises(Conflict, match="limited to 2 entrants"):
        simulation.upload("d", 1000)
    entries.withdraw(simulation.book, "a")
    simulation.upload("b", 1000, owner="ada")


def test_a_bot_that_turns_remote_cannot_play_for_its_hosted_version(settled):
    hosted = settled.book.entrants["bot0"].current
    entries.enter(settled.book, entries.BotEntry(player="bot0", name="bot0", owner="bot0", owner_name="", hosted=False))
    assert settled.book.entrants["bot0"].current != hosted
