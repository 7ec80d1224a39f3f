// The element in which a game's renderer draws its table, live or replayed.
import { useRedraw } from "../lib/hooks.js";
import { settings } from "../lib/settings.js";
import { seatNames } from "../lib/text.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { Playback } from "./playback.js";

const MARGIN_PX = 8;

/** @param {LoadedRenderer} renderer */
export function usePlayback(renderer) {
  const redraw = useRedraw();
  const playback = useMemo(() => new Playback(renderer, redraw), [renderer]);
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}

/** Scrolls a short screen down to the controls, as far as keeps the turn and the clock in sight. @param {HTMLElement} stage */
function showControls(stage) {
  const lowest = [...stage.querySelectorAll(".controls, button")].at(-1) ?? stage;
  const highest = document.querySelector(".seats:has(.clock), .stage-frame") ?? stage;
  const [below, above] = [lowest.getBoundingClientRect().bottom - innerHeight, highest.getBoundingClientRect().top];
  if (below > 0 && scrollY === 0) scrollBy(0, Math.min(below + 2 * MARGIN_PX, above - MARGIN_PX));
}

/** @param {{playback: Playback, ruleset: Ruleset, ready?: boolean, play?: (move: Move) => void}} props */
export function Stage({ playback, ruleset, ready = false, play = () => {} }) {
  const { renderer, playing, log, seatViews } = playback;
  const game = /** @type {Position} */ (playback.game);
  const shown = /** @type {View} */ (playback.view);
  const view = useMemo(() => (ready ? shown : { ...shown, legal_moves: [], move_ranges: [] }), [shown, ready]);
  const names = useMemo(() => seatNames(game.seats), [game.seats]);
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const byKeyboard = useRef(false);
  // The control that had the focus went with the last turn, so somebody at the keyboard is given the first new one.
  useEffect(() => {
    if (!ready || !byKeyboard.current || document.activeElement !== document.body) return;
    const first = stage.current?.querySelector("[tabindex='0'], button:enabled, input, select");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  });
  const props = { view, data: ruleset.data, game, names, playing, log, seatViews, play };
  useLayoutEffect(() => renderer.draw(/** @type {HTMLElement} */ (stage.current), props));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (stage.current);
    return () => renderer.erase(element);
  }, [renderer]);
  const begun = useRef(false);
  useLayoutEffect(() => {
    if (ready && !begun.current && stage.current) showControls(stage.current);
    begun.current ||= ready;
  }, [ready]);
  return html`
    <section ref=${stage} class="stage ${ready ? "ready" : ""}" data-ruleset=${ruleset.id} aria-label="The table"
      data-playing=${playing?.event.type}
      onKeyDownCapture=${() => {
        byKeyboard.current = true;
      }} onPointerDownCapture=${() => {
        byKeyboard.current = false;
      }} />`;
}

const PACES = { Leisurely: 0.6, Normal: 1, Brisk: 2, Fast: 5 };

export function PacePicker() {
  const redraw = useRedraw();
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => {
    settings.pace = Number(event.currentTarget.value);
    redraw();
  };
  const current = Object.values(PACES).findLast((pace) => pace <= settings.pace);
  return html`
    <select class="quiet" aria-label="Pace of the animations" value=${current} onChange=${onChange}>
      ${Object.entries(PACES).map(([name, pace]) => html`<option value=${pace}>${name} pace</option>`)}
    </select>`;
}
