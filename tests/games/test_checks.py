"""`check_game` names the cause of the mistakes that an author is likely to make."""

import random
from dataclasses import replace as replace_in_box

import pytest
from msgspec.structs import force_setattr, replace

from gamenight.commands.game_template.gamenight_my_game import BOX
from gamenight.commands.game_template.gamenight_my_game.rules import MyGameRules as Nim
from gamenight.commands.game_template.gamenight_my_game.rules import MyGameState, MyGameTake, MyGameView
from gamenight.kit import Box, Event, Outcome, Ruleset
from gamenight.testing import CheckFailed, check_game
from service.domain.games import INSTALLED
from tests.games.test_secrecy import planted

unseeded = random.Random(0)


class Rolled(Event, frozen=True, tag="my-game.rolled"):
    seat: int
    die: int | None


class Unprefixed(Event, frozen=True, tag="rolled"):
    pass


def apply_and(change):
    return lambda self, state, moves, chance: change(*Nim.apply(self, state, moves, chance))


def view_with(**fields):
    return lambda self, state, seat: replace(Nim.view(self, state, seat), **fields)


def apply_in_place(self, state, moves, chance):
    after, events = Nim.apply(self, state, moves, chance)
    force_setattr(state, "stones", after.stones)
    return after, events


MISTAKES = {
    "`setup` does not repeat.*`Chance`": {
        "setup": lambda self, seats, options, chance: MyGameState(options, seats, unseeded.randint(5, 500), 0)
    },
    "`apply` does not repeat.*state.to_play": {
        "apply": apply_and(lambda state, events: (replace(state, to_play=unseeded.randrange(2)), events))
    },
    "`apply` changed the state": {"apply": apply_in_place},
    "`apply` must return the next state and its events": {"apply": apply_and(lambda state, events: state)},
    r"`.*` raised ZeroDivisionError.*test_checks.py, line \d+.*On turn 1.*2 seats": {
        "apply": apply_and(lambda state, events: 1 / 0)
    },
    "not over after `max_turns`": {"max_turns": lambda *_: 2},
    "`default_move`.*is refused": {"default_move": lambda *_: MyGameTake(3)},
    "`legal_moves` only when it is in `to_move`": {
        "view": lambda self, state, seat: replace(Nim.view(self, state, seat), legal_moves=self.legal_moves(state, 0))
    },
    "its view has no `legal_moves`": {"view": view_with(legal_moves=[])},
    "`imagine` loses something.*view.stones": {
        "imagine": lambda self, view, rng: replace(Nim.imagine(self, view, rng), stones=view.stones + 1)
    },
    "does not come back from the store": {"apply": apply_and(lambda state, _: (replace(state, winner="ada"), []))},
    "must all be in `event_type`": {"apply": apply_and(lambda state, _: (state, [Rolled(0, 1)]))},
    "Unprefixed needs a tag": {"event_type": Unprefixed},
    "`outcome` must rank every seat": {"outcome": lambda self, state: Outcome((0, 1), self.score(state).totals, ())},
    r"super\(\).check_setup": {"check_setup": lambda *_: None},
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_in_the_rules_is_named(message):
    with pytest.raises(CheckFailed, match=f"(?s){message}"):
        check_game(planted(Nim, **MISTAKES[message]))


def test_a_game_that_is_not_installed_is_checked_and_leaves_no_trace():
    report = check_game(BOX)
    assert [tuple(table) for table in report.tables] == [
        (2, {}),
        (3, {}),
        (4, {}),
        (2, {"stones": 5}),
        (2, {"stones": 40}),
    ]
    assert "hides nothing" in str(report)
    assert BOX.rules.id not in INSTALLED


def test_a_bot_that_breaks_the_rules_is_named():
    with pytest.raises(CheckFailed, match=r"(?s)is refused.*the bot `rash`"):
        check_game(Box(Nim(), {"rash": lambda view, rng: MyGameTake(4)}))


def test_a_table_that_imports_more_than_the_kit_is_named(tmp_path):
    (tmp_path / "table.js").write_text('import {\n  get,\n} from "../../api.js";')
    with pytest.raises(CheckFailed, match=r'table.js imports "../../api.js"'):
        check_game(replace_in_box(BOX, web=tmp_path))


@pytest.mark.parametrize("hint", [{"change_secrets": lambda state, *_: state}, {"is_face_down": lambda move: False}])
def test_a_hint_that_tests_nothing_fails(hint):
    with pytest.raises(CheckFailed, match=f"`{next(iter(hint))}`.*tests nothing"):
        check_game(BOX, **hint)


class TallyState(MyGameState, frozen=True):
    last_count: int = 0


class NimByHalves(Nim):
    """Taking 2 or 3 removes two stones. The state keeps the number asked for, and the view does not."""

    state_type = TallyState

    def setup(self, seats, options, chance):
        return TallyState(options, seats, options.stones, 0)

    def apply(self, state, moves, chance):
        count = moves[state.to_play].count
        after = super().apply(state, {state.to_play: MyGameTake(min(count, 2))}, chance)[0]
        return TallyState(after.options, after.seats, after.stones, after.to_play, after.winner, count), []

    def imagine(self, view, rng):
        return TallyState(view.options, view.seats, view.stones, view.to_play, view.winner, rng.roll(3))


def test_a_face_up_move_is_no_leak_though_the_view_does_not_keep_all_of_it():
    assert check_game(Box(NimByHalves())).secrets == {"last_count"}


class DiceState(MyGameState, frozen=True):
    die: int = 1


class NimWithADie(Nim):
    """After each move, seat 0 rolls a die that nobody sees."""

    state_type, view_type, event_type = DiceState, MyGameView, Rolled

    def setup(self, seats, options, chance):
        return DiceState(options, seats, options.stones, 0)

    def apply(self, state, moves, chance):
        after, die = super().apply(state, moves, chance)[0], chance.roll(6)
        return DiceState(after.options, after.seats, after.stones, after.to_play, after.winner, die), [Rolled(0, die)]

    def view_event(self, event, viewer):
        return replace(event, die=None)

    def imagine(self, view, rng):
        return DiceState(view.options, view.seats, view.stones, view.to_play, view.winner, rng.roll(6))


def test_a_secret_that_apply_draws_may_not_leak_in_its_event():
    assert check_game(Box(NimWithADie())).secrets == {"die"}
    with pytest.raises(CheckFailed, match=r"(?s)An event leaks.*rolled\].die"):
        check_game(planted(NimWithADie, view_event=Ruleset.view_event))
