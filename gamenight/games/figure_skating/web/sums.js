// The game's words and arithmetic, from the view and the ruleset's `data`.
import { fixed, heading } from "../../kit/index.js";

/** @typedef {{colour: string, x: number, y: number}} StackedDie Offsets are in tenths of a millimetre. */
/** @typedef {{min_x: number, max_x: number, min_y: number, max_y: number}} SafeWindow */
/** @typedef {{width: number, height: number, sway: number}} Shape In millimetres. */
/** @typedef {{id: number, value: number, spot: number | null, dice: StackedDie[], worth: number, lean: number, window: SafeWindow, shape?: Shape}} Block */
/** @typedef {NonNullable<ReturnType<typeof import("../../kit/index.js").useDraft>>} Draft */

export const COLOURS = ["red", "yellow", "green", "blue"];

/** @param {number} tenths */
export const points = (tenths) => fixed(tenths / 10, 1);

/** @param {number} tenths */
export const signed = (tenths) => (tenths > 0 ? "+" : "") + points(tenths);

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

/** @param {string} card */
export const nation = (card) => heading(card);

/** @param {{id: number}} block */
export const blockName = ({ id }) => `${["wide 0.1", "low 0.1", "0.2", "0.3", "0.4"][id]} block`;

/** A block's drawn shape, or else its usual one. @param {Open} data @param {Block} block @returns {Shape} */
export const shapeOf = (data, block) => block.shape ?? data.blocks[block.id];

/**
 * The unbroken runs of one colour in a stack, each with its worth in tenths. A block is worth their product.
 * @param {Block} block @param {string} colour Of one more die on top.
 */
export function runsWith({ dice, value }, colour) {
  const colours = [...dice.map((die) => die.colour), colour];
  return [...Map.groupBy(colours, (each) => each)].map(([name, run]) => ({ colour: name, worth: run.length * value }));
}

/** What a block would be worth with one more die. @param {Block} block @param {string} colour */
export const worthWith = (block, colour) => runsWith(block, colour).reduce((product, run) => product * run.worth, 1);

/** The best four blocks, before the cap. @param {Block[]} blocks */
export const routineWorth = (blocks) =>
  blocks.reduce((sum, { worth }) => sum + worth, 0) - Math.min(...blocks.map(({ worth }) => worth));

/** In tenths of a millimetre. @param {View} view @param {Open} data @param {Block} block @param {number} care */
export const handShake = (view, data, block, care) =>
  (shapeOf(data, block).sway * (block.dice.length + 1) * (data.full_care / care) ** data.haste * view.options.shake) /
  10;

/** The normal distribution by a logistic curve, which is within 0.0002 of it. @param {number} z */
const below = (z) => 1 / (1 + Math.exp(-1.5976 * z - 0.070566 * z ** 3));

/** @param {Block} block @param {Open} aim @param {number} sigma */
export function chanceToStay({ window }, aim, sigma) {
  /** @param {number} min @param {number} max @param {number} at A landing is rounded, so the window is half a unit wider. */
  const within = (min, max, at) => below((max + 0.5 - at) / sigma) - below((min - 0.5 - at) / sigma);
  return within(window.min_x, window.max_x, aim.x) * within(window.min_y, window.max_y, aim.y);
}
