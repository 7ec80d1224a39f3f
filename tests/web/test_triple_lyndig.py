import pytest
from playwright.sync_api import expect

from gamenight.games.triple_lyndig.rink import BULLSEYES


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit("triple-lyndig", ["me", "greedy", "greedy", "greedy"], options={"programs": [4], "shake": 0})
    my_cards = table.stage.get_by_role("group", name="Your cards").get_by_role("button")

    def take_turn(table):
        view = table.game()["view"]
        if view["phase"] == "start":
            table.click("Start in zone 4")
        elif view["phase"] == "commit":
            for place in range(5):
                my_cards.nth(place).click()
            table.click("Commit")
        elif view["phase"] == "heckle":
            expect(table.stage.locator(".hand .card:not(.back)")).to_have_count(0)
            table.click("Banana")
            table.drag((-15, 300), (60, 300))
            table.click("Throw")
        elif view["phase"] == "flick" and view["pucks"][0]["flicks"]:
            table.click("Stand")
        elif view["phase"] == "flick":
            puck = view["pucks"][0]
            table.drag((puck["x"], puck["y"]), BULLSEYES[1 if puck["zone"] != 1 else 0])
            table.click("Flick")
        elif view["phase"] == "perform" and len(view["legal_moves"]) > 1:
            my_cards.first.click()
        elif view["phase"] == "perform":
            table.click("End the turn")
        else:
            my_cards.first.click()
            table.click("Discard 1 card")

    game = table.play_to_end(take_turn)
    moves = [played["move"] for played in visitor.api.read(game, "/replay")["moves"] if played["seat"] == 0]
    assert {move["type"] for move in moves} >= {"start", "commit", "throw_obstacle", "flick", "perform", "discard"}
    throw = next(move for move in moves if move["type"] == "throw_obstacle")
    assert (throw["obstacle"], throw["edge"]) == ("banana", "left")
    assert abs(throw["along"] - 300) <= 3 and abs(throw["speed"] ** 2 / 2000 - 60) <= 3


def test_a_turn_is_started_committed_and_flicked_by_keyboard(visitor):
    table = visitor.sit("triple-lyndig", ["me"], options={"singles": True, "shake": 0})
    turn = table.wait_for_turn()
    table.stage.get_by_role("button", name="Start in zone 0").press("Enter")
    turn = table.wait_for_turn(turn)
    for card in table.stage.locator("button.card").all()[:5]:
        card.press("Space")
    table.stage.get_by_role("button", name="Commit").press("Enter")
    turn = table.wait_for_turn(turn)
    expect(table.stage.get_by_role("application")).to_be_focused()
    for key in "Shift+ArrowDown", "Enter":
        table.page.keyboard.press(key)
    table.wait_for_turn(turn)
    puck, (x, y) = table.game()["view"]["pucks"][0], BULLSEYES[1]
    assert (puck["x"], puck["y"]) == pytest.approx((x, y + 50), abs=5)
