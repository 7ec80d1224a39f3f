"""The browsers that the tests and the pictures use. Run as a script, it says which are missing."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from selenium import webdriver

# The headless shell draws the same pages for less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
MISSING = "There is no Chromium on PATH, and GAMENIGHT_CHROMIUM names none"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

NO_FIREFOX = "Firefox and geckodriver are not both on PATH"
# Firefox is to talk to the test's server alone: no telemetry, updates or checks of the network.
FIREFOX_PREFERENCES: dict[str, bool | str] = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}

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


def find_firefox() -> tuple[str, str] | None:
    """The paths of Firefox and of its driver."""
    browser, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    return (browser, driver) if browser and driver else None


def firefox() -> webdriver.Firefox:
    """A headless Firefox, to use in a `with`. Playwright drives only a build of its own, so this uses Selenium."""
    if not (paths := find_firefox()):
        raise RuntimeError(f"{NO_FIREFOX}.")
    options = webdriver.FirefoxOptions()
    options.binary_location, driver = paths
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(executable_path=driver))


def remember(page: Page, url: str, key: str, value: object) -> None:
    """From the next load on, the front end at `url` has this setting unless it has stored another."""
    name, text, origin = map(json.dumps, (f"gamenight.{key}", str(value), url))
    page.add_init_script(f"if (location.origin === {origin}) localStorage[{name}] ??= {text}")


if __name__ == "__main__":
    if not find_chromium():
        print(f"The browser tests (tests/web) were left out. {MISSING}.")
    if not find_firefox():
        print(f"The game in Firefox (tests/web/test_firefox.py) was left out. {NO_FIREFOX}.")
