"""A game without a table of its own, and one whose table is broken."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.test_criteria import SHORT
from tools.browser import PHONE

NO_TABLE = 'export * from "../table/plain.js";'


def serve(visitor, path, text):
    kind = "text/css" if path.endswith(".css") else "text/javascript"
    visitor.page.route(f"**/games/{path}", lambda route: route.fulfill(body=text, content_type=kind))


def press_a_move(table):
    table.stage.locator(".controls button").first.click()


def test_a_plain_table_shows_the_view_and_plays_a_game_to_its_end(visitor):
    serve(visitor, "criteria.js", NO_TABLE)
    table = visitor.sit_on_the_clock("criteria", ["me", "greedy"], options=SHORT)
    expect(table.stage.get_by_role("group", name="Hand").get_by_role("row")).to_have_count(1 + 6)
    expect(visitor.page.locator(".goal")).to_have_text("Goal End with the most rounds.")
    scores = table.play_to_end(press_a_move)["result"]["scores"]
    expect(table.decided()).to_contain_text(re.compile(f"(highest score wins:|score of) {max(scores)}"))
    expect(visitor.page.get_by_role("log", name="Play-by-play")).to_contain_text("Card played: seat Greedy")


def test_a_game_may_give_only_its_words_and_keep_the_plain_table(visitor):
    words = """export const goal = () => "Be clever.", hints = () => ["Lead low."],
        explainResult = ({ names, best }) => `${names[best]} was clever.`;"""
    serve(visitor, "criteria/table.js", words)
    table = visitor.sit("criteria", ["me", "greedy"], options=SHORT)
    expect(visitor.page.get_by_role("note", name="Hint")).to_contain_text("Lead low.")
    expect(visitor.page.locator(".goal")).to_have_text("Goal Be clever.")
    expect(table.stage.get_by_role("alert")).to_have_count(0)
    table.play_to_end(press_a_move)
    expect(table.decided()).to_contain_text("was clever.")


def test_a_plain_table_sets_a_range_with_a_slider_and_fits_a_phone(visit):
    visitor = visit(**PHONE)
    serve(visitor, "tobogganists.js", NO_TABLE)
    table = visitor.sit_on_the_clock("tobogganists", ["me", "greedy"])
    turn = table.wait_for_turn()
    assert visitor.sticking_out() == []
    table.stage.get_by_role("slider", name="Direction").fill("875")
    table.click("Push")
    table.wait_for_turn(turn)
    assert table.my_moves()[0]["direction"] == 875
    table.check_screens()
    assert visitor.sticking_out() == []


@pytest.mark.parametrize(
    "script",
    [
        "this is not JavaScript",
        "const fail = () => null.x; export { fail as Table, fail as describe, fail as duration, "
        "fail as advance, fail as goal, fail as hints };",
    ],
    ids=["does not load", "throws"],
)
def test_a_broken_table_gives_way_to_the_plain_one_and_harms_no_other_page(visitor, script):
    serve(visitor, "criteria/table.js", script)
    serve(visitor, "criteria/table.css", ".colophon { display: none !important }")
    table = visitor.sit("criteria", ["me", "greedy"])
    turn = table.wait_for_turn()
    expect(table.stage.get_by_role("alert")).to_contain_text("broken")
    expect(visitor.page.locator(".colophon")).to_be_hidden()
    press_a_move(table)
    table.wait_for_turn(turn)
    visitor.forgive("table")

    visitor.click("Play")
    expect(visitor.page.locator(".colophon")).to_be_visible()
    other = visitor.sit("tobogganists", ["me", "greedy"])
    expect(other.stage.locator(".board")).to_be_visible()
