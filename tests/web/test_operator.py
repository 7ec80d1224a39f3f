from playwright.sync_api import expect

from tests.api.scenes import Scenes


def test_the_operator_discards_work_that_kept_failing(server, visitor):
    subject = Scenes(server).failure()["id"].partition(":")[2]
    visitor.open("operator")
    visitor.page.get_by_label("The operator's token").fill(server.operator().token)
    visitor.click("Open")
    row = visitor.page.get_by_role("row").filter(has_text=subject)
    expect(row).to_contain_text("ValueError: made up")
    row.get_by_role("button", name="Discard").click()
    visitor.click("Yes, discard")
    expect(row).to_have_count(0)
