"""Every page follows the player's feed."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.servers import eventually
from tests.tournaments.served import Cup, resign
from tests.web.visitor import Table
from tools.browser import remember

# A browser without a screen shows no notifications, and always has the focus.
RECORD_NOTIFICATIONS = """
    window.notified = [];
    document.hasFocus = () => false;
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title, { body }) { notified.push(body); }
    };
"""


@contextmanager
def frozen(page):
    """No script or timer runs, between the events that a browser sends as it freezes a page and as it wakes it.

    Chromium's own freezing is only for hidden pages, and Playwright keeps every page visible. So this pauses the page.
    """
    devtools = page.context.new_cdp_session(page)
    devtools.send("Debugger.enable")
    page.evaluate("document.dispatchEvent(new Event('freeze'))")
    pauses = []
    devtools.on("Debugger.paused", lambda pause: pauses.append(pause))
    devtools.send("Runtime.evaluate", {"expression": "setTimeout(() => { debugger; })"})
    eventually(lambda: devtools.send("Runtime.getIsolateId") and pauses)  # Playwright takes in events during a call
    yield
    devtools.send("Debugger.resume")
    page.evaluate("document.dispatchEvent(new Event('resume'))")


def test_the_count_follows_invitations_and_turns_and_a_notification_can_be_asked_for(visitor, bob):
    page = visitor.sign_up().page
    page.add_init_script(RECORD_NOTIFICATIONS)
    with page.expect_request("**/v1/feed?*wait=*"):
        visitor.open("replay")
    visitor.click("News")
    page.get_by_label("Notify me").check()

    game = bob.create(visitor.api, bob)
    expect(page).to_have_title("(1) Replays · Gamenight")
    expect(page.get_by_role("list", name="Latest notices")).to_contain_text("You are invited to a game. Criteria")
    assert page.evaluate("notified") == ["You are invited to a game."]

    page.get_by_role("dialog").get_by_role("link", name="Invited").first.click()
    visitor.click("Accept")
    table = Table(visitor)
    assert (table.id, table.wait_for_turn()) == (game["id"], "1 0")
    expect(page.get_by_role("button", name="News: 1 waiting for you")).to_be_visible()
    table.click("Pass")
    expect(page).to_have_title("Criteria · Gamenight", timeout=15_000)  # sooner than the long-poll ends


def test_a_page_that_is_frozen_between_rounds_wakes_to_the_next_game(visitor, ada):
    page = visitor.sign_up().page
    cup = Cup(ada, "swiss", players=[visitor.api], bots=3, rounds=2, clock={"move_seconds": 600}).start()

    def next_game(*played):
        games = visitor.api.ok("GET", "/v1/games", player="me", tournament=cup.id, status="active")["items"]
        return next((game["id"] for game in games if game["id"] not in played), None)

    first = eventually(next_game)
    with page.expect_request("**/v1/feed?*wait=*"):
        visitor.watch(first)
    with frozen(page):
        resign(visitor.api, first)
        second = eventually(lambda: next_game(first))

    expect(page.get_by_role("region", name="Result")).to_contain_text("Decided by a resignation.")
    page.get_by_role("link", name="Your tournament game has begun.").click()
    page.locator(f".game[data-id='{second}']").wait_for()
    expect(page.locator(".call")).to_be_empty()


def test_seven_tabs_share_one_long_poll_and_all_keep_count(visitor, bob):
    context = visitor.sign_up().page.context
    tabs = [visitor.page, *(context.new_page() for _ in range(6))]
    for tab in tabs:
        remember(tab, visitor.url, f"token {visitor.url}/", visitor.api.token)
        with tab.expect_response("**/v1/feed*"):
            tab.goto(f"{visitor.url}/#/nowhere")
    bob.create(bob, visitor.api)
    for tab in tabs:
        expect(tab).to_have_title("(1) Gamenight")
    leaders = [tab.evaluate("import('./lib/feed.js').then((feed) => feed.isLeader())") for tab in tabs]
    assert leaders == [False] * 6 + [True]
