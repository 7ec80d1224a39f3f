"""What every game's terminal renderer must do. `-s` prints what they draw."""

import io

import pytest
from rich.console import Console

from gamenight.kit.chance import Chance, seed_from
from gamenight.terminal.screen import NARROWEST, Screen
from service.domain.games import HOUSE_BOTS, RULESETS
from service.domain.projection import Viewer, show_events, show_game
from tests.games.tables import ALL_TABLES, NOW, deal, play_out, table_id

AWKWARD_NAMES = ["[/bold]Zoë", "\x1b[2J:smile:", *(f"player{seat}" for seat in range(2, 16))]


def draw(rules, game, events, seat, width):
    screen = Screen(rules, Console(file=io.StringIO(), width=width, markup=False, emoji=False, highlight=False))
    seen = show_events(game, events, Viewer(seat))
    scene = screen.scene(show_game(game, Viewer(seat), NOW).view, AWKWARD_NAMES[: len(game.seats)], seen)
    screen.news(scene, seen)
    screen.table(scene, f"Turn {game.turn}")
    screen.menu(scene)
    return screen.console.file.getvalue(), scene


@pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
def test_every_table_is_drawn_for_a_player_and_a_spectator(table):
    rules, referee = table[0], deal(*table)
    moments = [(game, seat, len(referee.events)) for game, seat, _ in play_out(referee)]
    for game, seat, logged in [moments[0], Chance(seed_from(0)).choice(moments), (referee.game, None, None)]:
        text, _ = draw(rules, game, referee.events[:logged][-8:], seat, NARROWEST)
        assert "\x1b" not in text
        assert len(text.split()) > 10


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_whole_game_is_told_and_no_two_moves_of_a_menu_read_alike(rules):
    referee, screen, told = deal(rules, rules.usual_seats), Screen(rules), 0
    names, seen = AWKWARD_NAMES[: rules.usual_seats], 0
    for game, seat, _ in play_out(referee, HOUSE_BOTS[rules.id]["greedy"]):
        fresh, seen = referee.events[seen:], len(referee.events)
        scene = screen.scene(rules.view(game.state, seat), names, show_events(game, fresh, Viewer(seat)))
        labels = [screen.renderer.move(move, scene) for move in scene.view.legal_moves]
        assert len(set(labels)) == len(labels)
        own = [event for event in scene.events if isinstance(event, rules.event_type)]
        told += sum(screen.renderer.event(event, scene) is not None for event in own)
        if game.turn % 7 == 0:
            print(draw(rules, game, fresh, seat, 80)[0])
    assert told > 5
    assert "[/bold]Zoë" in draw(rules, referee.game, referee.events, None, 100)[0]
