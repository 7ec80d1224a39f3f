import re

from playwright.sync_api import expect

from service.domain.games import RULESETS
from tests.web.visitor import Table


def test_a_stranger_is_playing_after_one_click(visitor):
    visitor.open()
    boxes = visitor.page.locator(".game-box")
    expect(boxes.get_by_role("heading")).to_have_text([rules.title for rules in RULESETS.values()])
    visitor.page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth > 0)")

    visitor.click("Play now")
    assert Table(visitor).wait_for_turn() == "1 0"
    expect(visitor.page).to_have_title("Your turn · Criteria · Gamenight")

    visitor.click("Rules")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Devil Points are by Russ Williams")
    expect(visitor.page.get_by_role("dialog").get_by_role("cell", name="maturity")).to_be_visible()
    visitor.click("Close")
    visitor.click("Play")
    expect(visitor.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")


def test_a_short_screen_opens_with_the_turn_and_the_controls_in_sight(visit):
    table = visit(viewport={"width": 1366, "height": 657}).sit("downdraft-skiing", ["me", "greedy"])
    expect(table.stage.get_by_role("button", name="Blow")).to_be_in_viewport(ratio=1)
    expect(table.page.get_by_text("Your turn")).to_be_in_viewport(ratio=1)


def test_the_form_sets_seats_clock_and_options_and_shows_a_refusal(visitor):
    page = visitor.sign_up().page
    visitor.open("new/criteria")
    page.get_by_label("Seat 1").select_option("random")
    visitor.click("Add a seat")
    page.get_by_label("Seconds a move").fill("600")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label(re.compile("^Tiebreaker")).check()
    page.get_by_label(re.compile("^Blanks")).select_option(label="Me too")
    page.get_by_label(re.compile("^Deck")).fill('{"axes": []}')
    visitor.click("Lay the table")
    expect(page.get_by_role("alert")).to_contain_text("options.deck.axes")
    visitor.forgive("422")

    page.get_by_label(re.compile("^Deck")).clear()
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
