"""The secrecy suite can fail: each kind of leak is planted, and must be caught. And the referee keeps its secrets."""

from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from gamenight.games.criteria.rules import Criteria
from gamenight.games.criteria.schema import CriteriaCardDrawn, CriteriaPlay
from gamenight.games.figure_skating.rules import FigureSkating
from gamenight.games.triple_lyndig.rules import TripleLyndig
from gamenight.games.winter_war.rules import WinterWar
from gamenight.kit import Box, Chance, IllegalMove, Ruleset, seed_from
from gamenight.testing import CheckFailed, Table, check_secrecy
from service.domain.games import HOUSE_BOTS, RULESETS
from service.domain.projection import Viewer, show_events, show_game, show_score
from service.domain.referee import Referee
from tests.games.tables import ALL_TABLES, NOW, deal, finished, hints_for, play_out, table_id

encode = msgspec.json.encode
PAIR = Table(2, {})


def planted(rules, **methods):
    """A box of these rules with some methods replaced."""
    return Box(type("Leaky", (rules,), methods)())


@pytest.mark.parametrize("table", [table for table in ALL_TABLES if table[0].id == "criteria"], ids=table_id)
def test_every_table_of_criteria_fails_without_view_event(table):
    with pytest.raises(CheckFailed, match=r"(?s)An event leaks.*`view_event`.*criteria.card_drawn\].card"):
        check_secrecy(planted(Criteria, view_event=Ruleset.view_event), Table(*table[1:]))


def test_an_event_that_leaks_only_to_a_seated_rival_is_caught():
    def view_event(self, event, viewer):
        return replace(event, card=None) if isinstance(event, CriteriaCardDrawn) and viewer is None else event

    with pytest.raises(CheckFailed, match="An event leaks: it tells seat"):
        check_secrecy(planted(Criteria, view_event=view_event), PAIR)


def test_a_leak_in_a_view_is_caught():
    def view(self, state, seat):
        return replace(Criteria.view(self, state, seat), committee_rounds_won=sum(state.pile[:1]))

    with pytest.raises(CheckFailed, match=r"(?s)A view leaks.*view.committee_rounds_won"):
        check_secrecy(planted(Criteria, view=view), PAIR)


def test_a_leak_in_the_score_is_caught():
    def score(self, state):
        return replace(Criteria.score(self, state), unit=f"rounds before card {state.pile[:1]}")

    with pytest.raises(CheckFailed, match=r"(?s)A view leaks.*score.unit"):
        check_secrecy(planted(Criteria, score=score), PAIR)


def test_a_leak_in_a_refusal_is_caught():
    def check(self, state, seat, move):
        if isinstance(move, CriteriaPlay) and move.card in state.pile:
            raise IllegalMove("That card has yet to be drawn.")
        Criteria.check(self, state, seat, move)

    with pytest.raises(CheckFailed, match=r"(?s)A refusal leaks.*yet to be drawn"):
        check_secrecy(planted(Criteria, check=check), PAIR)


@pytest.mark.parametrize(
    ("rules", "table"),
    [(WinterWar, Table(4, {})), (FigureSkating, Table(4, {"teams": True})), (TripleLyndig, Table(4, {}))],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_leak_in_a_move_is_caught(rules, table):
    with pytest.raises(CheckFailed, match=r"(?s)A move leaks.*`view_move`.*move_played\].move"):
        check_secrecy(planted(rules, view_move=Ruleset.view_move), table)


@pytest.mark.parametrize("rules", [WinterWar, TripleLyndig], ids=lambda rules: rules.id)
def test_the_other_games_fail_without_view_event_too(rules):
    with pytest.raises(CheckFailed, match=r"leaks.*`view_event`"):
        check_secrecy(planted(rules, view_event=Ruleset.view_event), Table(4, {}))


def test_change_secrets_finds_a_leak_that_imagine_copies():
    def view(self, state, seat):
        return replace(WinterWar.view(self, state, seat), alliances=state.alliances)

    box = planted(WinterWar, view=view)
    with pytest.raises(CheckFailed, match=r"(?s)A view leaks.*view.alliances"):
        check_secrecy(box, Table(4, {}), change_secrets=hints_for(box.rules)["change_secrets"])


def test_a_house_bots_move_does_not_depend_on_secrets():
    rules, rng = RULESETS["criteria"], Chance(seed_from("twins"))
    for game, seat, _ in islice(play_out(deal(rules, 2)), 5):
        twin = replace(game, state=rules.imagine(rules.view(game.state, seat), rng))
        assert twin != game
        for name in HOUSE_BOTS[rules.id]:
            seats = tuple(replace(held, house=name) for held in game.seats)
            real, other = Referee(replace(game, seats=seats), NOW), Referee(replace(twin, seats=seats), NOW)
            assert real.play_house_turn() and other.play_house_turn()
            assert real.events[0] == other.events[0]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_seed_is_in_nothing_but_the_replay(rules):
    referee = finished(rules, rules.usual_seats)
    game = referee.game
    for viewer in (Viewer(None), Viewer(0)):
        sent = encode([show_game(game, viewer, NOW), show_score(game), show_events(game, referee.events, viewer)])
        assert game.seed.hex().encode() not in sent
        assert encode(game.seed).strip(b'"') not in sent
