"""What holds for each game in the registry."""

import pytest
from playwright.sync_api import expect

from service.domain.games import RULESETS
from tests.servers import eventually
from tests.web.screens import CLOCK, assert_fits_both_screens
from tests.web.visitor import MARKUP
from tools.browser import PHONE


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_full_table_fits_a_phone_and_a_replay_can_be_scrubbed(visit, ruleset):
    visitor, rules = visit(**PHONE), RULESETS[ruleset]
    page = visitor.sign_up(f"{MARKUP}{ruleset}".ljust(60, "W")).page
    played = visitor.api.create(*["greedy"] * rules.usual_seats, ruleset=ruleset, seed=1)
    table = visitor.sit(ruleset, ["me", *["random"] * (rules.max_seats - 1)], clock=CLOCK)
    table.wait_for_turn()
    expect(page.locator(".seat-score")).to_have_count(rules.max_seats)
    expect(page.locator("img[src=x], .plain-view")).to_have_count(0)
    assert visitor.sticking_out() == []
    expect(page.get_by_role("note", name="Hint")).to_be_visible()
    assert_fits_both_screens(page)

    eventually(lambda: visitor.api.read(played)["status"] == "finished", 120)
    visitor.open(f"games/{played['id']}/replay")
    scrubber = page.get_by_role("slider", name="Turn")
    last = int(scrubber.get_attribute("max"))
    for turn in last // 3, last - 1:
        scrubber.fill(str(turn))
        visitor.click("Forward one turn")
        expect(page.locator(".game")).to_have_attribute("data-turn", str(turn + 1))
        assert visitor.sticking_out() == []
    expect(page.get_by_role("table", name="Ranks").get_by_role("row")).to_have_count(1 + rules.usual_seats)
