// What each event says, how long it takes, and what it does to the table.
import { kindOf, listOf, pathMs } from "../../kit/index.js";
import { blockName, nation, points } from "./sums.js";

/** @typedef {import("./sums.js").Block} Block */

/** A die is let go over this long, and a stack then falls over this long. */
export const LANDING_MS = 380;
export const FALLING_MS = 650;

/** @type {Record<string, number>} */
const MILLISECONDS = { cards_revealed: 1300, block_stood: 300, marked: 2000, order_fixed: 1800, teams_shown: 2500 };

/** @type {NonNullable<Renderer["duration"]>} */
export function duration(event) {
  if (kindOf(event) === "die_stacked") return LANDING_MS + (event.fallen.length ? FALLING_MS : 60);
  return kindOf(event) === "die_tossed" ? pathMs(event.path) + FALLING_MS : MILLISECONDS[kindOf(event)];
}

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat];
  switch (kindOf(event)) {
    case "cards_revealed":
      return `${names[event.performer]} takes the ice as the ${nation(event.cards[event.performer])} skater.`;
    case "block_stood":
      return `${name} stands the ${blockName({ id: event.block })}.`;
    case "die_stacked": {
      const fate = event.fallen.length ? "and the stack falls" : `making ${points(event.block.worth)}`;
      return `${name} puts ${event.die.colour} on the ${blockName(event.block)}, ${fate}.`;
    }
    case "routine_ended":
      return `${name} ends a routine worth ${points(event.worth)}.`;
    case "die_tossed": {
      const shed = event.hits.flatMap((/** @type {Open} */ hit) => hit.shed).length;
      if (!event.hits.length) return `${name} tosses and misses, which costs 0.5.`;
      return `${name} tosses and ${shed ? `knocks off ${shed === 1 ? "a die" : `${shed} dice`}` : "hits, but nothing falls"}.`;
    }
    case "marked": {
      const { performer, technical_merit: merit, artistic_impression: impression } = event.performance;
      return `${names[performer]} gets ${points(merit)} for technical merit and ${points(impression)} for artistic impression.`;
    }
    case "order_fixed":
      return `Round 2: ${event.order.map((/** @type {number} */ seat) => names[seat]).join(", then ")}.`;
    case "teams_shown":
      return `${listOf(event.teams.map((/** @type {string} */ team, /** @type {number} */ seat) => `${names[seat]} backed ${nation(team)}`))}.`;
    default:
      return event.type === "move_played" && event.move?.type === "keep_die" ? `${name} does not toss.` : null;
  }
}

/** @param {string[]} items @param {string} item */
const without = (items, item) => items.filter((_, index) => index !== items.indexOf(item));

/** @param {Block[]} blocks @param {{block: Block}[]} changes */
const changed = (blocks, changes) => changes.reduce((all, { block }) => all.with(block.id, block), blocks);

/** The dice that are spilled for a routine. */
const ALL_DICE = ["red", "yellow", "green", "blue"].flatMap((colour) => Array(6).fill(colour));

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  const { blocks } = view;
  switch (kindOf(event)) {
    case "cards_revealed": {
      const { round, performer, cards } = event;
      return {
        ...view,
        ...{ phase: "routine", round, performer, cards, time_left: 60_000, loose_dice: ALL_DICE },
        blocks: blocks.map((/** @type {Block} */ block) => ({
          ...block,
          spot: null,
          dice: [],
          worth: 0,
          lean: 0,
          window: null,
        })),
        hand: view.seat === null ? [] : without(view.hand, cards[view.seat]),
        unplayed: cards.map((/** @type {string} */ card, /** @type {number} */ seat) =>
          without(view.unplayed[seat], card),
        ),
      };
    }
    case "block_stood":
      return {
        ...view,
        time_left: event.time_left,
        blocks: blocks.with(event.block, { ...blocks[event.block], spot: event.spot }),
      };
    case "die_stacked":
      return {
        ...view,
        time_left: event.time_left,
        blocks: changed(blocks, [/** @type {any} */ (event)]),
        loose_dice: without(view.loose_dice, event.die.colour),
      };
    case "routine_ended":
      return { ...view, phase: "toss", time_left: 0, loose_dice: [] };
    case "die_tossed":
      return { ...view, blocks: changed(blocks, event.hits) };
    case "order_fixed":
      return { ...view, order: event.order };
    default:
      return view;
  }
}

/** The blocks at this moment of the event on show. @param {View} view @param {Playing | null} playing @returns {Block[]} */
export function blocksNow(view, playing) {
  if (!playing) return view.blocks;
  const { event, t } = playing;
  if (kindOf(event) === "die_tossed")
    return changed(
      view.blocks,
      event.hits.filter((/** @type {Open} */ hit) => hit.t <= t),
    );
  const done = kindOf(event) === "block_stood" || (kindOf(event) === "die_stacked" && t >= LANDING_MS);
  return done ? advance(view, event).blocks : view.blocks;
}

/**
 * A block's dice that are in the air: each with its level, and how far it has yet to `drop` or has gone in its `fall`, from 0 to 1.
 * @param {View} view @param {Playing | null} playing @param {number} id
 * @returns {{die: import("./sums.js").StackedDie, level: number, drop?: number, fall?: number}[]}
 */
export function diceInTheAir(view, playing, id) {
  if (!playing) return [];
  const { event, t } = playing;
  /** @type {Block} */
  let block = view.blocks[id];
  /** @param {Block["dice"]} dice @param {number} kept @param {number} since */
  const falling = (dice, kept, since) =>
    dice.map((die, level) => ({ die, level, fall: Math.min(1, (t - since) / FALLING_MS) })).slice(kept);
  if (kindOf(event) === "die_stacked" && event.block.id === id) {
    if (t >= LANDING_MS) return falling(event.fallen, 0, LANDING_MS);
    return [{ die: event.die, level: block.dice.length, drop: 1 - t / LANDING_MS }];
  }
  const air = [];
  for (const hit of event.hits ?? []) {
    if (hit.block.id !== id || hit.t > t) continue;
    air.push(...falling(block.dice, hit.block.dice.length, hit.t));
    block = hit.block;
  }
  return air;
}
