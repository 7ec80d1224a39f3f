// The bar along the top of a live table: the goal, whose turn it is, and the viewer's own clock.
import { html } from "../vendor/preact.js";
import { Countdown } from "./seats.js";

/** The goal of a game whose table states none, going by its score sheet. @param {ScoreSheet | undefined} sheet */
const usualGoal = (sheet) => sheet && `End with the ${sheet.lowest_wins ? "fewest" : "most"} ${sheet.unit}.`;

/**
 * `status` says whose turn it is, and `children` follow it. The clocks are the server's latest, even while the table is
 * catching up.
 * @param {{playback: import("./playback.js").Playback, ready: boolean, status: string, sheet?: ScoreSheet,
 *   clocks: {seats: Seat[], skew: number}, children?: Children}} props
 */
export function TurnBar({ playback, ready, status, sheet, clocks, children }) {
  const { seat } = /** @type {Position} */ (playback.game);
  const deadline = seat !== null && clocks.seats[seat].deadline;
  const goal = playback.renderer.goal(/** @type {View} */ (playback.view)) ?? usualGoal(sheet);
  return html`
    <div class="turn-bar live ${ready ? "mine" : ""}">
      <p class="goal">${goal && html`<b>Goal</b> ${goal}`}</p>
      <span role="status">${status}</span>
      <div class="turn-extras">
        ${children}
        ${playback.busy && html`<button type="button" onClick=${() => playback.skip()}>Skip</button>`}
        ${deadline && html`<${Countdown} deadline=${deadline} skew=${clocks.skew} />`}
      </div>
    </div>`;
}
