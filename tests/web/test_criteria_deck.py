"""Criteria's deck editor, and its printed sheets."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamenight.games.criteria.deck import BLANKS, STANDARD_DECK
from tests.web.visitor import MARKUP, Table

GUIDE = Path(__file__).parents[2] / "docs/games/criteria.md"
EXAMPLE = re.search(r'```json\n(\{"copies".*?)```', GUIDE.read_text(), re.DOTALL)[1]


def open_options(visitor):
    visitor.open("new/criteria")
    visitor.page.get_by_label("Seat 2").select_option("random")
    visitor.page.get_by_text("Options", exact=True).click()
    return visitor.page


def test_the_example_in_the_docs_is_a_deck_that_can_be_played(ada):
    assert ada.finish(ada.start(ada, "greedy", options=json.loads(EXAMPLE)))["status"] == "finished"


def test_the_sample_is_edited_played_and_kept(visitor):
    page = open_options(visitor.sign_up())
    visitor.click("Use a deck of my own")
    page.get_by_label("Axis 2, criterion 1").fill("steaming")
    visitor.click("Remove Axis 1")
    visitor.click("Add a card")
    page.get_by_label("Card 1", exact=True).fill(MARKUP)
    page.get_by_label("Card 1, headline").select_option(label="crunchy")
    visitor.click("Lay the table")

    deck = Table(visitor).game()["options"]["deck"]
    assert [axis["criteria"] for axis in deck["axes"]] == [["steaming", "cold"], ["soft", "crunchy"]]
    assert [(card["name"], card["headline"], card["meets"]) for card in deck["cards"][:2]] == [
        (MARKUP, "crunchy", ["steaming", "crunchy"]),
        ("Custard", "steaming", ["steaming", "soft"]),
    ]
    open_options(visitor)
    visitor.click("Use a deck of my own")
    expect(page.get_by_label("Card 1", exact=True)).to_have_value(MARKUP)


def test_a_file_is_opened_or_refused_with_the_reason(visitor):
    page = open_options(visitor)
    visitor.click("Use a deck of my own")

    def choose(content):
        page.get_by_label("Open a file").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": content}
        )

    for content, reason in [
        (EXAMPLE[:-9].encode(), "not JSON"),
        (b"[]", "not a deck"),
        (EXAMPLE.replace('"headline": "hot"', '"headline": "warm"').encode(), "“warm”, which is on no axis"),
    ]:
        choose(content)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    choose(EXAMPLE.replace("Cocoa", "Café").replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.get_by_label("Card 1", exact=True)).to_have_value("Café")


@pytest.mark.parametrize(("paper", "own", "cards"), [("A4", False, len(STANDARD_DECK.cards)), ("Letter", True, 26)])
def test_a_deck_prints_as_sheets_of_nine_with_backs(visitor, paper, own, cards):
    page = open_options(visitor)
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    if own:
        visitor.click("Use a deck of my own")
    visitor.click(re.compile("^Print"))
    page.wait_for_function("() => window.printed")
    expect(page.locator(".printed-card")).to_have_count(cards + BLANKS)
    expect(page.locator(".printed-back")).to_have_count(cards + BLANKS)
    sheets = -(-(cards + BLANKS) // 9)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2 * sheets
