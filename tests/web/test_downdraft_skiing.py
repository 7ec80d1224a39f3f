import re
from math import cos, radians, sin

import pytest
from playwright.sync_api import expect

from gamenight import engine
from tools.browser import PHONE

REACH = 520
"""The length of the aiming arrow at full strength, in mm."""


def rolls_by(table, seat):
    return [event for event in table.events("downdraft-skiing.ball_rolled") if event["seat"] == seat]


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit_on_the_clock("downdraft-skiing", ["me", "greedy", "greedy", "greedy"], options={"shake": 0})
    meant = []

    def ski_as_greedy_would(table):
        view = table.game()["view"]
        move, ball = engine.to_json(engine.house_move("greedy", view)), view["ball"]
        if "duration" in move:
            table.stage.get_by_label("Let it run").fill(str(round(move["duration"], -1)))
        if move["type"] == "blow":
            length, heading = REACH * (0.1 + 0.9 * (move["strength"] - 100) / 2300), radians(move["angle"] / 10)
            tip = ball["x"] + length * cos(heading), ball["y"] + length * sin(heading)
            table.drag((ball["x"], ball["y"]), tip)
            meant.append(move)
        table.click(move["type"].title())

    game = table.play_to_end(ski_as_greedy_would)
    intents = [roll["intent"] for roll in rolls_by(table, 0) if roll["intent"]]
    for field in "angle", "strength":
        assert [intent[field] for intent in intents] == pytest.approx([move[field] for move in meant], abs=40)
    runs = [*game["view"]["earlier_runs"], game["view"]["run"]]
    times = [f"{run['time'] / 1000:.3f} s" for team in (0, 1) for run in runs if run["team"] == team]
    expect(table.stage.locator(".times td")).to_contain_text(times)
    expect(table.page.locator(".goal")).to_contain_text("Lowest score wins")
    expect(table.decided()).to_contain_text(re.compile("Lowest wins|lower total time"))


def test_both_fouls_are_played_by_keyboard_and_paid_for(visitor):
    table = visitor.sit_on_the_clock("downdraft-skiing", ["me", "greedy"], options={"shake": 0})
    turn = table.wait_for_turn()
    table.stage.get_by_role("button", name="Cross costs 2 penalties").press("Enter")
    expect(table.stage.locator(".warning")).to_contain_text("costs 2 penalties")
    table.check_screens()
    aim = table.stage.get_by_role("application")
    for key in "ArrowLeft", "Shift+ArrowDown", "Enter":
        aim.press(key)
    turn = table.wait_for_turn(turn)
    table.stage.get_by_role("button", name="Touch costs 1 penalty").press("Enter")
    table.wait_for_turn(turn)
    cross, touch = rolls_by(table, 0)
    assert (cross["action"], cross["intent"], touch["action"]) == ("cross", {"angle": -10, "strength": 770}, "touch")
    expect(table.stage.locator(".stopwatch dd").last).to_have_text("3")
    expect(table.story()).to_contain_text("An illegal touch, which costs 1 penalty.")


def test_a_finger_aims_on_a_phone_where_the_table_stands_upright(visit):
    table = visit(**PHONE).sit("downdraft-skiing", ["me", "greedy"], options={"shake": 0})
    turn, ball = table.wait_for_turn(), table.game()["view"]["ball"]
    start, end = table.pixel(ball["x"], ball["y"]), table.pixel(ball["x"] + 300, ball["y"] + 300)
    assert end[0] < start[0] and end[1] > start[1]
    screen = table.page.context.new_cdp_session(table.page)
    for type, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": [{"x": x, "y": y} for x, y in points]})
    expect(table.stage.get_by_label("Strength")).not_to_have_value("1000")
    table.click("Blow")
    table.wait_for_turn(turn)
    assert table.my_moves()[0]["angle"] == pytest.approx(450, abs=15)
