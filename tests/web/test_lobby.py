import re

from playwright.sync_api import expect

from service.domain.games import RULESETS
from tests.servers import eventually
from tests.web.visitor import Table


def test_a_stranger_is_playing_after_one_click(visitor):
    visitor.open()
    boxes = visitor.page.locator(".game-box")
    expect(boxes.get_by_role("heading")).to_have_text([rules.title for rules in RULESETS.values()])
    visitor.page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth > 0)")

    visitor.click("Play now")
    assert Table(visitor).wait_for_turn() == "1 0"
    expect(visitor.page).to_have_title("(1) Your turn · Criteria · Gamenight")

    visitor.click("Rules")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Devil Points are by Russ Williams")
    expect(visitor.page.get_by_role("dialog").get_by_role("cell", name="maturity")).to_be_visible()
    visitor.click("Close")
    visitor.click("Play")
    expect(visitor.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")


def test_the_level_picks_the_bots_and_a_game_that_lacks_it_offers_the_next_below(visitor):
    page = visitor.page
    visitor.alter_first_ruleset(house_bots=["random", "gambler", "search"])
    visitor.open()
    expect(page.get_by_role("radio", name="Casual")).to_be_checked()
    page.get_by_role("radio", name="Expert").check()
    expect(page.get_by_role("article", name="Criteria")).to_contain_text("no Expert level, so you play at Strong")
    visitor.click("Play now")
    assert [seat["house"] for seat in Table(visitor).game()["seats"]] == [None, "search"]
    visitor.click("Play")
    expect(page.get_by_role("radio", name="Expert")).to_be_checked()

    # Only a beginner's rivals play at random: their partner does not.
    page.get_by_role("radio", name="Beginner").check()
    page.get_by_role("article", name="Downdraft Skiing").get_by_role("button", name="Play now").click()
    assert [seat["house"] for seat in Table(visitor).game()["seats"]] == [None, "greedy", "random", "random"]


def test_a_short_screen_opens_with_the_turn_and_the_controls_in_sight(visit):
    table = visit(viewport={"width": 1366, "height": 657}).sit("downdraft-skiing", ["me", "greedy"])
    expect(table.stage.get_by_role("button", name="Blow")).to_be_in_viewport(ratio=1)
    expect(table.page.get_by_text("Your turn")).to_be_in_viewport(ratio=1)


def test_the_form_sets_seats_clock_and_options_and_shows_a_refusal(visitor):
    page = visitor.sign_up().page
    visitor.open("new/criteria")
    page.get_by_label("Seat 2").select_option("random")
    visitor.click("Add a seat")
    page.get_by_label("Seconds a move").fill("600")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label(re.compile("^Tiebreaker")).check()
    page.get_by_label(re.compile("^Blanks")).select_option(label="Me too")
    page.get_by_label(re.compile("^Rated")).check()
    visitor.click("Lay the table")
    expect(page.get_by_role("alert")).to_contain_text("A rated game needs the default options")
    visitor.forgive("422")

    page.get_by_label(re.compile("^Rated")).uncheck()
    visitor.click("Lay the table")
    game = Table(visitor).game()
    assert [seat["house"] for seat in game["seats"]] == [None, "random", "greedy"]
    assert (game["options"]["tiebreaker"], game["options"]["blanks"]) == (True, "me_too")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"[7-9]:[0-5]\d"))


def test_open_tables_and_invitations_are_listed_and_can_be_taken(visitor, bob):
    page = visitor.sign_up().page
    bob.create(bob, {"open": True})
    invitation = bob.create(bob, visitor.api, private=True)
    visitor.open()
    page.get_by_role("region", name="Open tables").get_by_role("link", name=bob.name).click()
    visitor.click("Take this seat")
    expect(page.locator(".turn-bar [role=status]")).to_have_text(f"Waiting for {bob.name}")

    visitor.click("Play")
    page.get_by_role("region", name="Your games").get_by_role("link", name="Invited").click()
    visitor.click("Accept")
    expect(page.get_by_role("group", name="Your hand").locator(".card")).to_have_count(6)
    assert bob.read(invitation)["status"] == "active"


def test_an_address_that_leads_nowhere_says_so(visitor):
    visitor.open("no/such/page")
    expect(visitor.page.get_by_role("alert")).to_have_text("There is no page at this address.")
    visitor.open("games/nothing")
    expect(visitor.page.get_by_role("alert")).to_contain_text("no game")
    visitor.forgive("404")


def test_lists_of_seats_are_menus_that_count_from_one(visitor):
    page = visitor.sign_up().page
    visitor.open("new/tobogganists")
    expect(page.locator(".chair .avatar").first).to_have_text("1")
    while page.locator(".chair").count() > 2:
        visitor.click("Remove a seat")
    page.get_by_text("Options", exact=True).click()
    visitor.click("Add to Teams")
    page.get_by_label("Teams 1 1", exact=True).select_option(label="Seat 2")
    visitor.click("Lay the table")
    assert Table(visitor).game()["options"]["teams"] == [[1], [0]]
    expect(page.locator(".game-terms")).to_contain_text("TeamsSeat 2; seat 1")


def test_every_game_that_waits_is_listed_however_old(visitor, bob):
    visitor.sign_up()
    waiting = [
        bob.start(visitor.api, bob),
        bob.create(bob, visitor.api, clock={"move_seconds": 45}, options={"copies": 2}),
    ]
    for _ in range(7):
        bob.start(bob, visitor.api)
    visitor.open()
    links = visitor.page.get_by_role("region", name="Your games").get_by_role("link")
    for place, game in enumerate(waiting):
        expect(links.nth(place)).to_have_attribute("href", f"#/games/{game['id']}")
    expect(links.last).to_have_text("And 1 more, in which others are to move")

    links.nth(1).click()
    expect(visitor.page.locator(".game-terms")).to_contain_text(re.compile("45 s a move.*Three timeouts.*Copies2"))


def test_two_who_want_to_play_anyone_meet_and_see_each_other_present(visit):
    first, second = visit().sign_up(), visit().sign_up()
    for visitor in (first, second):
        visitor.open()
        visitor.page.get_by_label("Game to play with anyone").select_option(label="Downdraft Skiing")
    second.page.get_by_label("Show that I am here").uncheck()
    eventually(lambda: not second.api.ok("GET", "/v1/presence/me")["listed"])
    expect(second.page.get_by_role("region", name="Here now").get_by_role("link").first).to_be_visible()

    first.click("Play anyone")
    expect(second.page.get_by_role("region", name="Open tables")).to_contain_text(first.api.name)
    second.click("Play anyone")
    assert Table(second).id == Table(first).id


def test_a_host_without_a_seat_calls_a_game_off(visitor, ada, bob):
    table = visitor.sit("criteria", [ada, bob])
    visitor.click("Call it off")
    visitor.click("Yes, call it off")
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("called off")
