from playwright.sync_api import expect

from tests.servers import Server
from tests.tournaments.served import Cup
from tests.web.visitor import MARKUP


def test_a_private_club_is_created_joined_by_its_link_and_entered_in_a_tournament(visit):
    teacher, student = visit().sign_up(), visit().sign_up()
    page = teacher.page
    teacher.open("clubs")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("Private").check()
    teacher.click("Create the club")
    teacher.click("Make a join link")
    student.page.goto(page.get_by_label("Join link").input_value())
    student.page.get_by_role("button", name="Join as").click()
    student.forgive("404")
    expect(student.page.get_by_role("table", name="Members").get_by_role("rowheader")).to_have_count(2)
    student.click("Your team")
    student.page.get_by_label("Team's name").fill("Owls")
    student.click("Form the team")
    expect(student.page.get_by_role("heading", name="Owls")).to_be_visible()

    page.reload()
    page.get_by_role("button", name="Edit").last.click()
    page.get_by_label("E-mail").fill("student@example.org")
    teacher.click("Save")
    expect(page.get_by_role("table", name="Members")).to_contain_text("student@example.org")
    teacher.click("Contests")
    teacher.click("New tournament")
    expect(page.get_by_label("Held by")).not_to_have_value("")
    page.get_by_label("Name", exact=True).fill("Week 1")
    teacher.click("Create the tournament")
    teacher.click("Enter all members")
    expect(page.get_by_text("1 entered")).to_be_visible()
    expect(page.get_by_role("table", name="Entrants").get_by_role("rowheader")).to_have_text([student.api.name])
    student.click("Contests")
    expect(student.page.get_by_role("link", name="Week 1")).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_the_lobby_shows_an_invitation_to_a_tournament(visitor, ada):
    name = visitor.sign_up().api.ok("GET", "/v1/players/me")["name"]
    Cup(ada, name="Spring Cup", private=True).do("entrants", {"player": name})
    visitor.open("")
    visitor.page.reload()
    visitor.page.get_by_role("region", name="You are invited").get_by_role("link", name="Spring Cup").click()
    expect(visitor.page.get_by_role("heading", name="Spring Cup")).to_be_visible()


def test_a_private_server_asks_for_signing_in(visit, tmp_path):
    with Server(tmp_path, private=1) as server:
        visitor = visit(server)
        visitor.page.goto(server.url)
        expect(visitor.page.get_by_role("heading", name="This server is private")).to_be_visible()
        visitor.sign_up().page.reload()
        expect(visitor.page.get_by_role("heading", name="Come in from the cold.")).to_be_visible()
        visitor.page.goto("about:blank")
        visitor.forgive("401")
