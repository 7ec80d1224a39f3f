"""Which plug-ins load, and what a game with nothing but rules gets."""

import io
import subprocess
import sys
from importlib.metadata import EntryPoint, entry_points

import pytest
from msgspec import Struct
from rich.console import Console

from gamenight import engine, pettingzoo
from gamenight.games.criteria.rules import Criteria
from gamenight.kit import Box, Event, IllegalMove, MovePlayed, MoveRange, Options, View
from gamenight.terminal.screen import Screen
from service.domain.errors import Conflict
from service.domain.game import Now, Seat
from service.domain.games import BOXES, registered
from service.domain.plugins import GROUP, check_box, load_plugins
from service.domain.referee import Referee
from service.store.codec import decode_game, encode
from tests.plugins import pebbles
from tests.plugins.pebbles import CriteriaPass, Pebbles

OURS = ["criteria", "winter-war", "figure-skating", "downdraft-skiing", "tobogganists", "triple-lyndig"]


def variant(**attributes):
    return type("Variant", (Pebbles,), attributes)()


class Message(Event, frozen=True, tag="message"):
    pass


class LooseView(View, frozen=True, tag="pebbles"):
    pass


class Secretive(Struct, frozen=True):
    heap: int = 10
    to_play: int = 0
    card: int = 0


BROKEN = {
    "must name a `gamenight.kit.Box`": Pebbles(),
    "write `Box(Pebbles())`": Box(Pebbles),
    "must be a small letter": Box(variant(id="Pebbles: the game")),
    'declared with `tag="stones"`': Box(variant(id="stones")),
    "min_seats <= usual_seats": Box(variant(min_seats=3)),
    "`contest_options` must make a table": Box(variant(contest_options={"colour": "red"})),
    "unique `tag`": Box(variant(event_type=Message)),
    "ZeroDivisionError": Box(variant(setup=lambda *_: 1 / 0)),
    "`legal_moves` too": Box(
        variant(view_type=LooseView, view=lambda *_: LooseView(seat=0, legal_moves=[CriteriaPass(1)]))
    ),
    "Write `imagine`": Box(variant(state_type=Secretive, setup=lambda *_: Secretive())),
    "a lower `version`": Box(Pebbles(), earlier=[pebbles.SECOND_ALONE]),
    "already has the id 'criteria'": Box(Criteria()),
}


@pytest.fixture
def offered():
    with registered(pebbles.BOX):
        yield


def load_beside_ours(value):
    stranger = EntryPoint("a-stranger", value, GROUP)
    return load_plugins([stranger, *(e for e in entry_points(group=GROUP) if e.name in OURS)])


def test_a_strangers_game_is_listed_after_ours_which_keep_their_order():
    assert list(load_beside_ours("tests.plugins.pebbles:BOX")) == [*OURS, "pebbles"]


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_game_is_left_out_with_a_line_that_names_it(cause, monkeypatch, caplog):
    monkeypatch.setattr(pebbles, "BOX", BROKEN[cause])
    loaded = load_beside_ours("tests.plugins.pebbles:BOX")
    assert {id: plugin.box for id, plugin in loaded.items()} == {id: BOXES[id] for id in OURS}
    (line,) = caplog.messages
    assert "a-stranger" in line and cause in line


@pytest.mark.parametrize("source", ["import no_such_library", "def (", "raise SystemExit(1)", "OTHER = 1"])
def test_so_is_one_that_cannot_be_imported(source, tmp_path, monkeypatch, caplog):
    (tmp_path / f"{tmp_path.name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert list(load_beside_ours(f"{tmp_path.name}:BOX")) == OURS
    assert "a-stranger" in caplog.text


@pytest.mark.parametrize("id", OURS)
def test_our_games_pass_the_check_that_strangers_get_and_hold_no_symlink(id):
    check_box(BOXES[id])
    assert not [path for path in BOXES[id].rules_text.parent.rglob("*") if path.is_symlink()]


def test_the_registry_loads_no_terminal_library():
    script = "import sys, service.domain.games; sys.exit('rich' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_rules_alone_give_a_title_a_text_refusals_and_an_outcome(offered):
    assert (BOXES["pebbles"].rules.title, BOXES["pebbles"].read_rules()) == (
        "Pebbles",
        "Take one or two pebbles.\n\nWhoever takes the last one wins.",
    )
    game = engine.start("pebbles")
    with pytest.raises(IllegalMove, match="legal_moves"):
        game.after({"type": "pass", "pebbles": 3})
    while not game.over:
        game = game.after({"type": "pass", "pebbles": 2})
    assert (game.outcome.ranks, game.outcome.winners, game.sides) == ((1, 2), (0,), ((0,), (1,)))


def test_the_default_check_takes_any_value_in_range():
    rules = variant(move_ranges=lambda *_: [MoveRange(0, "pebbles", 1, 1), MoveRange(1, "pebbles", 2, 5)])
    rules.check(pebbles.State(10, 0), 0, CriteriaPass(5))
    with pytest.raises(IllegalMove, match="from 2 to 5, not 6"):
        rules.check(pebbles.State(10, 0), 0, CriteriaPass(6))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_generic_search_beats_random(offered, seat):
    wins = 0
    for deal in range(10):
        game = engine.start("pebbles")
        while not game.over:
            mover = game.to_move[0]
            bot = "search" if mover == seat else "random"
            game = game.after(engine.house_move(bot, game.view(mover), f"{deal}/{game.turn}"))
        wins += seat in game.outcome.winners
    assert wins >= 8


def test_the_terminal_shows_the_view_the_moves_and_the_events(offered):
    game, text = engine.start("pebbles").after(CriteriaPass(2)), io.StringIO()
    screen = Screen(game.rules, Console(file=text))
    scene = screen.scene(game.view(1), ["ada", "bob"])
    screen.news(scene, [MovePlayed(0, CriteriaPass(2), "seat"), *game.events])
    screen.table(scene, "Turn 2")
    screen.menu(scene)
    shown = " ".join(text.getvalue().split())
    for part in ("ada: pass (pebbles 2)", "Play (left 8)", "1 bob (you)", "Heap 8", "2 pass (pebbles 2)"):
        assert part in shown


def test_pettingzoo_says_what_the_game_lacks(offered):
    with pytest.raises(ValueError, match="Pebbles has no encoding"):
        pettingzoo.env("pebbles")


def test_a_stored_game_is_not_read_by_a_later_version_and_is_written_back_unchanged():
    with registered(pebbles.BOX):
        record = encode(Referee.open("g", pebbles.BOX.rules, [Seat(), Seat()], Options(), bytes(32), Now()).game)
    with registered(pebbles.SECOND_ALONE):
        game = decode_game(record)
        with pytest.raises(Conflict, match="version 1 of the rules of pebbles"):
            Referee(game, Now()).play(0, 1, CriteriaPass(3))
    assert encode(game) == record
