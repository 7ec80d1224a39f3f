import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from service.api.web import ROOT
from tests.servers import refusal
from tests.web.test_criteria import SHORT, play_a_card_or_pass
from tests.web.visitor import MARKUP, Table


def test_the_files_come_with_a_strict_policy_and_hide_no_error_of_the_api(nobody):
    policy = nobody.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    script = nobody.get("/main.js")
    assert script.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert nobody.get("/main.js", headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
    assert refusal(nobody.post("/v1/nothing"))[0] == 404


def test_markup_in_names_messages_and_cards_stays_text(visitor):
    page = visitor.sign_up(MARKUP).page
    cards = [{**card, "name": MARKUP} for card in SHORT["deck"]["cards"]]
    table = visitor.sit("criteria", ["me", "greedy"], options={"deck": {**SHORT["deck"], "cards": cards}})
    play_a_card_or_pass(table)
    page.get_by_label("Message").fill(MARKUP)
    visitor.click("Send")
    expect(page.get_by_role("log", name="Table talk")).to_have_text(f"{MARKUP} {MARKUP}")
    expect(page.get_by_role("log", name="Play-by-play")).to_contain_text(f"{MARKUP} proposes {MARKUP}")
    expect(page.locator("img[src=x]")).to_have_count(0)

    page.locator(".account").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    visitor.errors[:] = [error for error in visitor.errors if "TrustedHTML" not in error]


def test_it_works_from_another_origin(visitor, server, tmp_path, elsewhere):
    shutil.copytree(ROOT, tmp_path / "copy")
    (tmp_path / "copy/config.js").write_text(f'export const SERVER = "{server.url}/";')
    visitor.page.goto(f"{elsewhere}/copy/")
    visitor.click("Play now")
    play_a_card_or_pass(Table(visitor))
    expect(visitor.page.get_by_role("log", name="Play-by-play")).to_contain_text("proposes")


def test_without_a_browser_the_last_step_of_make_test_says_what_was_left_out():
    command = [sys.executable, "-m", "tools.browser"]
    said = subprocess.check_output(command, env={"PATH": ""}, cwd=ROOT.parents[1], text=True)
    assert said.startswith("The browser tests (tests/web) were left out.")
