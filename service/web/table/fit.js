// Fits the table to the screen on the viewer's turn, whatever the game.
//
// There are three parts. This module works out how much of the page above the table stays in view, and scrolls the rest
// away. styles/table.css turns that into `--stage-height`, by which a game sizes its board. And if a table is taller all
// the same, the turn bar sticks to the top of the screen and the tray of controls to the bottom.
import { useLayoutEffect } from "../vendor/preact.js";

/** On such a screen the site's header and the game's title are scrolled away, to leave more room for the table. */
const SMALL_SCREEN = matchMedia("(width < 960px), (height < 720px)");
/** The most of the screen's height that is given to what is above the table. */
const MOST_ABOVE = { small: 0.29, large: 0.32 };
const MARGIN_PX = 6;

/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top;

/** How many pixels of the page stay in view above the table. @param {HTMLElement} stage */
function roomAbove(stage) {
  if (!SMALL_SCREEN.matches) return Math.min(topOf(stage) + scrollY, MOST_ABOVE.large * innerHeight);
  const kept = document.querySelectorAll(".game > .hint, .seats, .stage-frame");
  const wanted = topOf(stage) - Math.min(...[...kept].map(topOf)) + MARGIN_PX;
  return Math.min(wanted, MOST_ABOVE.small * innerHeight);
}

/** Where the tray would end if it did not stick to the screen. A table without one ends with the stage. @param {HTMLElement} stage */
function bottomOfControls(stage) {
  /** @type {HTMLElement | null} */
  const tray = stage.querySelector(".controls");
  if (!tray) return stage.getBoundingClientRect().bottom;
  tray.style.position = "static";
  const { bottom } = tray.getBoundingClientRect();
  tray.style.position = "";
  return bottom;
}

/** @param {HTMLElement} stage */
function fit(stage) {
  // Somebody who is typing a message keeps their place.
  if (document.activeElement?.matches("textarea, input:not([type]), input[type=text]")) return;
  const above = Math.round(roomAbove(stage));
  stage.style.setProperty("--above", `${above}px`);
  const barTop = topOf(stage.closest(".stage-frame") ?? stage);
  const overflow = bottomOfControls(stage) + MARGIN_PX - innerHeight;
  if (barTop >= 0 && overflow <= 0) return;
  // Scroll to where `above` is in view, or further if that brings the whole table in without hiding its turn bar.
  const usual = topOf(stage) - above;
  scrollBy(0, overflow <= barTop ? Math.max(usual, overflow) : usual);
}

/**
 * While `ready`, keeps the table fitted as it or the hint changes size.
 * @param {{current: HTMLElement | null}} stage @param {boolean} ready
 */
export function useFitToScreen(stage, ready) {
  useLayoutEffect(() => {
    const element = stage.current;
    if (!ready || !element) return;
    fit(element);
    let frame = 0;
    // Fitting changes sizes, which an observer may not do before the next frame.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(() => fit(element));
    });
    for (const part of [element, ...document.querySelectorAll(".game > .hint")]) observer.observe(part);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [ready]);
}
