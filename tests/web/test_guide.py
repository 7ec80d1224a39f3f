"""The examples in docs/front-ends.md."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

GUIDE = Path(__file__).parents[2] / "docs/front-ends.md"


def example(language):
    (code,) = re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    return code


def test_the_whole_front_end_plays_a_game_to_its_end(visitor, server, tmp_path, elsewhere):
    (tmp_path / "index.html").write_text(example("html").replace("http://127.0.0.1:8000", server.url))
    page, said = visitor.page, ""
    page.goto(elsewhere)
    while not said.startswith("Game over"):
        if said:
            page.get_by_role("button").first.dispatch_event("click")
        said = page.get_by_role("heading", name=re.compile(f"^(?!{said}$)(Turn|Game over)")).inner_text()
    assert re.fullmatch(r"Game over: \d+ to \d+", said)


def test_the_bare_renderer_aims_a_push_and_tells_of_it(visitor):
    page = visitor.page
    page.route(
        "**/tobogganists/table.js", lambda route: route.fulfill(body=example("js"), content_type="text/javascript")
    )
    table = visitor.sit("tobogganists", ["me", "greedy"], options={"shake": 0})
    turn = table.wait_for_turn()
    table.drag((300, 50), (330, 350))
    table.click("Push")
    table.wait_for_turn(turn)
    table.click("Go on")
    expect(page.get_by_role("log", name="Play-by-play")).to_contain_text("Greedy scores")
    assert table.my_moves()[0]["direction"] == pytest.approx(843, abs=10)
