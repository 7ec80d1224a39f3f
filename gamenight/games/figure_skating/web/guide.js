// What the page tells a newcomer about Figure Skating: the goal, hints, and what decided a game.
import { listOf } from "../../kit/index.js";
import { nation, points } from "./sums.js";

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = (view) =>
  view.options.teams ? "Back the nation that scores the most." : "Score the most, as skater and as judge.";

/** @type {NonNullable<Renderer["hints"]>} */
export function hints({ phase }) {
  if (phase === "set_aside") return ["Points go to the nation of the card that earned them, whoever played it."];
  if (phase === "reveal")
    return ["The skater's card and each judge's give an amount from the grid. Skater and judge both score it."];
  if (phase === "toss")
    return ["Knock dice off a stack to lower the skater's mark. Tall stacks on thin blocks fall most easily."];
  return [
    "Stand blocks, then stack dice on them. Thin blocks score more, but a fall empties the block.",
    "Two colours on a block multiply: two red under two blue on the 0.2 block make 4 × 4 = 16 tenths.",
    "Drag in the close-up to aim a die. More care steadies your hand, but uses more of your minute.",
  ];
}

/** With teams: which nation won, and why not a better one. @param {Ending} ending */
function byNation({ view, result, names, best, next }) {
  /** @param {string} team @returns {number} */
  const totalOf = (team) => view.nations.find((/** @type {Open} */ each) => each.nationality === team).total;
  /** @param {number} seat */
  const told = (seat) => `${nation(view.teams[seat])}, with ${points(totalOf(view.teams[seat]))}`;
  const winners = [...Map.groupBy(result.winners, (seat) => view.teams[seat]).values()];
  const sentences = winners.map((seats) => `${listOf(seats.map((seat) => names[seat]))} backed ${told(seats[0])}.`);
  if (next !== undefined) sentences.push(`Next came ${told(next)}.`);
  for (const { nationality, total } of view.nations) {
    if (total > totalOf(view.teams[best]) && !view.teams.includes(nationality))
      sentences.push(`${nation(nationality)} had ${points(total)}, but nobody backed it.`);
  }
  return `The best nation wins, whatever its backers scored. ${sentences.join(" ")}`;
}

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult(ending) {
  const { view, result, best, next } = ending;
  if (view.options.teams) return byNation(ending);
  const total = points(result.scores[best]);
  if (next === undefined) return `Level on ${total}, and on technical merit above the cap.`;
  if (result.scores[best] > result.scores[next])
    return `The highest total wins: ${total} against ${points(result.scores[next])}.`;
  /** @type {Open[]} */
  const performances = view.performances;
  /** @param {number} seat */
  const excess = (seat) =>
    points(performances.reduce((sum, each) => (each.performer === seat ? sum + each.excess : sum), 0));
  return `Level on ${total}, so technical merit above the cap of 6.0 decided it: ${excess(best)} against ${excess(next)}.`;
}
