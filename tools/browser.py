"""The Chromium that the browser tests and the pictures use. Run as a script, it says so if there is none."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

# The headless shell draws the same pages for less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
MISSING = "There is no Chromium on PATH, and GAMENIGHT_CHROMIUM names none"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 860}}
PHONE: dict[str, Any] = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, (os.environ.get("GAMENIGHT_CHROMIUM", ""), *NAMES))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := find_chromium()):
        raise RuntimeError(f"{MISSING}.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=FLAGS) as browser:
        yield browser


def remember(page: Page, url: str, key: str, value: object) -> None:
    """From the next load on, the front end at `url` has this setting unless it has stored another."""
    name, text, origin = map(json.dumps, (f"gamenight.{key}", str(value), url))
    page.add_init_script(f"if (location.origin === {origin}) localStorage[{name}] ??= {text}")


if __name__ == "__main__" and not find_chromium():
    print(f"The browser tests (tests/web) were left out. {MISSING}.")
