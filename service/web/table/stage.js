// The element in which a game's renderer draws its table, live or replayed.
import { useRedraw } from "../lib/hooks.js";
import { seatNames } from "../lib/text.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { useFitToScreen } from "./fit.js";
import { Playback } from "./playback.js";

/** @param {LoadedRenderer} renderer */
export function usePlayback(renderer) {
  const redraw = useRedraw();
  const playback = useMemo(() => new Playback(renderer, redraw), [renderer]);
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A handler that drops the second click of a double click, unless it lands on the same control in the same turn.
 * Otherwise it would press, or give the focus to, whatever took the first control's place.
 * @param {string} turn
 */
function useDoubleClickGuard(turn) {
  const first = useRef({ turn, control: /** @type {Element | null} */ (null) });
  /** @param {MouseEvent & {target: Element}} event */
  return (event) => {
    const control = event.target.closest("button, [role=button]");
    if (event.detail <= 1) first.current = { turn, control };
    else if (turn !== first.current.turn || control !== first.current.control) drop(event);
  };
}

/** Gives the focus to the aim if there is one, or else to the first control. @param {HTMLElement} stage */
function focusFirstControl(stage) {
  const first = stage.querySelector(".aim") ?? stage.querySelector("[tabindex='0'], button:enabled, input, select");
  /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
}

/** @param {{playback: Playback, ruleset: Ruleset, ready?: boolean, play?: (move: Move) => void}} props */
export function Stage({ playback, ruleset, ready = false, play = () => {} }) {
  const { renderer, playing, log, seatViews } = playback;
  const game = /** @type {Position} */ (playback.game);
  const shown = /** @type {View} */ (playback.view);
  const view = useMemo(() => (ready ? shown : { ...shown, legal_moves: [], move_ranges: [] }), [shown, ready]);
  const names = useMemo(() => seatNames(game.seats), [game.seats]);
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const props = { view, data: ruleset.data, game, names, playing, log, seatViews, play };
  useLayoutEffect(() => renderer.draw(/** @type {HTMLElement} */ (stage.current), props));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (stage.current);
    return () => renderer.erase(element);
  }, [renderer]);
  useFitToScreen(stage, ready);

  // The control that had the focus went with the last turn, so somebody at the keyboard is given a new one.
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    if (ready && byKeyboard.current && document.activeElement === document.body && stage.current)
      focusFirstControl(stage.current);
  });
  /** @param {KeyboardEvent} event */
  const onKeyDownCapture = (event) => {
    byKeyboard.current = true;
    // An Enter that is held down would go on to press each turn's first control.
    if (event.key === "Enter" && event.repeat) drop(event);
  };
  const onPointerDownCapture = () => {
    byKeyboard.current = false;
  };
  const guard = useDoubleClickGuard(`${game.turn} ${game.seat}`);
  return html`
    <section ref=${stage} class="stage ${ready ? "ready" : ""}" data-ruleset=${ruleset.id} aria-label="The table"
      data-playing=${playing?.event.type} onMouseDownCapture=${guard} onClickCapture=${guard}
      ...${{ onKeyDownCapture, onPointerDownCapture }} />`;
}
