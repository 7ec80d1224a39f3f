import pytest
from playwright.sync_api import expect

from gamenight.games.triple_lyndig.rink import BULLSEYES


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit_on_the_clock(
        "triple-lyndig", ["me", "greedy", "greedy", "greedy"], options={"programs": [4], "shake": 0}
    )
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
            if table.stage.get_by_role("button", name="Go back").count():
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
    expect(table.decided()).to_contain_text(f"{max(game['result']['scores'])} from cards, and a bonus of 0")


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


def commit_or_flick(table, turn, target):
    """Commit the first five cards of the seat that is to move, or flick its puck. Returns the next turn."""
    if target:
        table.drag((450, 300), target)
        table.click("Flick")
    else:
        for card in table.stage.locator("button.card").all()[:5]:
            card.click()
        table.click("Commit")
    return table.wait_for_turn(turn)


@pytest.mark.parametrize("slip", ["double click", "second Enter"])
def test_a_slip_on_stand_throws_no_card_away(visitor, slip):
    table = visitor.sit("triple-lyndig", ["me"], options={"singles": True, "shake": 0})
    turn = table.wait_for_turn()
    expect(table.stage.locator(".key")).to_contain_text("averageexcellentperfect")
    table.click("Start in zone 0")
    turn = table.wait_for_turn(turn)
    for target in None, BULLSEYES[1]:
        turn = commit_or_flick(table, turn, target)
    expect(table.stage.locator(".bonus")).to_have_text("Bonus: 20 more for a flag in zones 0, 2, 3, 4 and 5.")

    stand, end = (table.stage.get_by_role("button", name=name) for name in ("Stand", "End the turn"))
    if slip == "double click":
        stand.click()
        turn = table.wait_for_turn(turn)
        end.dispatch_event("click", {"detail": 2})
    else:
        stand.press("Enter")
        turn = table.wait_for_turn(turn)
        expect(table.stage.locator("button.card").first).to_be_focused()
    expect(table.stage.locator(".warning")).to_be_empty()

    playable = table.stage.locator("button.card").count()
    end.press("Enter")
    expect(table.stage.locator(".warning")).to_have_text(f"Throw away {playable} cards that you could play?")
    table.page.keyboard.press("Enter")
    expect(end).to_be_focused()
    assert table.my_moves()[-1] == {"type": "stand"}


def test_pucks_in_different_zones_are_warned_of_before_the_turn_is_lost(visitor):
    table = visitor.sit_on_the_clock("triple-lyndig", ["me", "me"], options={"shake": 0})
    warning, turn = table.stage.locator(".warning"), table.wait_for_turn()
    table.click("Start in zone 0")
    turn = table.wait_for_turn(turn)
    for target in None, None, BULLSEYES[1]:
        turn = commit_or_flick(table, turn, target)
    expect(warning).to_be_empty()
    table.drag((450, 300), BULLSEYES[3])
    expect(warning).to_contain_text("is in zone 1. Cards need both pucks in one zone.")
    turn = commit_or_flick(table, turn, BULLSEYES[3])
    expect(warning).to_have_text("No cards can be played: the pucks are in different zones.")
    table.click("Stand")
    turn = table.wait_for_turn(turn)
    table.click("Stand")
    expect(warning).to_contain_text("Stand, and score nothing this turn?")
    table.click("Stand")
    expect(table.story()).to_contain_text("No cards: the pucks are in different zones.")
