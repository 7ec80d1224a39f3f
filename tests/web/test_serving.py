import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from service.api.web import ROOT
from service.domain.games import RULESETS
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


@pytest.mark.parametrize("id", RULESETS)
def test_a_games_files_are_served_and_import_only_the_kit_and_each_other(nobody, id):
    assert f"./{id}/table.js" in nobody.get(f"/games/{id}.js").text
    assert f"{id}/table.css" in nobody.get(f"/games/{id}.css").text
    assert nobody.get(f"/games/{id}.svg").text == nobody.get(f"/games/{id}/picture.svg").text
    scripts, seen = {"./table.js"}, {"../../kit/index.js"}
    while scripts:
        path = scripts.pop()
        assert re.fullmatch(r"\./[\w-]+\.js", path)
        script = nobody.get(f"/games/{id}/{path[2:]}").raise_for_status()
        assert "default-src 'none'" in script.headers["Content-Security-Policy"]
        seen.add(path)
        scripts |= set(re.findall(r'(?:\bfrom |import\(|import )"(.*?)"', script.text)) - seen


@pytest.mark.parametrize("path", ["chess.js", "chess/table.js", "criteria/no.js", "criteria/%2E%2E/rules.py"])
def test_nothing_but_a_games_web_files_is_served(nobody, path):
    assert refusal(nobody.get(f"/games/{path}")) == (404, "not_found")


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
    table = Table(visitor)
    visitor.page.goto(f"{elsewhere}/copy/")
    visitor.page.get_by_role("article", name="Tobogganists").get_by_role("button").click()
    expect(table.stage.get_by_role("slider").first).to_be_visible()  # a table that uses hooks


def test_without_a_browser_the_last_step_of_make_test_says_what_was_left_out():
    command = [sys.executable, "-m", "tools.browser"]
    said = subprocess.check_output(command, env={"PATH": ""}, cwd=ROOT.parents[1], text=True)
    assert said.startswith("The browser tests (tests/web) were left out.")
