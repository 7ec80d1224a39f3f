from playwright.sync_api import expect

from tests.api.scenes import Scenes
from tests.clubs.served import Club


def open_operators_page(server, visitor):
    visitor.open("operator")
    visitor.page.get_by_label("The operator's token").fill(server.operator().token)
    visitor.click("Open")


def test_the_operator_approves_a_player_and_a_club_for_hosting(server, visitor, ada):
    club, page = Club(ada, private=True), visitor.page
    open_operators_page(server, visitor)
    page.get_by_label("Player to approve").fill(ada.name)
    visitor.click("Approve player")
    expect(page.get_by_text(f"{ada.name} may now upload bots.")).to_be_visible()
    page.get_by_label("Club to approve").fill(f"{server.url}/#/clubs/{club.id}")
    visitor.click("Approve club")
    expect(page.get_by_text("The members of Algorithms may now upload bots.")).to_be_visible()
    assert ada.ok("GET", club.path)["hosting"]
    page.get_by_label("Club to approve").fill(club.id)
    visitor.click("Withdraw club's approval")
    expect(page.get_by_text("Algorithms is no longer approved.")).to_be_visible()


def test_the_operator_discards_work_that_kept_failing(server, visitor):
    subject = Scenes(server).failure()["id"].partition(":")[2]
    open_operators_page(server, visitor)
    row = visitor.page.get_by_role("row").filter(has_text=subject)
    expect(row).to_contain_text("ValueError: made up")
    row.get_by_role("button", name="Discard").click()
    visitor.click("Yes, discard")
    expect(row).to_have_count(0)
