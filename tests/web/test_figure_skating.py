import re

import pytest
from playwright.sync_api import expect


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit_on_the_clock("figure-skating", ["me", "random", "random"], options={"teams": True, "shake": 0})

    def take_turn(table):
        view = table.game()["view"]
        block, first = view["blocks"][3], not view["performances"]
        if view["phase"] in ("set_aside", "reveal"):
            table.stage.locator("button.card").first.click()
        elif view["phase"] == "toss" and len(view["performances"]) == 1:
            table.drag((200, 200), (240, 160))
            table.click("Toss")
        elif view["phase"] == "toss":
            table.click("Keep the die")
        elif first and block["spot"] is None:
            table.click("The 0.3 block")
            table.click("row 4, column 2")
        elif first and len(block["dice"]) < 2:
            table.click("green" if block["dice"] else "blue")
            sums = "adds 0.6.*Two colours multiply: blue 3 \N{MULTIPLICATION SIGN} green 3 = 9 tenths"
            expect(table.stage.locator(".prompt")).to_have_text(re.compile(sums if block["dice"] else "adds 0.3"))
            table.click("Stack")
        else:
            table.click("End routine")
            expect(table.stage.locator(".warning")).to_contain_text(f"End with a merit of {view['worth'] / 10:.1f}")
            table.click("End routine")

    game = table.play_to_end(take_turn)
    _, _, stood, lower, upper, *later = table.my_moves()
    assert stood == {"type": "stand_block", "block": 3, "spot": 13}
    assert (lower["colour"], upper["colour"]) == ("blue", "green")
    assert [(move["x"], move["y"]) for move in later if move["type"] == "toss"] == [pytest.approx((240, 160), abs=2)]
    scores = [f"{score / 10:.1f}".replace("-", "\N{MINUS SIGN}") for score in game["result"]["scores"]]
    expect(table.page.locator(".seat-score")).to_have_text(scores)
    expect(table.stage.get_by_text("backs")).to_have_count(3)
    backed = game["view"]["teams"][game["result"]["winners"][0]]
    total = next(nation["total"] for nation in game["view"]["nations"] if nation["nationality"] == backed)
    expect(table.decided()).to_contain_text(f"backed {backed.title()}, with {total / 10:.1f}.")
    visitor.click("Score sheet")
    expect(table.page.get_by_role("group", name="Score sheet")).to_contain_text(f"{visitor.api.name} performs")


def test_a_die_is_aimed_and_stacked_by_keyboard(visitor):
    table = visitor.sit("figure-skating", ["me", "random", "random"], options={"shake": 0})
    turn = None
    for name in "Other", "row 1, column 1":
        turn = table.wait_for_turn(turn)
        table.stage.get_by_role("button", name=name).press("Enter")
    turn = table.wait_for_turn(turn)
    # A double click asks the question and does not answer it, and Enter then takes the safe answer.
    end = table.stage.get_by_role("button", name="End routine")
    end.dblclick()
    expect(table.stage.get_by_role("button", name="Go back")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(end).to_be_focused()

    table.stage.get_by_role("slider", name="Care").press("End")
    aim = table.stage.get_by_role("application")
    for key in "ArrowRight", "Shift+ArrowUp":
        aim.press(key)
    expect(table.stage.locator(".prompt")).to_have_text(re.compile("chance to stay: 100%"))
    aim.press("Enter")
    table.wait_for_turn(turn)
    assert table.my_moves()[-1] == {"type": "stack", "block": 2, "colour": "red", "care": 8000, "x": 5, "y": -50}
    expect(aim).to_be_focused()
