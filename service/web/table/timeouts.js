// The warnings for a player whose time has run out, before it costs them the game.
import { TIMEOUTS_TO_FORFEIT } from "../lib/clocks.js";
import { html } from "../vendor/preact.js";
import { Bubble } from "./bubble.js";

/** How many of a seat's latest moves were played for it because its time ran out. @param {GameEvent[]} log @param {number} seat */
export function timeoutsInARow(log, seat) {
  const moves = log.filter((event) => event.seat === seat && ["move_played", "move_sealed"].includes(event.type));
  const lastOwn = moves.findLastIndex((move) => move.by !== "timeout");
  // A sealed move is in the log twice, as it is sealed and as it is played.
  return new Set(moves.slice(lastOwn + 1).map((move) => move.turn)).size;
}

/** The warning in words. @param {{timeouts: number}} props */
export function TimeoutWarning({ timeouts }) {
  const text =
    timeouts === TIMEOUTS_TO_FORFEIT - 1
      ? "Your time ran out again. One more timeout forfeits the game."
      : "Your time ran out, and a move was played for you. Three timeouts in a row forfeit the game.";
  return html`<p class="notice" role="alert">${text}</p><${Bubble} key=${timeouts}>${text}<//>`;
}

/** The warning in short, for the turn bar. @param {{timeouts: number}} props */
export const TimeoutCount = ({ timeouts }) => html`
  <span class="tag timeouts" title="Timeouts in a row"><span class="unseen">Timeouts: </span>⚠ ${timeouts}/${TIMEOUTS_TO_FORFEIT}</span>`;
