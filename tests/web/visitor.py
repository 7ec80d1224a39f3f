"""A person at a browser, and the table that they sit at."""

import re

from playwright.sync_api import expect

from tests.web.screens import CLOCK, KIND_OF_TURN, assert_fits_both_screens
from tools.browser import remember

# So fast that an animation is over in a frame, though each is still drawn.
PACE = 1000
MARKUP = "<img src=x onerror=alert(1)>"


class Visitor:
    """One browser. `errors` collects its console's errors; `api` calls the server as the same player."""

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.url = server.url
        self.api = server.anonymous()
        self.errors = []
        remember(page, self.url, "pace", PACE)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))

    def sign_up(self, name=None):
        return self.sign_in(self.server.player(name))

    def sign_in(self, player):
        self.api = player
        remember(self.page, self.url, f"token {self.url}/", self.api.token)
        return self

    def open(self, route=""):
        self.page.goto(f"{self.url}/#/{route}")

    def click(self, name):
        """The button or link with exactly this name, or one that a regular expression finds."""
        button, link = (self.page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        button.or_(link).first.click()

    def forgive(self, text):
        """Chromium logs each refused request as an error. A test that causes one says so here."""
        assert any(text in error for error in self.errors), self.errors
        self.errors[:] = [error for error in self.errors if text not in error]

    def alter_first_ruleset(self, **fields):
        """Have the list of games say other things of its first, as it might of a plug-in."""
        listed = self.api.ok("GET", "/v1/rulesets")
        listed["items"][0] |= fields
        self.page.route(re.compile(r"/v1/rulesets(\?|$)"), lambda route: route.fulfill(json=listed))

    def sit(self, ruleset, seats, seed=1, **terms):
        """Start a game and open it. A seat is "me", a house bot's name, or as the API takes it."""
        if self.api.name is None:
            self.sign_up()
        seats = [self.api if seat == "me" else seat for seat in seats]
        return self.watch(self.api.create(*seats, ruleset=ruleset, seed=seed, **terms)["id"])

    def sit_on_the_clock(self, ruleset, seats, **terms):
        """Start a game with a clock, in which each new kind of turn must fit a phone's screen and a laptop's."""
        table = self.sit(ruleset, seats, clock=CLOCK, **terms)
        table.kinds_seen = set()
        return table

    def sticking_out(self):
        """The markup of what is past the side of the screen, unless it scrolls by itself or ends in an ellipsis."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("#app *:not(.scrolls *, svg *)")]
                .filter((part) => part.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
                .filter((part) => {
                    while (part && getComputedStyle(part).textOverflow !== "ellipsis") part = part.parentElement;
                    return !part;
                })
                .map((part) => part.outerHTML.slice(0, 100))"""
        )

    def watch(self, id):
        self.open(f"games/{id}")
        self.page.locator(f".game[data-id='{id}']").wait_for()
        return Table(self)


class Table:
    """The game that a visitor has open. `stage` is the locator of the renderer's part of the page."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.stage = self.page.locator(".stage")
        self.page.locator(".game").wait_for()
        self.id = self.page.url.partition("#/games/")[2].partition("?")[0]
        self.kinds_seen = None

    def check_screens(self):
        """In a game from `sit_on_the_clock`, check that a kind of turn that is new fits both screens."""
        if self.kinds_seen is None or (kind := self.page.evaluate(KIND_OF_TURN)) in self.kinds_seen:
            return
        self.kinds_seen.add(kind)
        expect(self.page.locator(".turn-bar").get_by_role("timer")).to_be_visible()
        assert_fits_both_screens(self.page)

    def decided(self):
        """The locator of the result's sentence on what decided the game."""
        return self.page.get_by_role("region", name="Result").locator(".decided")

    def story(self):
        return self.page.get_by_role("log", name="Play-by-play")

    def game(self):
        """The game as the API shows it to this visitor."""
        return self.visitor.api.read({"id": self.id})

    def my_moves(self):
        """What seat 0 has played."""
        moves = self.visitor.api.read({"id": self.id}, "/moves")["items"]
        return [played["move"] for played in moves if played["seat"] == 0]

    def events(self, type):
        return [event for event in self.visitor.api.read({"id": self.id}, "/events")["items"] if event["type"] == type]

    def click(self, name):
        """A button or a `Pick` on the table, by a part of its name or a regular expression."""
        button = self.stage.get_by_role("button", name=name, disabled=False).first
        if self.kinds_seen is not None:
            button.wait_for()
            self.check_screens()
        button.click()

    def pixel(self, x, y):
        """Where a point of the first Board, in its millimetres, is on the screen."""
        return self.stage.locator(".millimetres").first.evaluate(
            """(board, [x, y]) => {
                board.ownerSVGElement.scrollIntoView({ block: "nearest" });
                const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
                return [point.x, point.y];
            }""",
            [x, y],
        )

    def drag(self, start, end):
        """Press, move and let go, between two (x, y) in millimetres."""
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end))
        self.page.mouse.up()

    def wait_for_turn(self, played=None):
        """The turn and seat at which the visitor may next move, other than `played`. None once the game is over."""
        found = self.page.wait_for_function(
            """played => {
                const { status, ready, turn, seat } = document.querySelector(".game")?.dataset ?? {};
                if (status && status !== "active" && status !== "waiting") return "over";
                return ready === "true" && `${turn} ${seat}` !== played && `${turn} ${seat}`;
            }""",
            arg=played,
        ).json_value()
        return None if found == "over" else found

    def play_to_end(self, take_turn):
        """Call `take_turn(table)`, which makes one move, on each of the visitor's turns. Returns the finished game."""
        turn = None
        while turn := self.wait_for_turn(turn):
            self.check_screens()
            take_turn(self)
            assert not self.visitor.errors
        expect(self.page.get_by_role("region", name="Result")).to_be_visible()
        game = self.game()
        assert (game["status"], game["result"]["reason"]) == ("finished", "completed")
        return game
