// What the page tells a newcomer about Downdraft Skiing: the goal, hints, and what decided a game.
import { fixed } from "../../kit/index.js";
import { pair, seconds } from "./story.js";

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = () => "Lowest score wins: be fastest, with few penalties.";

/** @type {NonNullable<Renderer["hints"]>} */
export const hints = () => [
  "Blow the ball through the lit gate. The ring shows where it should get to before your teammate blows.",
  "Each penalty adds 1 to your score, and the fastest run of a round takes 2 off. Thinking costs no time.",
  "A blow adds to the way that the ball is already going, and a hard one strays more.",
];

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult({ view, result, names, best, next }) {
  /** @type {Open[]} */
  const runs = [...view.earlier_runs, view.run];
  /** @param {number} seat */
  const teamOf = (seat) => Math.floor(seat / 2);
  /** @param {number} seat @param {"time" | "points"} field */
  const total = (seat, field) => runs.reduce((sum, run) => (run.team === teamOf(seat) ? sum + run[field] : sum), 0);
  const [score, time] = [fixed(result.scores[best], 0), seconds(total(best, "time"))];
  if (next === undefined) return `Lowest wins: a score of ${score}, in ${time} altogether.`;
  if (result.scores[best] === result.scores[next])
    return `Level on ${score}, so the lower total time decided it: ${time} against ${seconds(total(next, "time"))}.`;
  const earned = total(best, "points") - result.scores[best];
  return `Lowest wins: ${score} against ${fixed(result.scores[next], 0)}. ${pair(teamOf(best), names)} had ${total(best, "points")} in penalties, and ${earned} off for fastest runs.`;
}
