import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from service.api.web import ROOT
from tests.servers import refusal
from tests.web.test_criteria import SHORT, play_a_card_or_pass
from tests.web.visitor import Table


def test_the_files_come_with_a_strict_policy_and_hide_no_error_of_the_api(nobody):
    policy = nobody.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    script = nobody.get("/main.js")
    assert script.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert nobody.get("/main.js", headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
    assert refusal(nobody.post("/v1/nothing"))[0] == 404


def test_markup_in_names_messages_and_cards_stays_text(visitor):
    markup = "<img src=x onerror=alert(1)>"
    page = visitor.sign_up(markup).page
    cards = [{**card, "name": markup} for card in SHORT["deck"]["cards"]]
    table = visitor.sit("criteria", ["me", "greedy"], options={"deck": {**SHORT["deck"], "cards": cards}})
    play_a_card_or_pass(table)
    page.get_by_label("Message").fill(markup)
    visitor.click("Send")
    expect(page.get_by_role("log", name="Table talk")).to_have_text(f"{markup} {markup}")
    expect(page.get_by_role("log", name="Play-by-play")).to_contain_text(f"{markup} proposes {markup}")
    expect(page.locator("img[src=x]")).to_have_count(0)

    page.locator(".account").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(page.locator("img[src=x]")).to_have_count(0)
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    visitor.errors[:] = [error for error in visitor.errors if "TrustedHTML" not in error]


def test_it_works_from_another_origin(visitor, server, tmp_path):
    shutil.copytree(ROOT, tmp_path / "copy")
    (tmp_path / "copy/config.js").write_text(f'export const SERVER = "{server.url}/";')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever).start()
        try:
            visitor.page.goto(f"http://127.0.0.1:{host.server_port}/copy/")
            visitor.click("Play now")
            play_a_card_or_pass(Table(visitor))
            expect(visitor.page.get_by_role("log", name="Play-by-play")).to_contain_text("proposes")
        finally:
            host.shutdown()
