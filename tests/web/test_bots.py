import uuid

from playwright.sync_api import expect

from tests.hosting.helpers import after_the_trial, ended, program
from tests.web.visitor import MARKUP


def drop(visitor, source):
    visitor.page.get_by_label("Bot file").set_input_files({"name": "bot.py", "mimeType": "", "buffer": source.encode()})


def test_an_author_uploads_a_bot_reads_its_fault_beside_the_turn_and_rolls_back(visitor):
    page, name = visitor.sign_up().page, f"bot-{uuid.uuid4().hex[:8]}"
    visitor.open("bots")
    page.get_by_label("The bot's name").fill(name)
    drop(visitor, "def choose(view):\n    return 1 / 0\n")
    expect(page.get_by_role("status")).to_contain_text("ZeroDivisionError")
    drop(visitor, program())
    expect(page.get_by_role("status")).to_contain_text(f"Version 2 of {name} is ready")

    visitor.click(name)
    expect(page.get_by_role("heading", name="Upload a new version")).to_be_visible()
    drop(visitor, after_the_trial(f"print({MARKUP!r}, file=sys.stderr); sys.exit(1)"))
    expect(page.locator(".verdict")).to_contain_text(f"Version 3 of {name} is ready")
    ended(visitor.api, visitor.api.create("random", {"player": name}))
    visitor.click("Make current")
    expect(page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="2", exact=True))).to_contain_text(
        "Current"
    )
    with page.expect_download() as saved:
        visitor.click("Download")
    assert saved.value.suggested_filename == "version-3.zip"

    page.get_by_role("table", name="Recent faults").get_by_role("row").filter(has_text="crash").get_by_role(
        "link"
    ).last.click()
    log = page.get_by_role("region", name="Your bot's log")
    expect(log).to_contain_text("Fault: crash")
    expect(log).to_contain_text(MARKUP)
