import re

from playwright.sync_api import expect

from service.domain.games import HOUSE_BOTS, RULESETS
from tests.ladders.served import await_rest, quick_ladder, running
from tests.web.visitor import MARKUP


def test_standings_are_live_and_a_loss_is_one_click_from_its_replay(visitor, ada, bob):
    id, page = quick_ladder(ada, MARKUP, precision=150), visitor.page
    visitor.open(f"ladders/{id}")
    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    standings = page.get_by_role("table", name="Standings")
    house_bots = len(HOUSE_BOTS["criteria"])
    expect(standings.get_by_role("rowheader")).to_have_count(house_bots)
    with running(ada, id), running(bob, id):
        games = await_rest(ada, id)["games"]
    expect(standings.get_by_role("img", name=re.compile(r"From \d+ to \d+"))).to_have_count(house_bots + 2)
    assert games > 20
    visitor.click("Head to head")
    expect(page.get_by_role("table", name="Head to head").get_by_title(re.compile("won")).first).to_be_visible()
    visitor.click("Standings")
    standings.get_by_role("link", name=ada.name).click()
    expect(page.get_by_text(re.compile(rf"Version 1 is \d\w\w of {house_bots + 2}\."))).to_be_visible()
    expect(page.get_by_role("table", name="By seat").get_by_role("rowheader")).to_have_text(["0", "1"])
    expect(page.get_by_role("table", name="By rival")).to_contain_text("Greedy")
    page.get_by_role("region", name="Losses").get_by_role("link").first.click()
    expect(page).to_have_url(re.compile("/replay$"))


def test_one_is_organised_entered_and_ended(visitor):
    page = visitor.sign_up().page
    visitor.alter_first_ruleset(contest_table={"seats": 2, "options": {"tiebreaker": True}})
    visitor.open("ladders")
    expect(page.get_by_role("region", name="Public").get_by_role("link")).to_have_count(len(RULESETS))
    visitor.click("Organise one")
    page.get_by_label("Name", exact=True).fill("Winter Ladder")
    page.get_by_label("CPU seconds a turn").fill("0.25")
    expect(page.get_by_text("where skill shows best")).to_contain_text("2 seats · Tiebreaker: yes")
    page.get_by_label(re.compile("^Private")).check()
    visitor.click("Create the ladder")
    expect(page.locator(".portrait")).to_contain_text(re.compile(r"0.25\ss of CPU time.*Tiebreaker: yes"))
    expect(page.get_by_text("No games yet.")).to_be_visible()
    with page.expect_download() as saved:
        visitor.click("Download as CSV")
    assert "greedy" in saved.value.path().read_text()
    page.get_by_label("Or a bot that you have uploaded").fill("me")
    visitor.click("Enter it")
    expect(page.get_by_text("is not placed yet")).to_be_visible()
    page.get_by_role("link", name="Winter Ladder").click()
    visitor.click("End the ladder")
    visitor.click("Yes, end the ladder")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ended")
