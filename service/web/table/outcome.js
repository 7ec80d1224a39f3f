// The result of a game: who won, what decided it, and the ranks.
import { SeatName } from "../kit/seats.js";
import { Grid } from "../lib/parts.js";
import { listOf, ordinal, seatNames } from "../lib/text.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @typedef {{name: string, score: number} | null | undefined} Opponent */

/** One sentence on who won. @param {Position} game @param {number | null} me @param {Opponent} opponent */
function verdict({ status, seats, sides, result }, me, opponent) {
  if (!result) return status === "expired" ? "The game was left idle, and has expired." : "The game was called off.";
  const winners = result.winners.map((seat) => (seat === me ? "You" : seatNames(seats)[seat]));
  if (!winners.length && opponent) return `${opponent.name} wins.`;
  if (!winners.length) return me === null ? "Nobody wins." : "Not this time.";
  if (winners.length === seats.length && sides.length > 1) return "Honours are shared.";
  const ending = me !== null && result.winners.includes(me) ? "win!" : winners.length > 1 ? "win." : "wins.";
  return `${listOf(winners)} ${ending}`;
}

/** What decided a game whose table does not say: the scores. @param {Ending} ending @param {(points: number) => string} format */
function byScore({ result, best, next }, format) {
  const score = result.scores[best];
  if (next === undefined) return `The game ended on a score of ${format(score)}.`;
  const beaten = result.scores[next];
  if (score === beaten) return `The scores are level at ${format(score)}, so the rules' tie-break decided it.`;
  return `The ${score > beaten ? "highest" : "lowest"} score wins: ${format(score)} against ${format(beaten)}.`;
}

/** What decided the game. @param {Position} game @param {Result} result @param {number[]} order The seats, best first. @param {LoadedRenderer} renderer */
function explanation({ seats, view }, result, order, renderer) {
  if (result.reason === "resignation") return "Decided by a resignation.";
  if (result.reason === "timeout") return "Decided on time.";
  const names = seatNames(seats);
  // A side that gave up ranks last whatever it scored, so it is no part of the comparison.
  const gone = order.filter((seat) => seats[seat].status === "resigned" || seats[seat].status === "forfeited");
  const lastRank = Math.min(...gone.map((seat) => result.ranks[seat]));
  const next = order.find((seat) => result.ranks[seat] > 1 && result.ranks[seat] < lastRank);
  const ending = { view: /** @type {View} */ (view), result, names, best: order[0], next };
  const decided = renderer.explainResult(ending) ?? byScore(ending, renderer.formatScore);
  if (!gone.length) return decided;
  return `${decided} ${listOf(gone.map((seat) => names[seat]))} left the game, and so came last.`;
}

/** @param {{result: Result, order: number[], names: string[], opponent: Opponent, format: (points: number) => string}} props */
function Ranks({ result, order, names, opponent, format }) {
  const rows = order.map((seat) => ({
    rank: result.ranks[seat],
    name: html`<${SeatName} seat=${seat} names=${names} />`,
    score: result.scores[seat],
    won: result.winners.includes(seat),
  }));
  if (opponent) {
    const won = !result.winners.length;
    if (won) for (const row of rows) row.rank += 1;
    rows.push({ rank: won ? 1 : rows.length + 1, name: html`<b>${opponent.name}</b>`, score: opponent.score, won });
  }
  return html`
    <${Grid} label="Ranks" heads=${["Place", "Player", "Score"]}>
      ${rows
        .toSorted((a, b) => a.rank - b.rank)
        .map(
          ({ rank, name, score, won }) =>
            html`<tr class=${won ? "winner" : ""}><td>${ordinal(rank)}</td><td>${name}</td><td>${format(score)}</td></tr>`,
        )}
    <//>`;
}

/**
 * `children` are what to do next. With them, the result comes into view and takes the focus.
 * @param {{game: Position, me: number | null, renderer: LoadedRenderer, children?: Children}} props
 */
export function Outcome({ game, me, renderer, children }) {
  const { result } = game;
  const [names, format] = [seatNames(game.seats), renderer.formatScore];
  const order = names.map((_, seat) => seat).sort((a, b) => (result ? result.ranks[a] - result.ranks[b] : 0));
  const opponent = game.view && renderer.opponent(game.view);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!children) return;
    card.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  return html`
    <section ref=${card} class="outcome" aria-label="Result" tabindex="-1">
      <div>
        <h2>${verdict(game, me, opponent)}</h2>
        ${result && html`<p class="decided">${explanation(game, result, order, renderer)}</p>`}
        <div class="row">${children}</div>
      </div>
      ${result && html`<${Ranks} ...${{ result, order, names, opponent, format }} />`}
    </section>`;
}
