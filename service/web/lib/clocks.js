// A game's clock: the fields that set it, and what it means in words.
import { html } from "../vendor/preact.js";
import { Field } from "./parts.js";

/** So many timeouts in a row forfeit a seat, unless the clock says that the first does. */
export const TIMEOUTS_TO_FORFEIT = 3;
const ON_TIMEOUT = "When time runs out, the default move is played. Three timeouts in a row forfeit the game.";

/** @param {{seconds?: number, bank?: number}} props With `seconds` there has to be a clock. */
export const ClockFields = ({ seconds, bank }) => html`
  <${Field} label="Seconds a move" hint=${ON_TIMEOUT}>
    <input type="number" name="move_seconds" min="1" step="any" placeholder="No clock" defaultValue=${seconds} required=${!!seconds} />
  <//>
  <${Field} label="Seconds in the bank" hint="Extra time that lasts the whole game.">
    <input type="number" name="bank_seconds" min="0" step="any" placeholder="0" defaultValue=${bank} />
  <//>`;

/** A hosted bot has no clock, but an allowance of CPU time. @param {Open} input Further attributes of the input. */
export const CpuSecondsField = (input) => html`
  <${Field} label="CPU seconds a turn" hint="For hosted bots, which have no clock. By default the server's.">
    <input type="number" name="cpu_seconds" min="0.01" step="any" placeholder="Default" ...${input} />
  <//>`;

/** @param {Open} fields */
export const readCpuSeconds = ({ cpu_seconds }) => Number(cpu_seconds) || undefined;

/** @param {number} seconds */
export const describeCpuSeconds = (seconds) => `${seconds}\u00a0s of CPU time a turn for hosted bots`;

/** @param {Open} fields @returns {Clock | undefined} */
export function readClock({ move_seconds, bank_seconds }) {
  if (!move_seconds && Number(bank_seconds)) throw new Error("A bank needs a clock: give the seconds for a move too.");
  return move_seconds ? { move_seconds: Number(move_seconds), bank_seconds: Number(bank_seconds) } : undefined;
}

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (!clock) return "None.";
  const bank = clock.bank_seconds ? `, and ${clock.bank_seconds} s in the bank` : "";
  const onTimeout = clock.on_timeout === "forfeit" ? "Running out of time forfeits the game." : ON_TIMEOUT;
  return `${clock.move_seconds} s a move${bank}. ${onTimeout}`;
}
