import re

import pytest
from playwright.sync_api import expect


def my_moves(table):
    events = table.visitor.api.read({"id": table.id}, "/events")["items"]
    return [event["move"] for event in events if event["type"] == "move_played" and event["seat"] == 0]


def test_it_is_played_by_pointer_to_its_end(visitor):
    """Two clean runs earn a billboard in a far corner. Then the toboggan is thrown off the side, to end it sooner."""
    table = visitor.sit("tobogganists", ["me", "random"], options={"shake": 0})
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
    first, *others = my_moves(table)
    assert (first["x"], first["direction"]) == (pytest.approx(200, abs=4), pytest.approx(716, abs=15))
    assert [move for move in others if move["type"] != "push"] == [move for move in meant if move["type"] != "push"]
    assert {"place_cigarette", "place_billboard"} <= {move["type"] for move in others}
    expect(table.stage.locator(".total")).to_have_text([str(score) for score in game["result"]["scores"]])
    expect(table.stage.locator(".cigarette")).to_have_count(len(game["view"]["cigarettes"]))


def test_a_push_and_a_cigarette_need_only_the_keyboard(visitor):
    table = visitor.sit("tobogganists", ["me", "greedy"], options={"shake": 0})
    turn = table.wait_for_turn()
    table.stage.get_by_role("application").focus()
    for key in ("ArrowLeft", "Enter"):
        table.page.keyboard.press(key)
    turn = table.wait_for_turn(turn)
    expect(table.stage.get_by_role("button", name=re.compile("^Hole 0,"))).to_be_focused()
    for key in ("Tab", "Enter", "Enter"):
        table.page.keyboard.press(key)
    table.wait_for_turn(turn)
    assert my_moves(table) == [
        {"type": "push", "x": 300, "direction": 890, "speed": 700},
        {"type": "place_cigarette", "hole": 1},
    ]
