import { html } from "../vendor/preact.js";
import { useBoard } from "./board.js";
import { polar } from "./motion.js";

/** The pips of each face, as cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} corners @param {number} radius */
const ring = (corners, radius) =>
  Array.from({ length: corners }, (_, n) => polar({ x: 0, y: 0 }, (3600 * n) / corners - 900, radius));

/** @param {Point[]} points */
const line = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** The outline, the top face and the edges between them. @param {number} sides */
function solid(sides) {
  const [outer, face] = sides === 12 ? [ring(10, 54), ring(5, 38)] : [ring(6, 56), ring(3, 42)];
  const spokes = face.map((corner, n) =>
    sides === 12
      ? line([corner, outer[2 * n]])
      : line([outer[2 * n], corner, outer[2 * n + 1], face[(n + 1) % face.length]]),
  );
  return { outline: `${line(outer)}Z`, face: `${line(face)}Z`, edges: spokes.join("") };
}

const SOLIDS = { 12: solid(12), 20: solid(20) };

/**
 * A d6, d12 or d20 in an SVG, `size` across and centred on x, y. `colour` is its body and `ink` its pips or number.
 * @param {{x?: number, y?: number, size: number, sides?: 6 | 12 | 20, value?: number | null, angle?: number,
 *   colour?: string, ink?: string}} props
 */
export function Die({ x = 0, y = 0, size, sides = 6, value, angle = 0, colour = "#fffaf0", ink }) {
  const { turned } = useBoard();
  const fill = ink ?? (colour === "#fffaf0" ? "#23283a" : "#fff");
  const shape = sides === 6 ? null : SOLIDS[sides];
  const body = shape
    ? html`<path class="die-body" d=${shape.outline} fill=${colour} /><path class="die-face" d=${shape.face} />
        <path class="die-edges" d=${shape.edges} /><text fill=${fill} font-size="46">${value}</text>`
    : html`<rect class="die-body" x="-50" y="-50" width="100" height="100" rx="18" fill=${colour} />
        ${PIPS[value ?? 0].map(
          (cell) =>
            html`<circle cx=${((cell % 3) - 1) * 26} cy=${(Math.floor(cell / 3) - 1) * 26} r="9" fill=${fill} />`,
        )}`;
  return html`<g class="die" transform="translate(${x} ${y}) rotate(${angle / 10 - turned}) scale(${size / 100})">${body}</g>`;
}

/** A rolling Die's `value` and `angle`: they flicker, and settle as `progress` nears 1. @param {number} value @param {number} sides @param {number} progress */
export function tumble(value, sides, progress) {
  const left = Math.max(0, 1 - progress / 0.8) ** 2;
  return { value: ((value - 1 + Math.ceil(left * 9) * 7) % sides) + 1, angle: left * 5400 };
}
