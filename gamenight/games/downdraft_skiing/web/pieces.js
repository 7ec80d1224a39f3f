// The things on and around the table, drawn in millimetres.
import { html, Label, seatColour, tokenOf, useBoard } from "../../kit/index.js";

/** The room round the table in which the players sit. */
export const MARGIN = 130;

const TUFTS = [0, 1, 2, 3, 4, 5, 6].map((n) => [13 * Math.cos(n * 0.9), 13 * Math.sin(n * 0.9)]);

/** A ball of radius 20 about the origin. @param {{material: string}} props */
export function Ball({ material }) {
  if (material === "ping_pong") {
    return html`<circle class="ping-pong" r="20" /><circle cx="-6" cy="-7" r="5" fill="#fff" opacity="0.7" />`;
  }
  if (material === "paper") {
    return html`
      <path class="paper" d="M-21-4L-13-17L1-21L9-15L19-11L21 4L13 18L1 17L-10 20L-17 10Z" />
      <path class="crease" d="M-13-17L-4-4L9-15M-4-4L-17 10M-4-4L7 5L21 4M7 5L1 17" />`;
  }
  /** @param {string} layer */
  const tufts = (layer) => TUFTS.map(([x, y]) => html`<circle class=${layer} cx=${x} cy=${y} r="8" />`);
  return html`${tufts("wool-edge")}${tufts("wool")}<circle class="wool" r="13" />`;
}

/** @param {{view: View}} props */
export function Tabletop({ view: { length, width } }) {
  return html`
    <rect y="14" width=${length} height=${width} rx="14" fill="#0004" />
    <rect class="top" width=${length} height=${width} rx="14" />
    ${[1, 2, 3, 4, 5].map((n) => html`<path class="plank" d="M0 ${(n * width) / 6}H${length}" />`)}`;
}

/** Each can with its gate. `passed` gates are done with, and the next one is lit. @param {{view: View, data: Open, passed: number}} props */
export function Slalom({ view, data, passed }) {
  const { px } = useBoard();
  return view.cans.map((/** @type {Point & {gate: string}} */ can, /** @type {number} */ index) => {
    const edge = can.gate === "near" ? 0 : view.width;
    const state = index < passed ? "passed" : index === passed ? "next" : "";
    const flag = edge + Math.sign(can.y - edge) * 13 * px;
    return html`
      <g class="gate ${can.gate} ${state}">
        <rect class="lane" x=${can.x - 26} y=${Math.min(can.y, edge)} width="52" height=${Math.abs(edge - can.y)} />
        <path class="line" d="M${can.x} ${can.y}V${edge}" />
        <rect class="badge" x=${can.x - 9 * px} y=${flag - 9 * px} width=${18 * px} height=${18 * px} rx=${3 * px} />
        <${Label} x=${can.x} y=${flag} size=${12}>${index + 1}<//>
        <g transform="translate(${can.x} ${can.y}) scale(${data.can_radius / 33})">
          <circle cx="5" cy="7" r="34" fill="#0003" /><circle class="can" r="33" />
          <circle r="21" fill="#dfe4ea" stroke="#98a1ad" stroke-width="2" />
          <rect x="-6" y="-14" width="12" height="16" rx="6" fill="#8d96a3" /><ellipse cy="10" rx="7" ry="5" fill="#39404c" />
        </g>
      </g>`;
  });
}

/**
 * A player's head beside the table. `breath` runs from 0 to 1 while they blow at the point `at`.
 * @param {Point & {seat: number, names: string[], acting: boolean, breath?: number, at?: Point}} props
 */
export function Player({ x, y, seat, names, acting, breath = 1, at }) {
  const { px } = useBoard();
  const radius = Math.min(17 * px, MARGIN * 0.42);
  /** @param {Point} to @param {number} offset */
  const gust = (to, offset) => html`
    <path class="gust" opacity=${1 - breath} d="M${x + offset / 3} ${y}L${to.x + offset} ${y + (to.y - y) * Math.min(1, 0.5 + breath)}" />`;
  return html`
    ${at && breath < 1 && [-45, 0, 45].map((offset) => gust(at, offset))}
    <circle class="player ${acting ? "acting" : ""}" cx=${x} cy=${y} r=${radius} fill=${seatColour(seat)} />
    <${Label} x=${x} y=${y} size=${radius / px} fill="#fff">${tokenOf(names, seat)}<//>`;
}
