// What the page tells a newcomer about Winter War: the goal, hints, and what decided a game.
import { plural } from "../../kit/index.js";

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = () => "Lowest score wins: take the fewest hits.";

/** @type {NonNullable<Renderer["hints"]>} */
export function hints({ phase }) {
  if (phase === "buddy") return ["Whoever you pick wins with you. Your own rank stays as it is."];
  if (phase === "interfere")
    return ["Your d20 rolls on past the die. If it leaves the felt, it breaks a window: one hit on you."];
  return [
    "A snowball hits if your d20 reaches the target's defence. Stopping in their area adds 2.",
    "A die that leaves the felt breaks a window, which is one hit on you. Aim a little short.",
    "Each card is played once. The fight ends when nobody has a snowball or a gather left.",
  ];
}

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult({ view, result, names, best, next }) {
  const against = next === undefined ? "" : ` against ${result.scores[next]}`;
  const hits = `Fewest hits wins: ${plural(result.scores[best], "hit")}${against}.`;
  if (view.buddy === null || !result.winners.includes(view.buddy)) return hits;
  return `${hits} ${names[view.buddy]} wins too, as the buddy whom ${names[best]} brought onto the podium.`;
}
