"""One game in a second browser engine."""

import os

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.test_criteria import SHORT
from tests.web.visitor import PACE
from tools.browser import NO_FIREFOX, find_firefox, firefox


def test_a_player_is_called_to_a_game_and_plays_it_to_the_end_in_firefox(server, ada, bob):
    if not find_firefox() and not os.environ.get("GAMENIGHT_NEEDS_BROWSER"):
        pytest.skip(NO_FIREFOX)
    with firefox() as browser:
        wait = WebDriverWait(browser, 60, 0.05, ignored_exceptions=[StaleElementReferenceException])

        def find(selector):
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        browser.get(f"{server.url}/art/mark.svg")
        stored = {f"gamenight.token {server.url}/": ada.token, "gamenight.pace": PACE}
        browser.execute_script("for (const item of Object.entries(arguments[0])) localStorage.setItem(...item)", stored)
        browser.get(server.url)
        find(".game-box")
        game = bob.create(ada, "greedy", options=SHORT)
        find("[aria-label='Your games'] a").click()
        assert browser.title.startswith("(1) ")
        find(".waiting .primary").click()

        played = "0"
        while True:
            page = find(f".game[data-status=finished], .game[data-ready=true]:not([data-turn='{played}'])")
            if page.get_attribute("data-status") == "finished":
                break
            played = page.get_attribute("data-turn")
            find(".stage button:enabled").click()
        assert "Rematch" in find("[aria-label=Result]").text
        assert not browser.find_elements(By.CSS_SELECTOR, "[role=alert]")
    assert ada.read(game)["result"]["reason"] == "completed"
