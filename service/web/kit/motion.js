// Geometry and paths. Angles are tenths of a degree from +x towards +y, and y runs down the screen.
import { html } from "../vendor/preact.js";

/** @param {number} value @param {number} min @param {number} max */
export const clamp = (value, min, max) => Math.min(max, Math.max(min, value));

/** @param {number} from @param {number} to @param {number} progress */
export const mix = (from, to, progress) => from + (to - from) * progress;

/** Fast at first, then settling. @param {number} progress From 0 to 1. */
export const ease = (progress) => 1 - (1 - clamp(progress, 0, 1)) ** 3;

/** The point `length` away from `from`. @param {Point} from @param {number} angle @param {number} length */
export function polar(from, angle, length) {
  const radians = (angle * Math.PI) / 1800;
  return { x: from.x + length * Math.cos(radians), y: from.y + length * Math.sin(radians) };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** The angle at which `to` lies from `from`, between -1800 and 1800. @param {Point} from @param {Point} to */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 1800) / Math.PI;

/** The `points` of a polyline or a polygon. @param {Point[]} points */
export const outline = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** How long a path takes. @param {PathFrame[]} path */
export const pathMs = (path) => path.at(-1)?.t ?? 0;

/** Where a path is at `t`. It waits at its ends, and turns the short way. @param {PathFrame[]} path @param {number} t */
export function along(path, t) {
  const next = path.findIndex((frame) => frame.t > t);
  if (next <= 0) return path[next === 0 ? 0 : path.length - 1];
  const [a, b] = [path[next - 1], path[next]];
  const progress = (t - a.t) / (b.t - a.t);
  const turn = b.angle - a.angle - 3600 * Math.round((b.angle - a.angle) / 3600);
  return { t, x: mix(a.x, b.x, progress), y: mix(a.y, b.y, progress), angle: a.angle + turn * progress };
}

/** The `transform` that puts a drawing's origin at a point. @param {Point & {angle?: number}} at */
export const placed = ({ x, y, angle = 0 }) => `translate(${x} ${y}) rotate(${angle / 10})`;

/** The line that a path has drawn by `t`, or all of it. @param {{path: PathFrame[], t?: number, colour?: string}} props */
export function Trail({ path, t = Infinity, colour = "var(--chalk)" }) {
  if (!path.length) return null;
  const points = outline([...path.filter((frame) => frame.t < t), along(path, t)]);
  return html`<polyline class="trail" stroke=${colour} points=${points} />`;
}
