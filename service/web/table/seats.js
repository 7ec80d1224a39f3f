// The strip of seats above a table, with their scores and clocks.
import { seatColour } from "../kit/seats.js";
import { useRedraw } from "../lib/hooks.js";
import { seatNames, tokenOf } from "../lib/text.js";
import { html, useEffect } from "../vendor/preact.js";

const HURRY_SECONDS = 10;

/** @param {{deadline: string, skew: number}} props `skew` is how far the server's time is ahead of ours. */
export function Countdown({ deadline, skew }) {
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

/** How many seats to put in a row, so that the rows are as even as can be. @param {number} count @param {number} most */
const evenly = (count, most) => Math.ceil(count / Math.ceil(count / most));

/**
 * @param {{playback: import("./playback.js").Playback, totals?: number[], clocks?: {seats: Seat[], skew: number}}} props
 * The clocks are the server's latest, even while the table is catching up. The viewer's own is in the turn bar.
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
      ${seatNames(game.seats).map((name, seat, names) => {
        const deadline = seat !== game.seat && clocks?.seats[seat].deadline;
        return html`
          <li class="seat" aria-current=${acting.includes(seat)} style=${{ "--seat": seatColour(seat) }}>
            <span class="avatar" aria-hidden="true">${tokenOf(names, seat)}</span>
            <span class="seat-text"><b title=${name}>${name}</b><small>${noteOn(game, seat)}</small></span>
            ${deadline && html`<${Countdown} deadline=${deadline} skew=${clocks?.skew} />`}
            ${totals && html`<span class="seat-score" title="Score">${format(totals[seat])}</span>`}
          </li>`;
      })}
    </ol>`;
}
