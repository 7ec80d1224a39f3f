"""Checks that a player sees all that a turn needs without scrolling, on a phone and on a laptop."""

from playwright.sync_api import TimeoutError

PHONE_SCREEN = {"width": 390, "height": 720}
LAPTOP_SCREEN = {"width": 1280, "height": 800}
CLOCK = {"move_seconds": 600}
"""Gives a game a clock to look for, which never runs out."""

# What a turn needs. A laptop has room for the whole of a game's own table: the partner's hand, the times and so on.
ON_A_PHONE = ".goal, .turn-bar [role=timer], .prompt, .controls :is(button, input, select), button.card, .board"
ON_A_LAPTOP = f"{ON_A_PHONE}, .stage:not(:has(.plain-view)) :is(.hand, table, ul, ol)"

OUT_OF_VIEW = """selector => {
    const box = (part) => part.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const covers = [...document.querySelectorAll(".turn-bar, .controls")];
    const hidden = [...document.querySelectorAll(selector)].filter((part) => {
        if (!part.checkVisibility()) return false;
        const { top, bottom, left, right } = box(part);
        if (top < -1 || bottom > innerHeight + 1) return true;
        // A board may have margins that are cropped, or that lie behind a tray at its side.
        const core = part.matches(".board") ? { top, bottom, left: left + 30, right: right - 30 } : box(part);
        if (core.left < 0 || core.right > innerWidth) return true;
        return covers.some((cover) => !cover.contains(part) && overlap(box(cover), core));
    });
    const goal = document.querySelector(".goal");
    if (goal.scrollHeight > goal.clientHeight + 2 || !goal.textContent) hidden.push(goal);
    const tell = (part) => `${box(part).top} to ${box(part).bottom}: ${part.outerHTML.slice(0, 90)}`;
    return hidden.map(tell);
}"""

# Two turns are of one kind if they have the same controls, figures aside.
KIND_OF_TURN = """() => {
    const controls = ".controls :is(button:enabled, label), .warning:not(:empty), .aim, button.card";
    const isAction = (part) => part.matches(".button:not([aria-pressed])");
    const nameOf = (part) => (isAction(part) ? part.textContent.replace(/[0-9]/g, "") : part.classList[0]);
    return [...new Set([...document.querySelectorAll(controls)].map(nameOf))].join();
}"""

SETTLED = """async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""


def resize(page, screen):
    page.set_viewport_size(screen)
    page.evaluate(SETTLED)


def assert_in_view(page, selector):
    try:
        page.wait_for_function(f"selector => !({OUT_OF_VIEW})(selector).length", arg=selector, timeout=10_000)
    except TimeoutError:
        raise AssertionError(f"Out of view at {page.viewport_size}: {page.evaluate(OUT_OF_VIEW, selector)}") from None


def assert_fits_both_screens(page):
    """Look at this moment of a turn on both screens, and leave the page at the size that it had."""
    before = page.viewport_size
    for screen, selector in (PHONE_SCREEN, ON_A_PHONE), (LAPTOP_SCREEN, ON_A_LAPTOP):
        resize(page, screen)
        assert_in_view(page, selector)
    if before != LAPTOP_SCREEN:
        resize(page, before)
