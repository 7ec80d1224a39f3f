"""Those who have left a tournament keep nobody out."""

import pytest

from service.domain.access.tournaments import MAX_WITHDRAWALS
from service.domain.errors import Conflict, Forbidden
from service.domain.tournaments import entries, organiser
from service.domain.tournaments.entries import EntryRequest, Register
from service.domain.tournaments.organiser import MatchRequest
from tests.tournaments.kit import BOSS, Club, member, player


def enter_as(club, who, name):
    return club.act(lambda ledger: Register(ledger, player(who)).enter(EntryRequest(name, (member(who),)))[0])


def test_a_player_who_comes_back_under_other_names_takes_one_place_and_not_for_ever():
    club = Club("round_robin", 2)
    for number in range(MAX_WITHDRAWALS):
        assert enter_as(club, "Pest", f"Alias {number}").id == "e3"
        club.act(entries.withdraw, player("Pest"), "e3")
    with pytest.raises(Forbidden, match="withdrawn 20 times"):
        enter_as(club, "Pest", "Once more")
    assert club.join("P4").id == "e4"


def test_a_full_tournament_gives_away_the_places_of_those_who_left():
    club = Club("round_robin", 256)
    club.act(entries.withdraw, BOSS, "e3")
    club.withdraw("P7")
    assert club.join("Ann").id == "e7"
    with pytest.raises(Forbidden, match="organiser withdrew you"):
        club.join("P3")
    assert club.join("Bob").id == "e3"
    with pytest.raises(Conflict, match="256 entrants is the most"):
        club.join("Cy")


def test_an_entrant_with_a_scheduled_match_is_never_replaced():
    club = Club("manual", 2)
    club.act(organiser.schedule, BOSS, [MatchRequest(["P1", "P2"])])
    club.withdraw("P1")
    with pytest.raises(Conflict, match="already plays for P1"):
        enter_as(club, "P1", "Somebody else")
