// What the page tells a newcomer about Tobogganists: the goal, hints, and what decided a game.
import { plural } from "../../kit/index.js";

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = (view) => `Score the most in eight runs${view.options.teams ? ", as a team" : ""}.`;

/** @type {NonNullable<Renderer["hints"]>} */
export function hints({ phase }) {
  if (phase === "cigarette")
    return ["A cigarette stays for good. Block the line that your rivals use, and keep one open for yourself."];
  if (phase === "billboard") return ["A clean run earns a billboard. The dashed lines show where one fits."];
  return [
    "A run scores the lane in which it ends, and double if it touches nothing on the way.",
    "The shaded fan shows where the toboggan may go. Off the side or stuck, it scores nothing.",
  ];
}

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult({ view, result, names, best, next }) {
  /** @type {Open[]} */
  const runs = view.runs;
  const clean = runs.filter((run) => run.seat === best && run.outcome === "clean").length;
  const against = next === undefined ? "" : ` against ${result.scores[next]}`;
  const rows = runs.length / names.length;
  const nobodyScored = runs.slice(-names.length).every((run) => run.points === 0);
  return [
    `Most points wins: ${result.scores[best]}${against}.`,
    view.options.teams ? "Teammates' points are added." : `${names[best]} had ${plural(clean, "clean run")}.`,
    nobodyScored && `The game ended when nobody scored in run ${rows}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
