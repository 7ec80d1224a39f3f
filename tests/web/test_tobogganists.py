import re

import pytest
from playwright.sync_api import expect

from tests.web.screens import PHONE_SCREEN, SETTLED
from tools.browser import PHONE

READY_MS = 250
"""How long the toboggan waits at the summit."""


def test_it_is_played_by_pointer_to_its_end(visitor):
    """Two clean runs earn a billboard in a far corner. Then the toboggan is thrown off the side, to end it sooner."""
    table = visitor.sit_on_the_clock("tobogganists", ["me", "random"], options={"shake": 0})
    meant = []

    def take_turn(table):
        view = table.game()["view"]
        move = view["legal_moves"][0]
        if move["type"] == "push":
            if not meant:
                table.drag((300, 50), (200, 50))
                table.drag((200, 250), (300, 350))
            elif any(earlier["type"] == "place_billboard" for earlier in meant):
                table.drag((300, 50), (30, 50))
                table.drag((100, 200), (-60, 150))
            table.click("Push")
        elif move["type"] == "place_cigarette":
            corner = [hole["y"] - hole["x"] for hole in view["holes"]]
            move = max(view["legal_moves"][:-1], key=lambda move: corner[move["hole"]])
            table.click(f"Hole {move['hole']},")
            table.click("Stand it")
        else:
            table.click(f"Cigarette {move['second']},")
            table.click(f"Cigarette {move['first']},")
            table.click("Hang it")
        meant.append(move)

    game = table.play_to_end(take_turn)
    first, *others = table.my_moves()
    assert (first["x"], first["direction"]) == (pytest.approx(200, abs=4), pytest.approx(716, abs=15))
    assert [move for move in others if move["type"] != "push"] == [move for move in meant if move["type"] != "push"]
    assert {"place_cigarette", "place_billboard"} <= {move["type"] for move in others}
    expect(table.stage.locator(".total")).to_have_text([str(score) for score in game["result"]["scores"]])
    expect(table.stage.locator(".cigarette")).to_have_count(len(game["view"]["cigarettes"]))
    expect(table.decided()).to_contain_text(f"Most points wins: {max(game['result']['scores'])}")


def test_a_push_and_a_cigarette_need_only_the_keyboard(visitor):
    table = visitor.sit("tobogganists", ["me", "greedy"], options={"shake": 0})
    turn = table.wait_for_turn()
    table.stage.get_by_role("application").focus()
    for key in ("ArrowLeft", "ArrowDown"):
        table.page.keyboard.press(key)
    expect(table.stage.get_by_role("slider", name="Aim")).to_have_attribute("aria-valuetext", "1.0° left")
    table.page.keyboard.press("Enter")
    turn = table.wait_for_turn(turn)
    expect(table.stage.get_by_role("button", name=re.compile("^Hole 0,"))).to_be_focused()
    table.page.keyboard.press("Tab")
    expect(table.stage.get_by_role("button", name="No cigarette")).to_be_focused()
    for key in ("Shift+Tab", "ArrowDown"):
        table.page.keyboard.press(key)
    hole = int(re.search(r"\d+", table.stage.locator(":focus").get_attribute("aria-label"))[0])
    holes = table.game()["view"]["holes"]
    assert holes[hole]["y"] > holes[0]["y"]

    # Picking a hole again takes it back, and plays nothing.
    for picked in 1, 0, 1:
        table.page.keyboard.press("Enter")
        expect(table.stage.get_by_role("button", pressed=True)).to_have_count(picked)
    for key in ("Tab", "Enter"):
        table.page.keyboard.press(key)
    table.wait_for_turn(turn)
    push, placed = table.my_moves()
    assert (push["direction"], placed) == (910, {"type": "place_cigarette", "hole": hole})
    assert push["speed"] > 700


def test_the_slope_and_its_holes_suit_a_finger(visit):
    table = visit(**{**PHONE, "viewport": PHONE_SCREEN}).sit("tobogganists", ["me", "greedy"], options={"shake": 0})
    turn = table.wait_for_turn()
    table.visitor.click("No more hints")
    table.click("Push")
    table.wait_for_turn(turn)
    table.page.evaluate(SETTLED)
    assert table.pixel(600, 0)[0] - table.pixel(0, 0)[0] >= 220
    assert table.stage.get_by_role("button", name="Hole 0,").bounding_box()["width"] >= 24


def test_a_run_is_animated_along_the_path_of_its_event(visitor, bob):
    page = visitor.sign_up().page
    table = visitor.watch(visitor.api.start(visitor.api, bob, ruleset="tobogganists")["id"])
    table.wait_for_turn()
    page.get_by_label("Pace").select_option(label="Normal pace")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    table.click("Push")
    expect(table.stage).to_have_attribute("data-playing", "tobogganists.pushed")
    path = table.events("tobogganists.pushed")[0]["path"]
    middle = min(path, key=lambda frame: abs(frame["t"] - path[-1]["t"] / 2))
    page.clock.run_for(READY_MS + middle["t"])
    x, y, _ = map(float, re.findall(r"-?[\d.]+", table.stage.locator(".toboggan").get_attribute("transform")))
    assert (x, y) == pytest.approx((middle["x"], middle["y"]), abs=30)
    assert path[0]["y"] + 100 < y < path[-1]["y"] - 100
