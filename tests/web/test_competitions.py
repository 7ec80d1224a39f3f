import re

from playwright.sync_api import expect

from tests.competitions.served import Served
from tests.hosting.helpers import hosted_bot
from tests.web.visitor import MARKUP


def test_the_form_builds_a_competition_that_runs(visitor):
    page = visitor.sign_up().page
    visitor.alter_first_ruleset(contest_table={"seats": 2, "options": {"tiebreaker": True}})
    visitor.open("new-competition")
    visitor.click("Check it")
    expect(page.get_by_role("alert")).to_contain_text("Name: ")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("Groups", exact=True).first.fill("2")
    final = page.get_by_role("group", name="Stage 2")
    for part in "Rounds and the clock", "Options of Criteria":
        final.get_by_text(part).click()
    final.get_by_label("Seconds a move").fill("2.5")
    expect(final.get_by_label(re.compile("^Tiebreaker"))).to_be_checked()
    final.get_by_label("Blanks", exact=True).select_option(label="Me too")
    visitor.click("Check it")
    expect(page.get_by_label("The plan")).to_contain_text("With 16 entrants: about 59 games")
    visitor.click("Create the competition")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} Scheduled")
    expect(page.get_by_label("Where you stand")).to_contain_text("Start Groups once everybody has entered.")

    path = f"/v1/competitions/{page.url.rpartition('/')[2]}"
    made = visitor.api.ok("GET", path)["definition"]["stages"][1]
    assert (made["options"], made["clock"]["move_seconds"]) == ({"tiebreaker": True, "blanks": "me_too"}, 2.5)
    for number in range(3):
        visitor.api.ok("POST", f"{path}/entrants", {"house": "random", "name": f"Bot {number}"})
    visitor.click("Entrants")
    page.get_by_label("A house bot").select_option(label="Random (beginner bot)")
    page.get_by_label("To be called").fill("Bot 3")
    visitor.click("Enter it")
    page.get_by_role("rowheader", name="Bot 3").wait_for()
    visitor.click("Standings")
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
