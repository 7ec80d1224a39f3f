// The seats and the table: what a live game and a replay both show.
import { seatColour } from "../kit/seats.js";
import { useRedraw } from "../lib/hooks.js";
import { settings } from "../lib/settings.js";
import { initialOf, seatNames } from "../lib/text.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { Playback } from "./playback.js";

const HURRY_SECONDS = 10;
const MARGIN_PX = 8;

/** @param {LoadedRenderer} renderer */
export function usePlayback(renderer) {
  const redraw = useRedraw();
  const playback = useMemo(() => new Playback(renderer, redraw), [renderer]);
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}

/** @param {{deadline: string, skew: number}} props `skew` is how far the server's time is ahead of ours. */
function Countdown({ deadline, skew }) {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now() - skew) / 1000));
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
  const text = parts.map((part, n) => String(part).padStart(n ? 2 : 1, "0")).join(":");
  return html`<span class="clock ${left <= HURRY_SECONDS ? "hurry" : ""}" role="timer">${text}</span>`;
}

/** @param {Position} game @param {number} seat */
function noteOn(game, seat) {
  const { status, house } = game.seats[seat];
  const teamed = game.sides.some((side) => side.length > 1);
  return [
    seat === game.seat ? "you" : house && (teamed ? "bot" : "house bot"),
    teamed && `team ${game.sides.findIndex((side) => side.includes(seat)) + 1}`,
    (status === "resigned" || status === "forfeited") && status,
  ]
    .filter(Boolean)
    .map((note) => html`<span>${note}</span>`);
}

/** How many to a row, if the rows are to be even. @param {number} count @param {number} most */
const evenly = (count, most) => Math.ceil(count / Math.ceil(count / most));

/**
 * @param {{playback: Playback, totals?: number[], clocks?: {seats: Seat[], skew: number}}} props
 * The clocks are the server's latest, even while the table is catching up.
 */
export function SeatStrip({ playback, totals, clocks }) {
  const game = /** @type {Position} */ (playback.game);
  const format = playback.renderer.formatScore;
  const mover = playback.playing && playback.log.findLast((event) => event.type === "move_played");
  const count = game.seats.length;
  const acting = playback.playing ? [playback.playing.event.seat ?? mover?.seat] : game.to_move;
  return html`
    <ol class="seats ${count > 2 ? "several" : ""} ${count > 4 ? "many" : ""}" aria-label="Seats"
      style=${{ "--across": evenly(count, 5), "--across-narrow": evenly(count, 4) }}>
      ${seatNames(game.seats).map((name, seat) => {
        const deadline = clocks?.seats[seat].deadline;
        return html`
          <li class="seat" aria-current=${acting.includes(seat)} style=${{ "--seat": seatColour(seat) }}>
            <span class="avatar" aria-hidden="true">${initialOf(name)}</span>
            <span class="seat-text"><b title=${name}>${name}</b><small>${noteOn(game, seat)}</small></span>
            ${deadline && html`<${Countdown} deadline=${deadline} skew=${clocks.skew} />`}
            ${totals && html`<span class="seat-score" title="Score">${format(totals[seat])}</span>`}
          </li>`;
      })}
    </ol>`;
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
