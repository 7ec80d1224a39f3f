"""Worlds that fit the passes so far."""

from itertools import islice

import pytest

from gamenight import engine
from gamenight.games.criteria.bots import RULES, greedy
from gamenight.games.criteria.inference import Beliefs
from gamenight.kit import MovePlayed
from service.domain.projection import Viewer, show_events
from tests.games.tables import deal, play_out


def positions(seats, bot=greedy, seed=0, options=None):
    """The true state, and the view and the events of the seat that is to move."""
    referee = deal(RULES, seats, options, seed)
    for game, seat, _ in play_out(referee, bot):
        yield game.state, RULES.view(game.state, seat), show_events(game, referee.events, Viewer(seat))


def could_play(state, seat):
    return bool(state.terms.pack.legal_plays(state.hands[seat], state.table))


@pytest.mark.parametrize("kept", [slice(None), slice(-1, None)], ids=["all events", "the latest"])
def test_a_seat_that_has_just_passed_holds_no_playable_card(kept):
    blind = []
    for state, view, events in positions(3):
        if state.table and isinstance(last := events[-1], MovePlayed):
            for world in islice(engine.worlds(view, 0, events=events[kept]), 5):
                assert world.view(view.seat) == view
                assert not could_play(world.state, last.seat)
            blind += [could_play(world.state, last.seat) for world in islice(engine.worlds(view, 0), 5)]
    assert sum(blind) > len(blind) / 5


@pytest.mark.parametrize(("seats", "options"), [(2, {}), (4, {"blanks": "trump", "finish_last_round": True})])
def test_the_true_hands_fit_a_reading_that_believes_every_pass(seats, options):
    for state, view, events in islice(positions(seats, options=options), 0, None, 3):
        for seat, readings in Beliefs(view, events, doubt=1e-6).readings.items():
            assert any(
                not reading.bluffs
                and all(cards >> card & 1 for cards, card in zip(reading.cards, state.hands[seat], strict=True))
                for reading in readings
            )


def test_a_pass_still_rules_out_cards_in_later_rounds():
    shares = []
    for state, view, events in positions(2):
        if not state.table and state.discarded:
            beliefs = Beliefs(view, events, doubt=1e-6)
            oldest = next(iter(beliefs.readings[1 - view.seat])).cards[0]
            shares.append(sum(oldest >> card & 1 for card in beliefs.unseen) / len(beliefs.unseen))
    assert sum(shares) / len(shares) < 0.85


def test_worlds_are_still_dealt_to_seats_that_pass_by_choice():
    def fickle(view, rng):
        return rng.choice(view.legal_moves)

    for _, view, events in islice(positions(3, fickle, options={"tiebreaker": True}), 0, None, 5):
        assert engine.imagine(view, 0, events=events).view(view.seat) == view


def test_events_may_be_json_and_must_lead_to_the_view():
    *_, (_, early, _), _, _, _, (_, view, events) = islice(positions(2), 20)
    assert engine.imagine(view, 0, events=engine.to_json(events)) == engine.imagine(view, 0, events=events)
    with pytest.raises(engine.Invalid, match="do not lead to this view"):
        engine.imagine(early, events=events)
