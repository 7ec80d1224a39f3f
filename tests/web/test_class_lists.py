"""Importing a class list in the browser, and opening its claim links."""

from playwright.sync_api import expect

from tests.rosters import files
from tests.rosters.helpers import Class, new_name
from tests.tournaments.by_hand import read_csv
from tests.tournaments.served import Cup
from tools.browser import PHONE


def test_columns_are_chosen_in_a_preview_and_the_links_outlast_a_change_of_tab(visitor):
    page, club = visitor.page, Class(visitor.sign_up().api)
    visitor.open(f"clubs/{club.id}")
    visitor.click("Class list")
    workbook = files.xlsx(line.split(",") for line in files.TWO_NAMES.splitlines())
    page.get_by_label("Choose a file").set_input_files({"name": "class.xlsx", "mimeType": "", "buffer": workbook})
    expect(page.get_by_role("alert")).to_contain_text("Several columns could be the name")
    visitor.forgive("422")
    page.get_by_role("combobox", name="Full name").select_option("name")
    expect(page.get_by_role("table", name="Dry run").locator("tbody :is(th, td)")).to_have_text(
        ["Zoë Müller", "2", "u1000@example.edu", "added"]
    )
    visitor.click("Import")
    link = page.get_by_label("Claim link for Zoë Müller").input_value()
    visitor.click("Copy")
    expect(page.get_by_role("button", name="Copy", exact=True)).to_be_visible()
    visitor.click("Members")
    visitor.click("Class list")
    expect(page.get_by_label("Claim link for Zoë Müller")).to_have_value(link)
    with page.expect_download() as download:
        visitor.click("Download for a mail merge")
    (row,) = read_csv(download.value.path().read_bytes())
    assert (row["name"], row["email"], row["link"]) == ("Zoë Müller", "u1000@example.edu", link)


def test_a_link_names_the_account_that_is_signed_in_and_offers_a_choice(visitor, ada, bob):
    page, club = visitor.sign_up().page, Class(ada, f"name\n{bob.name}\n{new_name()}\n")
    taken, free = (invitation.link for invitation in club.clubs.invitations(club.id).items)
    page.goto(free)
    visitor.click(f"Claim it as {visitor.api.name}")
    expect(page.get_by_role("status")).to_contain_text(f"is yours, as {visitor.api.name}")

    page.goto(taken)
    expect(page.get_by_text(f"{bob.name} is not available, so choose another.")).to_be_visible()
    page.get_by_label("Name of your new account").fill(name := new_name())
    visitor.click("Claim it with a new account")
    expect(page.get_by_label("Your token")).to_be_visible()
    visitor.click("Continue")
    expect(page.get_by_role("table", name="Members")).to_contain_text(name)
    expect(page.get_by_label("Your token")).to_have_count(0)


def test_a_used_late_or_wrong_link_says_why_and_offers_no_joining(visit, ada, bob):
    visitor, cup = visit(**PHONE), Cup(ada, "swiss", bots=1)
    used, late = (cup.do("entrants", {"name": new_name()})["claim_code"] for _ in range(2))
    bob.ok("POST", f"{cup.path}/entrants/e2/acceptance", {"claim_code": used})

    def assert_explains(code, reason):
        visitor.open(f"tournaments/{cup.id}?claim={code}")
        expect(visitor.page.get_by_role("alert")).to_contain_text(reason)
        expect(visitor.page.get_by_role("button", name="Join")).to_have_count(0)

    assert_explains(used, f"has been used: the account {bob.name}")
    assert_explains(late[:-1], "This link is not valid")
    visitor.forgive("403")
    cup.start()
    assert_explains(late, "too late: Cup started without")
