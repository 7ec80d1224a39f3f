import re

from playwright.sync_api import expect

from tests.servers import eventually
from tests.web.test_criteria import SHORT, play_a_card_or_pass
from tests.web.visitor import Table
from tools.browser import PHONE


def test_two_browsers_meet_by_a_link_play_to_the_end_and_have_a_rematch(visit):
    host, friend = visit().sign_up(), visit(**PHONE)
    mine = host.sit("criteria", ["me", {"invite": True}], options=SHORT, private=True)
    friend.page.goto(host.page.get_by_label("Invitation link").input_value())
    friend.click("Take my seat")
    tables = [mine, Table(friend)]

    while (game := mine.game())["status"] != "finished":
        for seat in game["to_move"]:
            tables[seat].page.locator(f".game[data-turn='{game['turn']}'][data-ready=true]").wait_for()
            play_a_card_or_pass(tables[seat])
        host.api.read(game, after=game["version"], wait=30)
    assert friend.sticking_out() == []

    friend.page.get_by_label("Message").fill("Well played")
    friend.click("Send")
    expect(host.page.get_by_role("log", name="Table talk")).to_contain_text("Well played")

    host.click("Rematch")
    expect(host.page.get_by_role("heading", name="Waiting for players")).to_be_visible()
    friend.click("Accept the rematch")
    expect(friend.page).to_have_url(host.page.url)
    friend.page.locator(".game[data-seat='0'][data-ready=true]").wait_for()


def test_a_spectator_follows_the_game_and_sees_no_hand_and_no_whisper(visitor, ada, bob):
    game = ada.start(ada, bob, "random")
    table = visitor.watch(game["id"])
    ada.ok("POST", f"/v1/games/{game['id']}/messages", {"text": "gang up?", "to": 1})
    ada.play(game, {"type": "pass"})
    expect(table.page.get_by_role("log", name="Play-by-play")).to_contain_text(f"{ada.name} passes.")
    expect(table.page.get_by_role("log", name="Table talk")).to_have_text(f"{ada.name} whispers to {bob.name}")
    expect(table.page.locator(".turn-bar [role=status]")).to_have_text(f"Waiting for {bob.name}")
    expect(table.stage.locator(".hand, button")).to_have_count(0)


def test_one_who_holds_two_seats_plays_each_with_its_own_hand(visitor):
    table, turn = visitor.sit("criteria", ["me", "me"]), None
    for number, seat in [(1, 0), (2, 1), (3, 0)]:
        assert (turn := table.wait_for_turn(turn)) == f"{number} {seat}"
        hand = visitor.api.read(table.game(), seat=seat)["view"]["hand"]
        expect(table.stage.locator(".hand .card-title")).to_have_text([card["name"] for card in hand])
        table.click("Pass" if number < 3 else hand[0]["name"])


def test_it_survives_a_reload_and_a_dropped_connection(visitor, bob):
    page = visitor.sign_up().page
    game = bob.start(bob, visitor.api)
    table = visitor.watch(game["id"])
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    bob.play(game, {"type": "pass"})
    page.context.set_offline(False)
    assert table.wait_for_turn() == "2 1"
    expect(page.get_by_role("alert")).to_have_count(0)

    page.reload()
    assert table.wait_for_turn() == "2 1"
    expect(page.get_by_role("log", name="Play-by-play")).to_contain_text(f"{bob.name} passes.")

    # The move arrives, and its answer does not.
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/moves") as repeat:
        table.click("Pass")
    assert repeat.value.ok
    assert len(bob.read(game, "/moves")["items"]) == 2
    visitor.forgive("net::ERR_")


def test_a_hidden_tab_gives_up_its_connection_and_still_tells_whose_turn_it_is(visitor, bob):
    page = visitor.sign_up().page
    game = bob.start(bob, visitor.api)
    hide = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_request("**/events/stream?*"):
        table = visitor.watch(game["id"])
    with page.expect_event("requestfailed", lambda request: "/events/stream" in request.url):
        page.evaluate(hide, True)
    bob.play(game, {"type": "pass"})
    expect(page).to_have_title("(1) Your turn · Criteria · Gamenight")
    with page.expect_request("**/events/stream?*"):
        page.evaluate(hide, False)
    assert table.wait_for_turn() == "2 1"


def test_a_timeout_is_told_and_resigning_ends_the_game(visitor, bob):
    page = visitor.sign_up().page
    visitor.watch(bob.start(bob, visitor.api, clock={"move_seconds": 0.1, "on_timeout": "forfeit"})["id"])
    expect(page.get_by_role("region", name="Result")).to_contain_text("You win!Decided on time.")

    visitor.sit("criteria", ["me", "greedy"])
    visitor.click("Resign")
    visitor.click("Yes, resign")
    expect(page.get_by_role("region", name="Result")).to_contain_text("Greedy wins.Decided by a resignation.")
    visitor.click("Score sheet")
    expect(page.get_by_role("group", name="Score sheet")).to_contain_text("Rounds won")


def test_the_keyboard_alone_starts_a_game_and_plays_it(visitor):
    page = visitor.sign_up().page

    def tab_to(selector):
        page.locator(selector).first.wait_for()
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab does not reach {selector}")

    visitor.open("new/criteria")
    tab_to("[aria-label='Seat 2']")
    page.keyboard.type("Random")
    tab_to("button.primary")
    page.keyboard.press("Enter")
    table = Table(visitor)
    turn = table.wait_for_turn()
    tab_to("button.card")
    for _ in range(3):
        page.keyboard.press("Enter")
        turn = table.wait_for_turn(turn)
        expect(table.stage.locator("button:focus")).to_be_enabled()


def test_dark_mode_and_reduced_motion_are_honoured(visit):
    visitor = visit(color_scheme="dark", reduced_motion="reduce")
    page, table = visitor.page, visitor.sit("criteria", ["me", "greedy"])
    assert max(map(int, re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor")))) < 60

    page.evaluate("localStorage['gamenight.pace'] = 0.001")
    table.stage.locator("button.card").first.click()
    expect(table.stage).to_have_attribute("data-playing", "criteria.card_played")
    expect(table.stage.locator(".slot")).to_have_attribute("style", re.compile("--left: 0;"))
    assert page.evaluate("document.getAnimations().length") == 0
    visitor.click("Skip")
    expect(page.get_by_role("log", name="Play-by-play")).to_contain_text("proposes")


def test_offline_the_table_says_so_and_the_refusal_goes_on_reconnecting(visitor):
    table = visitor.sit("criteria", ["me", "greedy", "greedy"])
    page = table.page
    table.wait_for_turn()
    expect(page.locator(".seat .avatar")).to_have_text([re.compile("^.$"), "G1", "G2"])
    page.clock.install()
    page.context.set_offline(True)
    table.click("Pass")
    expect(page.locator(".turn-bar").get_by_role("status")).to_have_text("Your turn, offline")
    eventually(lambda: page.clock.run_for(4000) or page.get_by_text("cannot be reached").count())
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".turn-bar").get_by_role("status")).to_have_text("Your turn")
    visitor.forgive("net::ERR_")


def test_the_first_two_timeouts_bring_warnings(visitor, bob):
    game = bob.create(visitor.sign_up().api, bob, clock={"move_seconds": 1.5})
    visitor.watch(game["id"])
    # The page notes each warning itself, since a busy test could look too late.
    visitor.page.evaluate(
        """() => {
            window.warnings = new Set();
            const alerts = () => document.querySelectorAll("[role=alert]");
            const note = () => alerts().forEach((each) => warnings.add(each.textContent));
            new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
        }"""
    )
    visitor.click("Accept")
    visitor.page.wait_for_function("() => warnings.size === 2")
    first, second = visitor.page.evaluate("[...warnings]")
    assert "Three timeouts in a row forfeit" in first
    assert "One more timeout forfeits" in second


def test_talk_keeps_what_is_typed_meanwhile_and_shows_on_a_phone(visit, bob):
    visitor = visit(**PHONE).sign_up()
    game = bob.start(visitor.api, bob)
    page, held = visitor.watch(game["id"]).page, []
    page.locator(".game[data-ready=true]").wait_for()
    bob.ok("POST", f"/v1/games/{game['id']}/messages", {"text": "Good luck"})
    expect(page.locator(".passing")).to_be_in_viewport()
    expect(page.locator(".passing")).to_contain_text("Good luck")
    visitor.click("Read the talk: 1 new")
    expect(page.get_by_role("log", name="Table talk")).to_be_in_viewport()

    page.route("**/messages", lambda route: held.append(route))
    page.get_by_label("Message").fill("Thanks")
    with page.expect_request("**/messages"):
        page.keyboard.press("Enter")
    page.keyboard.type("and you")
    held[0].continue_()
    expect(page.get_by_role("log", name="Table talk")).to_contain_text("Thanks")
    expect(page.get_by_label("Message")).to_have_value("and you")
