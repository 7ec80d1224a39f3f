"""axe-core checks every page that main.js lists, on a desktop by day and on a phone in dark mode."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from service.domain.games import RULESETS
from tests.api.scenes import Scenes
from tests.competitions.served import played_scene, scene_with_deadline
from tests.hosting.helpers import hosted_bot
from tests.ladders.served import ladder_scene
from tests.servers import Player
from tools.browser import DESKTOP, PHONE

ROOT = Path(__file__).parents[2]

RUN_AXE = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`))"""


@pytest.fixture(scope="module")
def axe():
    if not shutil.which("npm") and not os.environ.get("GAMENIGHT_NEEDS_NODE"):
        pytest.skip("axe-core is installed by npm, which is not on PATH")
    subprocess.run(["make", "--silent", "node_modules/.package-lock.json"], cwd=ROOT, check=True)
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text()


@pytest.fixture(scope="module")
def scenes(server):
    return Scenes(server)


@pytest.fixture(scope="module")
def addresses(scenes):
    """For each page that has an `:id`, the addresses at which to check it. The organiser visits them."""
    me, ladder = scenes.organiser, ladder_scene(scenes)
    in_play = [me.start(me, *["random"] * (rules.usual_seats - 1), ruleset=id) for id, rules in RULESETS.items()]
    ended = me.finish(me.start(me, "random"))
    coming, played = (f"competitions/{scene(scenes)['id']}" for scene in (scene_with_deadline, played_scene))
    return {
        "new/:id": ["new/criteria"],
        "games/:id": [f"games/{game['id']}" for game in [*in_play, ended, me.create(me, {"invite": True})]],
        "games/:id/replay": [f"games/{ended['id']}/replay"],
        "tournaments/:id": [
            f"tournaments/{scene()['id']}" for scene in (scenes.tournament, scenes.finished_tournament)
        ],
        "competitions/:id": [coming, played],
        "competitions/:id/edit": [f"{coming}/edit"],
        "ladders/:id": [f"ladders/{ladder['id']}"],
        "ladders/:id/bot": [f"ladders/{ladder['id']}/bot?name={ladder['name']}"],
        "clubs/:id": [f"clubs/{scenes.club()['id']}"],
        "leaderboards/:id": ["leaderboards/criteria"],
        "players/:id": [f"players/{me.name}"],
        "bots/:id": [f"bots/{hosted_bot(me)}"],
        "login/:id": [f"login/{me.ok('POST', '/v1/logins')['code']}"],
        "recovery/:id": ["recovery/code"],
    }


@pytest.mark.parametrize("screen", [DESKTOP, {**PHONE, "color_scheme": "dark"}], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_page(visit, axe, scenes, addresses, screen):
    visitor = visit(**screen, reduced_motion="reduce").sign_in(Player(scenes.server.url, scenes.organiser.token))
    page, found = visitor.page, []
    visitor.open()
    page.evaluate(axe)
    patterns = page.evaluate("import('./main.js').then((main) => Object.keys(main.PAGES))")
    assert {pattern for pattern in patterns if ":id" in pattern} == set(addresses)

    def check(name):
        page.wait_for_function("() => !/Setting the table…|Looking…/.test(document.body.textContent)")
        found.extend(f"{name}: {fault}" for fault in [*page.evaluate(RUN_AXE), *visitor.sticking_out()])

    for pattern in patterns:
        for address in addresses.get(pattern, [pattern]):
            visitor.open(address)
            page.evaluate("new Promise(requestAnimationFrame)")
            check(address)
            # The tabs have the same markup on both screens, and it is on a phone that they may not fit.
            if screen is not DESKTOP and not address.startswith("games/"):
                for tab in page.locator(".tabs button").all()[1:]:
                    tab.click()
                    check(f"{address}, {tab.text_content()}")

    visitor.open("new/criteria")
    page.get_by_text("Options", exact=True).click()
    visitor.click("Use a deck of my own")
    check("the deck editor")
    page.locator(".news").click()
    page.get_by_role("dialog").wait_for()
    check("the news")
    assert not found, "\n".join(found)
