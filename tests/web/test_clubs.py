from playwright.sync_api import expect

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
    page.screenshot(path="/tmp/clubs_page.png", full_page=True)
    teacher.click("Contests")
    teacher.click("New tournament")
    expect(page.get_by_label("Held by")).not_to_have_value("")
    page.get_by_label("Name", exact=True).fill("Week 1")
    teacher.click("Create the tournament")
    teacher.click("Enter all members")
    expect(page.get_by_text("1 entered")).to_be_visible()
    page.screenshot(path="/tmp/clubs_page2.png", full_page=True)
    student.click("Contests")
    expect(student.page.get_by_role("link", name="Week 1")).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)
