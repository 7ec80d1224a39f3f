"""What an organiser does in the browser, and how results are shown."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.tournaments.served import Cup
from tests.web.test_criteria import SHORT
from tools.browser import PHONE


def opened(visitor, format="round_robin", **terms):
    cup = Cup(visitor.sign_up().api, format, **{"options": SHORT} | terms)
    visitor.open(f"tournaments/{cup.id}")
    return cup


def test_a_missed_start_waits_and_the_terms_can_be_edited(visitor):
    page = visitor.page
    cup = opened(visitor, "swiss", starts_at=(datetime.now(UTC) - timedelta(minutes=1)).isoformat())
    expect(page.get_by_role("heading", level=1)).to_contain_text("Waiting for the organiser")
    expect(page.get_by_text(re.compile("could not start at .* waits for the organiser"))).to_be_visible()
    visitor.click("Edit")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Spring Cup")
    dialog.get_by_label("Starts at").fill(f"{datetime.now(UTC).year + 1}-03-01T19:00")
    dialog.get_by_label("Rounds").fill("900")
    visitor.click("Save")
    expect(dialog.get_by_role("alert")).to_have_text("“Rounds” must be from 1 to 500.")
    dialog.get_by_label("Rounds").fill("3")
    visitor.click("Save")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Spring Cup Starts"))
    assert cup.read()["rounds"] == 3
    visitor.click("Add")
    expect(page.get_by_role("alert")).to_have_text("“Name” must be filled in, with at most 200 characters.")
    visitor.forgive("422")


def test_start_asks_before_it_drops_anybody_and_they_can_be_brought_back(visitor, bob):
    page, cup = visitor.page, opened(visitor, "swiss", players=[bob], bots=1)
    cup.do("entrants", {"name": f"Late {cup.id}"})
    row = page.get_by_role("table", name="Entrants").get_by_role("row", name="Late")
    expect(row).to_contain_text("Invited")
    visitor.click("Start")
    expect(page.get_by_role("dialog")).to_contain_text(f"Late {cup.id} has not accepted, and will be dropped.")
    assert cup.read()["status"] == "scheduled"
    visitor.click("Yes, start")
    expect(page.get_by_role("table", name="Standings")).to_be_visible()
    visitor.click("Entrants")
    expect(row).to_contain_text("Dropped")
    visitor.click("Bring back")
    expect(row).to_contain_text("Invited")


def test_one_paired_by_hand_stays_open_and_its_results_can_be_corrected(visitor):
    page = visitor.sign_up().page
    visitor.open("new-tournament")
    page.get_by_label("Name", exact=True).fill("Duel")
    page.get_by_label("By hand").check()
    visitor.click("Create the tournament")
    page.locator(".tournament").wait_for()
    path = f"/v1/tournaments/{page.url.rpartition('/')[2]}"
    for name in "Frosty", "Sleet":
        visitor.api.ok("POST", f"{path}/entrants", {"name": name, "house": "random"})
    visitor.click("Start")
    visitor.click("Matches")
    page.get_by_label("Entrant 1").select_option(label="Frosty")
    page.get_by_label("Entrant 2").select_option(label="Sleet")
    visitor.click("Schedule")
    visitor.click("Finish")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    expect(page.get_by_role("button", name="Schedule")).to_be_visible()

    visitor.click("Correct")
    page.get_by_role("dialog").get_by_label("Frosty").select_option(label="2nd")
    page.get_by_role("dialog").get_by_label("Sleet").select_option(label="1st")
    visitor.click("Save")
    expect(page.locator(".match p")).to_have_text([re.compile(r"Frosty\s*2nd · 0"), re.compile(r"Sleet\s*1st · 1")])
    expect(page.get_by_role("region", name="Result")).to_contain_text("Sleet takes the cup.")


def test_a_league_shows_places_byes_and_my_own_row_on_a_phone(visit):
    visitor = visit(**PHONE).sign_up()
    cup = Cup(visitor.api, "league", ruleset="figure-skating", players=[visitor.api], entrants_per_table=3, rounds=2)
    for name in "Bartholomew Featherstonehaugh", "Sleet", "Hail":
        cup.do("entrants", {"name": name, "house": "random"})
    cup.start().do("pause")
    visitor.open(f"tournaments/{cup.id}")
    table = visitor.page.get_by_role("table", name="Standings")
    expect(table.get_by_role("columnheader")).to_contain_text(["Devil Points", "1st", "2nd", "3rd", "Byes"])
    expect(table.locator(".own")).to_contain_text(f"{visitor.api.name} You")
    lines = table.get_by_text("Bartholomew").evaluate("name => name.getClientRects().length")
    assert lines <= 2
    assert visitor.sticking_out() == []

    cup = Cup(visitor.api, "league", bots=4, entrants_per_table=4).start().finished()
    visitor.api.ok("PUT", f"{cup.path}/matches/m1/result", {"ranks": [4, 2, 1, 3]})
    visitor.open(f"tournaments/{cup.id}")
    visitor.click("Matches")
    expect(visitor.page.locator(".match p span")).to_have_text(
        ["1st · +3", "2nd · +1", "3rd · \u22121", "4th · \u22123"]
    )


def test_the_losers_bracket_has_lines_and_fits(visit):
    visitor = visit(viewport={"width": 1280, "height": 800})
    opened(visitor, "double_knockout", bots=13, extra_games=0).start().finished()
    visitor.page.get_by_role("region", name="Result").wait_for()
    visitor.click("Bracket")
    losers = visitor.page.get_by_role("group", name="Bracket").nth(1)
    expect(losers.locator("section")).to_have_class(["level", "halves", "level", "halves", "level", ""])
    assert losers.evaluate("bracket => bracket.scrollWidth <= bracket.clientWidth")
    line = "tie => getComputedStyle(tie, '::after').borderTopWidth"
    assert losers.locator(".level .tie:not(.vacant)").first.evaluate(line) == "2px"


def test_a_finished_one_stays_in_my_lists_until_i_delete_it(visitor):
    page = visitor.page
    cup = opened(visitor, "knockout", bots=4, third_place=True, name="Old Cup").start().finished()
    page.get_by_role("region", name="Result").wait_for()
    visitor.click("Bracket")
    expect(page.get_by_role("heading", name="Third place")).to_be_visible()
    for route, region in [("tournaments", "Yours"), (f"players/{visitor.api.name}", "Tournaments")]:
        visitor.open(route)
        link = page.get_by_role("region", name=region).get_by_role("link", name="Old Cup")
        expect(link).to_contain_text("Finished")
    link.click()
    visitor.click("Delete it")
    visitor.click("Yes, delete it")
    expect(page.get_by_role("heading", name="Tournaments", exact=True, level=1)).to_be_visible()
    assert visitor.api.get(cup.path).status_code == 404


def test_the_form_offers_third_place_and_warns_of_uneven_seats(visitor):
    page = visitor.sign_up().page
    visitor.open("new-tournament")
    page.get_by_label("Name", exact=True).fill("Slide")
    page.get_by_role("combobox", name="Game").select_option("tobogganists")
    expect(page.get_by_label("Strike out early leavers")).to_be_visible()
    page.get_by_role("radio", name=re.compile("^Knockout")).check()
    page.get_by_label("Match for third place").check()
    page.get_by_text("Tables, rounds and the clock").click()
    page.get_by_label("CPU seconds a turn").fill("0.5")
    visitor.click("Create the tournament")
    expect(page.get_by_text("With 2 games in a match they would.")).to_be_visible()
    path = f"/v1/tournaments/{page.url.rpartition('/')[2]}"
    made = visitor.api.ok("GET", path)
    assert (made["third_place"], made["cpu_seconds"]) == (True, 0.5)
    visitor.click("Delete it")
    visitor.click("Yes, delete it")
    expect(page.get_by_role("heading", name="Tournaments", exact=True, level=1)).to_be_visible()
