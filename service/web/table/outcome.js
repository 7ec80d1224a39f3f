// The result of a game: who won, what decided it, and the ranks.
import { SeatName } from "../kit/seats.js";
import { Grid } from "../lib/parts.js";
import { listOf, ordinal, seatNames } from "../lib/text.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** One sentence on how a game ended. @param {Pick<Position, "status" | "seats" | "sides" | "result">} game @param {number | null} me */
function verdict({ status, seats, sides, result }, me) {
  if (!result) return status === "expired" ? "The game was left idle, and has expired." : "The game was called off.";
  const winners = result.winners.map((seat) => (seat === me ? "You" : seatNames(seats)[seat]));
  if (!winners.length) return me === null ? "Nobody wins." : "Not this time.";
  if (winners.length === seats.length && sides.length > 1) return "Honours are shared.";
  const ending = me !== null && result.winners.includes(me) ? "win!" : winners.length > 1 ? "win." : "wins.";
  return `${listOf(winners)} ${ending}`;
}

const REASONS = { completed: "", resignation: "Decided by a resignation.", timeout: "Decided on time." };

/**
 * `children` are what to do next. With them, the result comes into view and takes the focus.
 * @param {{game: Position, me: number | null, renderer: LoadedRenderer, children?: Children}} props
 */
export function Outcome({ game, me, renderer, children }) {
  const { result } = game;
  const [names, format] = [seatNames(game.seats), renderer.formatScore];
  const order = names.map((_, seat) => seat).sort((a, b) => (result ? result.ranks[a] - result.ranks[b] : 0));
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!children) return;
    card.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  return html`
    <section ref=${card} class="outcome" aria-label="Result" tabindex="-1">
      <div>
        <h2>${verdict(game, me)}</h2>
        ${result && REASONS[result.reason] && html`<p>${REASONS[result.reason]}</p>`}
        <div class="row">${children}</div>
      </div>
      ${
        result &&
        html`
        <${Grid} label="Ranks" heads=${["Place", "Player", "Score"]}>
          ${order.map(
            (seat) => html`
            <tr class=${result.winners.includes(seat) ? "winner" : ""}>
              <td>${ordinal(result.ranks[seat])}</td>
              <td><${SeatName} seat=${seat} names=${names} /></td>
              <td>${format(result.scores[seat])}</td>
            </tr>`,
          )}
        <//>`
      }
    </section>`;
}
