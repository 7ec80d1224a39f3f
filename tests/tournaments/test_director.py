"""When games start, who sits where, and which deals they get."""

from datetime import timedelta

import pytest

from service.domain.errors import Conflict, Invalid
from service.domain.game import Now
from service.domain.games import INSTALLED
from service.domain.referee import Referee
from service.domain.tournaments import director, entries, organiser
from service.domain.tournaments.entries import EntryRequest, Register
from service.domain.tournaments.model import Member
from service.domain.tournaments.organiser import MatchRequest
from service.domain.tournaments.shown import show_tournament
from tests.tournaments.kit import BOSS, Club, better_seed, player


def seatings(club):
    return [" ".join(seat.name for seat in game.seats) for game in club.games.values()]


def test_the_seats_rotate_through_a_match():
    club = Club("round_robin", 3, entrants_per_table=3, games_per_match=3).start().play_out(better_seed)
    first, *others = [seating.split() for seating in seatings(club)]
    assert others == [first[1:] + first[:1], first[2:] + first[:2]]
    assert dict(zip(first, club.matches()[0].result.game_points, strict=True)) == {"P1": 3, "P2": 1.5, "P3": 0}


def test_teammates_change_over_and_one_player_may_fill_a_pair():
    club = Club("round_robin", 1, "downdraft-skiing", games_per_match=4)
    team = EntryRequest("Drifts", (Member("L", house="random"), Member("R", house="random")))
    club.act(lambda ledger: Register(ledger, BOSS).enter(team))
    assert seatings(club.start().play_out()) == ["P1 P1 L R", "L R P1 P1", "P1 P1 R L", "R L P1 P1"]


def test_teams_drawn_by_chance_are_refused():
    with pytest.raises(Invalid, match="by chance"):
        Club("swiss", ruleset="triple-lyndig", options={"partners": "random"})


def test_the_cap_holds_across_games_and_matches():
    club = Club("manual", 3, games_per_match=3, max_simultaneous_games=2)
    club.act(organiser.schedule, BOSS, [MatchRequest(["P1", "P2"]), MatchRequest(["P1", "P3"])])
    assert [len(match.games) for match in club.start().matches()] == [2, 0]
    club.finish()
    assert [len(match.games) for match in club.matches()] == [3, 1]


def test_a_pause_stops_only_new_games():
    club = Club("round_robin", 2, games_per_match=2).start()
    club.act(organiser.pause, BOSS)
    club.finish()
    assert (club.tournament.games_finished, club.in_play) == (1, {})
    club.act(organiser.resume, BOSS)
    assert len(club.in_play) == 1


def test_a_result_that_comes_twice_counts_once():
    club = Club("swiss", 4).start()
    ended = club.finish()
    before = club.tournament
    club.act(director.record, ended)
    assert club.tournament == before


def test_one_who_came_and_then_left_beats_one_who_never_came():
    club = Club("round_robin", 2).start()
    (game,) = club.in_play.values()
    referee, came = Referee(game, club.now), 1 - game.to_move[0]
    while not (game := referee.game).over:
        if came in game.to_move and not game.seats[came].has_moved:
            referee.play(came, game.turn, game.rules.legal_moves(game.state, came)[0])
        else:
            referee = Referee(game, Now(referee.now.wall + 200_000))
            referee.call_time()
    assert game.seats[came].timeouts
    club.act(director.record, [game])
    assert club.standings()[game.seats[came].name].points == 1


def test_a_big_round_starts_over_several_steps():
    club = Club("swiss", 6, games_per_match=100, max_simultaneous_games=100).start()
    assert (len(club.games), club.due) == (director.GAMES_AT_A_TIME, club.now.date)
    club.act()
    assert (len(club.games), club.due) == (300, None)


def test_each_deal_is_revealed_when_its_last_table_has_played_it():
    club = Club("swiss", 4, games_per_match=2, same_deals=True).start()
    one, other = club.games
    club.finish([one])
    club.finish([id for id in club.in_play if id != other])
    assert club.revealed == []
    club.finish([other])
    assert club.revealed == [one, other]
    club.play_out()
    assert len({game.seed for game in club.games.values()}) == 4
    assert len({game.seed for game in Club("swiss", 4, games_per_match=2).start().play_out().games.values()}) == 8


def test_a_deal_stays_hidden_while_a_drawn_match_may_yet_need_it():
    club = Club("knockout", 4, same_deals=True).start()
    one, other = club.games
    club.finish([one], merit=lambda name: 0)
    club.finish([id for id in club.in_play if id != other], merit=better_seed)
    club.finish([other], merit=lambda name: 0)
    assert club.revealed == [one, other]


def test_cancelling_keeps_the_standings_and_still_reveals_the_deals():
    club = Club("swiss", 4, games_per_match=2, same_deals=True).start()
    club.act(organiser.cancel, BOSS)
    club.finish()
    assert (club.in_play, club.revealed) == ({}, list(club.games))
    assert {match.status for match in club.shown_matches()} == {"cancelled"}
    with pytest.raises(Conflict, match="cancelled"):
        club.act(organiser.resume, BOSS)


def test_skaters_play_on_when_one_withdraws():
    club = Club("round_robin", 3, "figure-skating", games_per_match=2, rated=True).start()
    club.withdraw("P3")
    assert len(club.ledger.resignations) == 1
    club.finish()
    (second,) = club.in_play.values()
    assert ([seat.name for seat in second.seats if seat.out], second.counts) == (["P3"], False)
    assert club.play_out(lambda name: name == "P3").standings()["P3"].points == 0


def test_a_start_that_cannot_be_made_on_time_waits_and_says_why():
    club = Club("swiss", 1)
    club.act(lambda ledger: Register(ledger, BOSS).enter(EntryRequest("P2", (Member("P2", "p2"),))))
    club.act(organiser.amend, BOSS, {"starts_at": club.now.date + timedelta(hours=1)})
    assert club.due == club.now.date + timedelta(hours=1)
    club.wait(3600)
    assert (club.tournament.status, club.due, club.events[-1].type) == ("scheduled", None, "start_refused")
    assert "needs 2 entrants, and it has 1" in club.events[-1].text
    club.act(entries.accept, player("P2"), "e2")
    assert club.start().tournament.status == "running"


def test_a_manual_match_waits_for_its_time_and_more_matches_reopen_the_tournament():
    club = Club("manual", 2).start()
    club.act(organiser.schedule, BOSS, [MatchRequest(["e1", "e2"], starts_at=club.now.date + timedelta(minutes=5))])
    assert (club.games, club.due) == ({}, club.now.date + timedelta(minutes=5))
    club.wait(300)
    assert club.play_out().tournament.status == "finished"
    club.act(organiser.schedule, BOSS, [MatchRequest(["e2", "e1"])])
    assert (club.tournament.status, club.rounds()) == ("running", [[("P1", "P2")], [("P2", "P1")]])


def test_a_tournament_can_be_read_after_its_game_is_removed(monkeypatch):
    waiting, played = Club("swiss", 1), Club("swiss", 4).start().play_out()
    monkeypatch.delitem(INSTALLED, "criteria")
    assert show_tournament(waiting.tournament).outlook.startswith("It cannot start")
    assert (show_tournament(played.tournament).status, len(played.standings())) == ("finished", 4)
