// Places and chances on the felt, from the sizes in the ruleset's `data`.
import { distance, mix } from "../../kit/index.js";

/** The point `length` past `through`, or short of it if negative. @param {Point} from @param {Point} through @param {number} length */
export function beyond(from, through, length) {
  const progress = 1 + length / (distance(from, through) || 1);
  return { x: mix(from.x, through.x, progress), y: mix(from.y, through.y, progress) };
}

/** The middle of a seat's area. @param {View} view @param {Open} data @param {number} seat @returns {Point} */
export function home(view, data, seat) {
  const { x, y } = data.areas[view.players[seat].area - 1];
  return { x, y };
}

/** One standard deviation of a die sent this far. @param {View} view @param {Open} data @param {number} length */
export const scatter = (view, data, length) =>
  ((data.scatter.base + (length * data.scatter.per_cent_of_distance) / 100) * view.options.shake) / 100;

/** Equally likely misses, in standard deviations: a sunflower with the density of a Gaussian. */
const MISSES = Array.from({ length: 1000 }, (_, n) => {
  const [radius, angle] = [Math.sqrt(-2 * Math.log(1 - (n + 0.5) / 1000)), n * Math.PI * (3 - Math.sqrt(5))];
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
});

/** The chance that a die aimed here stops at a point that passes the test. @param {Point} aim @param {number} sigma @param {(stop: Point) => boolean} test */
export const chanceOf = (aim, sigma, test) =>
  MISSES.filter(({ x, y }) => test({ x: aim.x + x * sigma, y: aim.y + y * sigma })).length / MISSES.length;

/** @param {Point} point @param {Open} data */
export const offFelt = (point, data) => Math.hypot(point.x, point.y) > data.felt_radius;

/** Where a throw is aimed, with its scatter and its chances. @param {View} view @param {Open} data @param {Move} move */
export function planThrow(view, data, move) {
  const [from, mark] = [home(view, data, Number(view.seat)), home(view, data, move.target)];
  const [at, sigma] = [beyond(from, mark, -move.short), scatter(view, data, distance(from, mark))];
  const bonus = chanceOf(at, sigma, (stop) => distance(stop, mark) <= data.area_radius);
  return { from, at, sigma, bonus, window: chanceOf(at, sigma, (stop) => offFelt(stop, data)) };
}

/** The line of a d20 rolled at a die, with its scatter and its chances. @param {View} view @param {Open} data @param {Point} die */
export function planInterference(view, data, die) {
  const from = home(view, data, Number(view.seat));
  const [sigma, { min, max }] = [scatter(view, data, distance(from, die)), data.run_on];
  const stops = Array.from({ length: 100 }, (_, n) => beyond(from, die, mix(min, max, (n + 0.5) / 100)));
  const strike = chanceOf({ x: 0, y: 0 }, sigma, ({ x }) => Math.abs(x) <= data.strike_within);
  return { from, sigma, stops, strike, window: stops.filter((stop) => offFelt(stop, data)).length / stops.length };
}
