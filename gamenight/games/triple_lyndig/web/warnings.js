// Warnings of a turn that is about to score nothing, and the questions asked before a move that would settle that.
import { plural } from "../../kit/index.js";
import { zoneAt } from "./rink.js";
import { HITCHES } from "./story.js";

/** Why no card could be played with the pucks as they lie, or null if one could. @param {Open[]} pucks */
function hitchOf(pucks) {
  if (pucks.some((puck) => puck.zone !== pucks[0].zone)) return HITCHES.apart;
  if (pucks.some((puck) => puck.zone === puck.began_in)) return HITCHES.same_zone;
  return pucks[0].ring ? null : HITCHES.no_ring;
}

/** What is wrong with where the pucks lie, or with where the viewer is aiming. @param {TableProps} props @param {Point} target */
export function flickWarning({ view, data, names }, target) {
  /** @type {Open[]} */
  const pucks = view.pucks;
  if (pucks.every((puck) => puck.flicks > 0)) {
    const hitch = hitchOf(pucks);
    return hitch && `No cards can be played: ${hitch}.`;
  }
  const zone = zoneAt(target, data);
  if (pucks.some((puck) => puck.began_in === zone)) return "No cards can be played in the zone where the turn began.";
  const teammate = pucks.find((puck) => puck.seat !== view.seat && puck.flicks > 0);
  if (!teammate || teammate.zone === zone) return null;
  return `${names[teammate.seat]} is in zone ${teammate.zone}. Cards need both pucks in one zone.`;
}

/** The question before a stand that ends the flicking with no cards to come. @param {TableProps} props */
export function standQuestion({ view, log }) {
  const lastMove = log.findLast((event) => event.type === "move_played")?.move;
  const endsFlicking = view.pucks.length === 1 || lastMove?.type === "stand";
  const hitch = endsFlicking && hitchOf(view.pucks);
  return hitch && `Stand, and score nothing this turn? As it is, ${hitch}.`;
}

/** The question before a rest that leaves playable cards unplayed. @param {View} view @param {boolean} leading Whether the viewer is the Skater. */
export function restQuestion(view, leading) {
  /** @type {string[]} */
  const committed = view.hands.find((/** @type {Open} */ hand) => hand.seat === view.seat).committed;
  const playable = committed.filter((card) => view.legal_moves.some((move) => move.card === card)).length;
  if (!playable) return null;
  return leading
    ? `Throw away ${plural(playable, "card")} that you could play?`
    : "Give no answer, though you have one?";
}
