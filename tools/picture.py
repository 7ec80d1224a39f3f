"""Pictures of a game's table in the browser, from a real game on a server of its own."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from gamenight import engine
from tests.servers import Player, Server
from tools.browser import DESKTOP, PHONE, chromium, remember


def play(ada: Player, asked: argparse.Namespace) -> Any:
    """The game at the moment asked for, with `greedy` choosing the moves of every seat."""
    seats: list[Any] = ["greedy"] * (asked.seats or ada.ok("GET", f"/v1/rulesets/{asked.ruleset}")["usual_seats"])
    seats[asked.seat] = ada
    game = ada.create(*seats, ruleset=asked.ruleset, options=asked.options, seed=asked.seed)
    while game["status"] == "active":
        if asked.seat not in game["to_move"]:
            game = ada.read(game, after=game["version"], wait=10)
            continue
        kinds = {move["type"] for move in game["view"]["legal_moves"]}
        if not asked.during and game["turn"] >= asked.turn and asked.move in (None, *kinds):
            break
        move = engine.to_json(engine.house_move("greedy", game["view"], asked.seed))
        game = ada.play(game, move).raise_for_status().json()
    return game


def pause_in(page: Page, url: str, ada: Player, game: Any, asked: argparse.Namespace) -> None:
    """Play the replay up to the event asked for, and stop `--after` milliseconds into it."""
    events = ada.read(game, "/replay")["events"]
    turns = [event["turn"] for event in events if event["type"] == asked.during and event["turn"] >= asked.turn]
    if not turns:
        sys.exit(f"This game has no {asked.during} from turn {asked.turn} on. Try another --seed.")
    page.goto(f"{url}/#/games/{game['id']}/replay?turn={turns[0]}")
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_function("type => document.querySelector('.stage').dataset.playing === type", arg=asked.during)
    page.evaluate(
        "ms => new Promise(done => setTimeout(() => done(document.querySelector('.pause')?.click()), ms))", asked.after
    )


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("--seats", type=int, help="by default the game's usual table")
    parser.add_argument("--seat", type=int, default=0, help="whose eyes to look through")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turn", type=int, default=1, help="stop at the seat's first turn from this one on")
    parser.add_argument("--move", help="and only when a move of this type is legal")
    parser.add_argument("--click", action="append", default=[], help="then click what this selector finds")
    parser.add_argument("--during", metavar="EVENT", help="show the replay, paused in an event of this type")
    parser.add_argument("--after", type=int, default=500, metavar="MS", help="how far into that event")
    parser.add_argument("--pages", type=Path, metavar="FOLDER", help="whole pages: desktop and phone, light and dark")
    parser.add_argument("--screen", type=Path, metavar="FILE", help="one desktop screen")
    return parser.parse_args()


def main() -> None:
    asked = arguments()
    with TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        url, ada = server.url, server.player("Ada")
        game = play(ada, asked)
        for size, device in [("desktop", DESKTOP), ("phone", PHONE)][: 2 if asked.pages else 1]:
            page = browser.new_page(**device)
            page.on("console", lambda message: print("console:", message.text, file=sys.stderr))
            page.on("pageerror", lambda error: print("error:", error.stack, file=sys.stderr))
            remember(page, url, f"token {url}/", ada.token)
            if asked.during:
                pause_in(page, url, ada, game, asked)
            else:
                page.goto(f"{url}/#/games/{game['id']}")
            page.locator(".seat-score").first.wait_for()
            for selector in asked.click:
                page.locator(selector).first.click()
            if asked.pages:
                for scheme in ("light", "dark"):
                    page.emulate_media(color_scheme=scheme)
                    path = asked.pages / f"{asked.ruleset}-{size}-{scheme}.png"
                    page.screenshot(path=path, full_page=True, animations="disabled")
                    print(path)
            else:
                path = asked.screen or Path("docs/games") / f"{asked.ruleset}.png"
                (page if asked.screen else page.locator(".stage-frame")).screenshot(path=path, animations="disabled")
                print(path)
            page.close()


if __name__ == "__main__":
    main()
