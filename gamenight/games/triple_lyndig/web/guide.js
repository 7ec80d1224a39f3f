// What the page tells a newcomer about Triple Lyndig: the goal, hints, and what decided a game.

/** @type {NonNullable<Renderer["goal"]>} */
export const goal = () => "Score the most: stop on rings, and play cards.";

const BONUS = "Each flick plants a flag. Visit all six zones: each flag in the emptiest one is a bonus of 20.";

/** @type {NonNullable<Renderer["hints"]>} */
export function hints({ phase, hands }) {
  const together = hands.length > 1 ? " Both pucks must be in the same one." : "";
  switch (phase) {
    case "start":
      return [BONUS];
    case "commit":
      return ["A card's three figures are its points on the outer, middle and centre rings. A dash cannot be played."];
    case "heckle":
      return ["You are watching this team. Leave an obstacle on the ring that they will make for."];
    case "flick":
      return [`Cards can be played only from a ring in a new zone.${together}`, BONUS];
    case "perform":
      return ["Play every card that you can. Those that are left of the five are discarded."];
    default:
      return ["You draw back up to eight, so discard what you are unlikely to play."];
  }
}

/** @type {NonNullable<Renderer["explainResult"]>} */
export function explainResult({ view, result, best, next }) {
  /** @type {Open[]} */
  const performances = view.performances;
  /** @param {number} seat */
  const told = (seat) => {
    const bonus = performances.reduce((sum, each) => (each.team.includes(seat) ? sum + each.bonus : sum), 0);
    return `${result.scores[seat]} (${result.scores[seat] - bonus} from cards, and a bonus of ${bonus})`;
  };
  return `Most points wins: ${told(best)}${next === undefined ? "" : ` against ${told(next)}`}.`;
}
