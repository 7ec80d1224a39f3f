import re

from playwright.sync_api import expect

from tests.hosting.helpers import hosted_bot
from tests.tournaments.served import Cup
from tests.web.test_criteria import SHORT, play_a_card_or_pass
from tests.web.visitor import MARKUP, Table
from tools.browser import PHONE


def upload(page, text):
    page.get_by_label("Choose a file").set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    )


def test_one_is_created_filled_from_a_roster_and_followed_to_its_end(visitor):
    page = visitor.sign_up().page
    visitor.open("tournaments")
    visitor.click("Organise one")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    visitor.click("Create the tournament")

    upload(page, "name;bot\nZoë;greedy\nDozy;sleepy\n")
    expect(page.get_by_role("table", name="Faults").get_by_role("cell")).to_have_text(["3", re.compile("sleepy")])
    visitor.forgive("422")
    upload(page, f"name;bot\nZoë;greedy\nDozy;random\n{MARKUP};random\n")
    expect(page.get_by_role("table", name="Dry run").get_by_role("rowheader")).to_have_text(["Zoë", "Dozy", MARKUP])
    path = f"/v1/tournaments/{page.url.rpartition('/')[2]}"
    assert visitor.api.ok("GET", f"{path}/entrants")["items"] == []
    visitor.click("Import")
    expect(page.get_by_role("table", name="Entrants").get_by_role("rowheader")).to_have_count(3)

    visitor.click("Start")
    expect(page.get_by_role("region", name="Result")).to_contain_text("the cup.")
    names = [line["name"] for line in visitor.api.ok("GET", f"{path}/standings")["items"]]
    expect(page.get_by_role("table", name="Standings").get_by_role("rowheader")).to_have_text(names)
    expect(page.locator("img[src=x]")).to_have_count(0)

    visitor.click("Cross-table")
    links = page.get_by_role("table", name="Cross-table").get_by_role("link")
    expect(links).to_have_count(6)
    games = {game for match in visitor.api.ok("GET", f"{path}/matches")["items"] for game in match["games"]}
    assert {link.get_attribute("href") for link in links.all()} == {f"#/games/{game}" for game in games}
    links.first.click()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()
    page.locator(".account").click()
    expect(page.get_by_text("None so far.")).to_be_visible()  # an organiser's games are those that they sat in


def test_a_claim_link_seats_a_newcomer_who_plays_in_a_knockout(visit):
    organiser, newcomer = visit().sign_up(), visit(**PHONE)
    terms = {"name": "Cup", "ruleset": "criteria", "format": "knockout", "options": SHORT, "extra_games": 0}
    id = organiser.api.ok("POST", "/v1/tournaments", terms)["id"]
    for name in "Frosty", "Sleet":
        organiser.api.ok("POST", f"/v1/tournaments/{id}/entrants", {"name": name, "house": "greedy"})
    organiser.open(f"tournaments/{id}")
    name = f"new-{organiser.api.name}"
    organiser.page.get_by_role("textbox", name="Name").fill(name)
    organiser.click("Add")
    newcomer.page.goto(organiser.page.get_by_label(f"Claim link for {name}").input_value())
    newcomer.click("Claim it with a new account")
    newcomer.click("Continue")
    expect(newcomer.page.locator(".account")).to_have_text(name)

    expect(organiser.page.get_by_role("region", name="Invitation links")).to_have_count(0)
    organiser.click("Start")
    organiser.click("Bracket")
    bracket = organiser.page.get_by_role("group", name="Bracket")
    expect(bracket.locator(".match")).to_have_text([re.compile("Bye"), re.compile("Live"), "To be decided"])
    newcomer.page.get_by_role("region", name="Your games").get_by_role("link").click()
    Table(newcomer).play_to_end(play_a_card_or_pass)
    expect(bracket.get_by_role("link")).to_have_count(2)

    newcomer.click("Standings")
    newcomer.click("Bracket")
    expect(newcomer.page.locator(".match")).to_have_count(3)
    assert newcomer.sticking_out() == []


def test_an_author_enters_a_hosted_bot_withdraws_it_and_accepts_for_it(visitor, ada):
    bot, cup = hosted_bot(visitor.sign_up().api), Cup(ada, "swiss")
    visitor.open(f"tournaments/{cup.id}")
    row = visitor.page.get_by_role("table", name="Entrants").get_by_role("row", name=bot)
    visitor.click("Enter a bot")
    visitor.page.get_by_label("Version").fill("1")
    visitor.click("Enter it")
    expect(row.get_by_role("cell")).to_have_text([f"{bot} v1", "", "In"])
    visitor.click(f"Withdraw {bot}")
    visitor.click(f"Yes, withdraw {bot}")
    expect(visitor.page.get_by_role("button", name="Enter a bot")).to_be_visible()

    cup.do("entrants", {"player": bot})
    visitor.click(f"Accept for {bot}")
    expect(row.get_by_role("cell").last).to_have_text("In")
