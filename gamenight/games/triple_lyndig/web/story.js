// Triple Lyndig's events: their words, their time on show, and what they do to the view.
import { heading, kindOf, listOf, pathMs, plural, words } from "../../kit/index.js";

/** @type {Record<string, number>} */
const MILLISECONDS = {
  performance_began: 1300,
  puck_fell: 1100,
  flags_planted: 250,
  card_played: 550,
  turn_ended: 1200,
  performance_ended: 2200,
};

/** @type {Record<string, string>} */
export const HITCHES = {
  apart: "the pucks are in different zones",
  same_zone: "the turn began in this zone",
  no_ring: "the Skater is on no ring",
};

/** A card's id is its name in lower case. @param {string} id */
export const cardName = (id) =>
  words(id).replace(/\w+/g, (word) => (["and", "at", "the"].includes(word) ? word : heading(word)));

/** @param {Open} skate @returns {number} */
export const pointsOf = (skate) =>
  skate.turn_points.reduce((/** @type {number} */ sum, /** @type {number} */ points) => sum + points, skate.bonus ?? 0);

/** @type {NonNullable<Renderer["duration"]>} */
export function duration(event) {
  if (kindOf(event) !== "shot") return MILLISECONDS[kindOf(event)];
  return Math.max(...event.paths.map((/** @type {Open} */ path) => pathMs(path.frames))) + 250;
}

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat ?? event.play?.seat];
  switch (kindOf(event)) {
    case "performance_began": {
      const team = event.team.map((/** @type {number} */ seat) => names[seat]);
      return `${listOf(team)} ${team.length > 1 ? "take" : "takes"} the ice.`;
    }
    case "shot":
      return event.piece === "puck" ? `${name} flicks.` : `${name} throws the ${event.piece}.`;
    case "puck_fell":
      return event.free ? `${name} is knocked off, and comes back free.` : `${name} falls off the rink!`;
    case "flags_planted":
      return `${plural(event.flags.length, "flag")} in zone ${event.flags[0].zone}, and ${event.flags_left} left.`;
    case "card_played":
      return `${name} plays ${cardName(event.play.card)} on ${event.play.ring}: +${event.play.points}.`;
    case "turn_ended":
      return event.hitch ? `No cards: ${HITCHES[event.hitch]}.` : `${plural(event.points, "point")} for the turn.`;
    case "performance_ended":
      return `${plural(pointsOf(event.performance), "point")}, with a bonus of ${event.performance.bonus} for ${plural(Math.min(...event.zone_flags), "flag")} in the emptiest zone.`;
    case "move_played":
      return event.move?.type === "stand" ? `${name} stands.` : null;
    default:
      return null;
  }
}

/** The pieces after a shot, each where `place` puts it. @param {View} view @param {Open} shot @param {(path: Open) => Point | null} place */
export function shifted(view, shot, place) {
  /** @param {Open} piece */
  const shift = (piece) => {
    const path = shot.paths.find((/** @type {Open} */ any) => any.seat === piece.seat);
    const point = path ? place(path) : piece;
    return point ? [{ ...piece, x: point.x, y: point.y }] : [];
  };
  const thrown = shot.piece === "puck" ? [] : [{ seat: shot.seat, kind: shot.piece }];
  return { ...view, pucks: view.pucks.flatMap(shift), obstacles: [...view.obstacles, ...thrown].flatMap(shift) };
}

/** @param {string[] | null} cards @param {string[] | null} taken */
const without = (cards, taken) =>
  cards && (taken ?? []).reduce((left, card) => left.filter((_, place) => place !== left.indexOf(card)), cards);

/** @param {Open} hand @param {Open} event */
function handled(hand, { how, cards }) {
  if (how === "drawn") return { ...hand, held: hand.held && [...hand.held, ...cards] };
  const held = without(hand.held, cards);
  return how === "committed" ? { ...hand, held, committed: cards, face_down: 5 } : { ...hand, held };
}

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  const skate = view.performances[view.current];
  /** @param {Open} changes */
  const scored = (changes) => view.performances.with(view.current, { ...skate, ...changes });
  /** @param {Open[]} things @param {number} seat @param {(thing: Open) => Open} change */
  const changed = (things, seat, change) => things.map((thing) => (thing.seat === seat ? change(thing) : thing));
  switch (kindOf(event)) {
    case "performance_began": {
      const current = view.performances.findIndex(
        (/** @type {Open} */ any) => any.program === event.program && any.team[0] === event.team[0],
      );
      const none = event.team.includes(view.seat) ? [] : null;
      const hands = view.hands.map((/** @type {Open} */ { role }, /** @type {number} */ index) => {
        return { seat: event.team[index], role, face_down: 0, held: none, committed: none };
      });
      return { ...view, current, hands, flags: [], flags_left: event.flags, pucks: [], played: [] };
    }
    case "turn_began": {
      const performances = scored({ turn_points: [...skate.turn_points, 0] });
      return { ...view, phase: "commit", pucks: event.pucks, played: [], performances };
    }
    case "cards_handled":
      return { ...view, hands: changed(view.hands, event.seat, (hand) => handled(hand, event)) };
    case "shot":
      return shifted(view, event, (path) => (path.left_rink && path.piece !== "puck" ? null : path.frames.at(-1)));
    case "puck_fell":
      return { ...view, pucks: changed(view.pucks, event.seat, (puck) => ({ ...puck, x: event.x, y: event.y })) };
    case "flags_planted":
      return { ...view, flags: [...view.flags, ...event.flags], flags_left: event.flags_left };
    case "card_played": {
      const { seat, card, points } = event.play;
      const hands = changed(view.hands, seat, (hand) => {
        return { ...hand, face_down: hand.face_down - 1, committed: without(hand.committed, [card]) };
      });
      const performances = scored({ turn_points: skate.turn_points.with(-1, skate.turn_points.at(-1) + points) });
      return { ...view, hands, performances, played: [...view.played, event.play] };
    }
    case "turn_ended": {
      const hands = view.hands.map((/** @type {Open} */ hand) => ({
        ...hand,
        face_down: 0,
        committed: hand.held && [],
      }));
      return { ...view, phase: "discard", hands, obstacles: [] };
    }
    case "performance_ended":
      return { ...view, performances: scored(event.performance) };
    default:
      return view;
  }
}
