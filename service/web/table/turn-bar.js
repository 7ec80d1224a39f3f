// The bar along the top of a live table: the goal, whose turn it is, and the viewer's own clock.
import { html } from "../vendor/preact.js";
import { Countdown } from "./seats.js";

/**
 * `status` says whose turn it is. The clocks are the server's latest, even while the table is catching up.
 * @param {{playback: import("./playback.js").Playback, ready: boolean, status: string, sheet?: ScoreSheet,
 *   clocks: {seats: Seat[], skew: number}}} props
 */
export function TurnBar({ playback, ready, status, clocks }) {
  const { seat } = /** @type {Position} */ (playback.game);
  const deadline = seat !== null && clocks.seats[seat].deadline;
  return html`
    <div class="turn-bar ${ready ? "mine" : ""}">
      <span role="status">${status}</span>
      ${deadline && html`<${Countdown} deadline=${deadline} skew=${clocks.skew} />`}
      ${playback.busy && html`<button type="button" onClick=${() => playback.skip()}>Skip</button>`}
    </div>`;
}
