import re

from playwright.sync_api import expect

from tests.games.winter_war.positions import on_the_podium
from tests.web.screens import assert_fits_both_screens


def test_it_is_played_by_pointer_to_its_end(visitor):
    table = visitor.sit_on_the_clock("winter-war", ["me", "greedy"])

    def take_turn(table):
        view = table.game()["view"]
        card = view["legal_moves"][0]["type"]
        if card == "interfere" and view["players"][1]["gathers"]:
            table.stage.locator(".pick").last.click()  # the one that is drawn on top
            table.click("Roll the d20")
        elif view["phase"] == "interfere":
            table.click("Leave them")
        else:
            table.stage.locator("button.card").first.click()
            table.check_screens()
            if card == "yellow_snowball":
                table.drag((0, 0), (0, 275))
            table.stage.locator(".button.primary").click()

    game = table.play_to_end(take_turn)
    moves = {move["type"]: move for move in table.my_moves()}
    assert set(moves) == {"snowball", "yellow_snowball", "duck", "gather", "interfere", "decline"}
    assert abs(moves["yellow_snowball"]["short"] - 80) <= 4
    expect(table.stage.locator(".hits")).to_have_text([re.compile(f"^{n} hit") for n in game["result"]["scores"]])
    expect(table.page.locator(".goal")).to_contain_text("Lowest score wins")
    expect(table.decided()).to_contain_text(f"Fewest hits wins: {min(game['result']['scores'])} hit")


def test_a_drag_picks_the_target_and_shows_the_odds_and_an_ally_is_kept(visitor):
    table = visitor.sit_on_the_clock("winter-war", ["me", "greedy", "greedy"])
    turn = table.wait_for_turn()
    table.click("Snowball")
    table.drag((0, 0), (-330, 220))
    expect(table.stage.get_by_label("Target")).to_have_value("2")
    expect(table.stage.locator(".odds")).to_have_text(re.compile(r"6\d% for the \+2, \d% for a window"))
    table.stage.get_by_label("Ally").select_option("1 secret")
    table.click("Throw")
    turn = table.wait_for_turn(turn)
    expect(table.stage.locator(".roster li").first).to_contain_text("secret ally")
    name, defence = visitor.api.name, table.events("winter-war.cards_revealed")[0]["plays"][0]["defence"]
    expect(table.story()).to_contain_text(f"Defences: {defence} for {name},")
    expect(table.story()).to_contain_text(f"{name} sides with Greedy 1, in secret.")
    table.click("Duck")
    table.stage.locator(".button.primary").click()
    table.wait_for_turn(turn)
    assert table.my_moves() == [
        {"type": "snowball", "target": 2, "short": 0, "ally": 1, "secret": True},
        {"type": "duck", "ally": 1, "secret": True},
    ]


def test_a_throw_is_made_by_keyboard_on_a_phone(visit):
    visitor = visit(viewport={"width": 375, "height": 700}, reduced_motion="reduce")
    table = visitor.sit("winter-war", ["me", "greedy"])
    turn = table.wait_for_turn()
    table.stage.locator("button.card").first.press("Enter")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        table.stage.get_by_role("application").press(key)
    table.wait_for_turn(turn)
    assert table.my_moves()[0]["short"] == 110


def test_the_winner_picks_a_buddy(visitor):
    table = visitor.watch(on_the_podium(visitor.sign_up().api)["id"])
    table.wait_for_turn()
    assert_fits_both_screens(table.page)
    game = table.play_to_end(lambda table: table.stage.locator(".controls button").nth(1).click())
    assert game["result"]["winners"] == [1, 2]
    expect(table.decided()).to_contain_text("wins too, as the buddy whom")


def test_the_rings_round_the_aim_grow_with_the_shake(visitor):
    radii = []
    for shake in 50, 100:
        table = visitor.sit("winter-war", ["me", "greedy"], options={"shake": shake})
        table.click("Snowball")
        expect(table.stage.locator(".shake")).to_have_count(2)
        radii += sorted(float(ring.get_attribute("r")) for ring in table.stage.locator(".shake").all())
    assert [radius / radii[0] for radius in radii] == [1, 2, 2, 4]
