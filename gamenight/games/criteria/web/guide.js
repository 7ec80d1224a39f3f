// What the page tells a newcomer about Criteria: the goal, hints, and what decided a game.
import { plural } from "../../kit/index.js";

/** @param {View} view */
const isSolitaire = (view) => view.hand_sizes.length === 1;

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = (view) =>
  isSolitaire(view) ? "Win more rounds than the Committee." : "Win the most rounds before the pile runs out.";

/** @type {NonNullable<Renderer["hints"]>} */
export const hints = (view) => [
  "A card meets the criteria with a black or grey box. Playing it makes the black one a requirement.",
  isSolitaire(view)
    ? `The Committee answers from the next ${plural(view.options.difficulty, "card")}. If none will do, the round is yours.`
    : "You win a round when everyone passes after your card. Each new requirement makes that likelier.",
];

/** @type {NonNullable<Renderer["opponent"]>} */
export const opponent = (view) =>
  isSolitaire(view) ? { name: "The Committee", score: view.committee_rounds_won } : null;

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult({ view, names, best, next }) {
  const won = plural(view.rounds_won[best], "round");
  if (isSolitaire(view)) {
    const tally = `${names[0]} won ${won}, and the Committee ${view.committee_rounds_won}.`;
    return view.rounds_won[0] === view.committee_rounds_won ? `${tally} A draw goes to the Committee.` : tally;
  }
  if (next === undefined) return `Level on ${won}.`;
  if (view.rounds_won[best] > view.rounds_won[next])
    return `Most rounds wins: ${won} against ${view.rounds_won[next]}.`;
  const extra = view.tiebreak_rounds_won;
  return `Level on ${won}, so the tiebreaker decided it: ${names[best]} took ${extra[best]} of its rounds, and ${names[next]} ${extra[next]}.`;
}
