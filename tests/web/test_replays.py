import gzip
import json
import re
import subprocess

from playwright.sync_api import expect

from tests.servers import GAMENIGHT, eventually
from tools.browser import PHONE


def test_the_scrubber_shows_any_turn_with_every_hand_face_up(visitor, ada):
    game = ada.create("greedy", "random", "greedy", seed=1)
    eventually(lambda: ada.read(game)["status"] == "finished")
    frames = ada.read(game, "/replay", frames=True)["frames"]
    page = visitor.page

    def shows(turn):
        expect(page.locator(".game")).to_have_attribute("data-turn", str(turn))
        cards = [card["name"] for view in frames[turn - 1]["seat_views"] for card in view["hand"]]
        expect(page.locator(".hand .card-title")).to_have_text(cards)

    visitor.watch(game["id"])
    visitor.click("Watch the replay")
    shows(1)
    page.get_by_role("slider").fill("20")
    shows(20)
    visitor.click("Forward one turn")
    shows(21)
    visitor.click("Back one turn")
    shows(20)
    expect(page).to_have_url(re.compile(r"\?turn=20$"))
    page.reload()
    shows(20)
    page.get_by_role("slider").fill(str(len(frames) - 5))
    page.get_by_role("button", name="Play", exact=True).click()
    shows(len(frames))
    expect(page.get_by_role("region", name="Result")).to_be_visible()


def test_it_opens_a_file_saved_by_the_arena_and_says_what_is_wrong_with_others(visitor, tmp_path):
    arena = ["arena", "criteria", "random", "greedy", "--games", "2", "--jobs", "1", "--seed", "0"]
    subprocess.run([*GAMENIGHT, *arena, "--save-losses", tmp_path], check=True, capture_output=True)
    saved = min(tmp_path.rglob("*.json")).read_bytes()
    replay, page = json.loads(saved), visitor.page
    visitor.open("replay")

    def choose(content):
        page.get_by_label("Replay file").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": content}
        )

    for content, fault in [
        (b"eggs", "is not a Gamenight replay"),
        (saved[:5000], "is damaged or cut short"),
        (gzip.compress(saved), "is not UTF-8 or UTF-16 text"),
        (json.dumps({**replay, "format": 2}).encode(), "has format 2"),
        (json.dumps({**replay, "frames": None}).encode(), "has no frames"),
    ]:
        choose(content)
        expect(page.get_by_role("alert")).to_contain_text(f"a.json {fault}")

    for encoding in "utf-8", "utf-8-sig", "utf-16":
        choose(saved.decode().encode(encoding))
        expect(page.locator(".hand .card")).to_have_count(12)
        page.get_by_role("slider").press("End")
        expect(page.get_by_role("region", name="Result").get_by_role("heading")).to_have_text(
            "greedy wins.", ignore_case=True
        )
        visitor.click("Open another")


def test_quick_presses_of_forward_each_count_and_the_result_is_in_sight(visit, ada):
    game = ada.finish(ada.start(ada, "random"))
    visitor = visit(**PHONE)
    visitor.open(f"games/{game['id']}/replay")
    page = visitor.page
    page.locator(".scrubber").wait_for()
    page.evaluate("localStorage['gamenight.pace'] = 1")
    for _ in range(10):
        page.get_by_role("button", name="Forward one turn").dispatch_event("click")
    expect(page.locator(".scrubber")).to_contain_text("Turn 11 of")
    page.get_by_role("slider", name="Turn").press("End")
    expect(page.get_by_role("region", name="Result")).to_be_in_viewport(ratio=1)
