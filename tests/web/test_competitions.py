from playwright.sync_api import expect

from tests.competitions.served import Served
from tests.hosting.helpers import hosted_bot
from tests.web.visitor import MARKUP


def test_the_form_builds_a_competition_that_runs(visitor):
    page = visitor.sign_up().page
    visitor.open("new-competition")
    visitor.click("Check it")
    expect(page.get_by_role("alert")).to_contain_text("Name: ")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("Groups", exact=True).first.fill("2")
    visitor.click("Check it")
    expect(page.get_by_label("The plan")).to_contain_text("With 16 entrants: about 59 games")
    visitor.click("Create the competition")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_label("Where you stand")).to_contain_text("Start Groups once everybody has entered.")

    path = f"/v1/competitions/{page.url.rpartition('/')[2]}"
    for number in range(4):
        visitor.api.ok("POST", f"{path}/entrants", {"house": "random", "name": f"Bot {number}"})
    visitor.click("Start Groups")
    page.get_by_role("dialog").get_by_role("button", name="Start Groups").click()
    expect(page.get_by_label("Where you stand")).to_contain_text("Download the marks.", timeout=60_000)
    expect(page.get_by_role("row").filter(has_text="Bot ")).to_have_count(4)
    with page.expect_download() as download:
        visitor.click("Download the marks")
    assert download.value.suggested_filename == "marks.csv"


def test_an_entrant_sees_the_deadline_in_their_zone_and_chooses_a_version(visit, ada):
    cup = Served(ada, hosted_only=True, submissions_close_at="2030-01-15T18:00:00Z", description=MARKUP)
    visitor = visit(timezone_id="Asia/Tokyo", locale="en-GB").sign_up()
    bot = hosted_bot(visitor.api)
    visitor.open(f"competitions/{cup.id}")
    mine = visitor.page.get_by_label("Where you stand")
    expect(mine).to_contain_text("16 Jan 2030")
    expect(mine).to_contain_text("Submit a bot to enter.")
    mine.get_by_label("Version").fill("1")
    visitor.click("Submit it")
    expect(mine).to_contain_text(f"{bot} plays criteria: version 1, as you chose")
    expect(visitor.page.get_by_label("Rules and timetable")).to_contain_text(MARKUP)
