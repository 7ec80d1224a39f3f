// The rink and what stands on it, in millimetres.
import { along, Board, ease, html, kindOf, Label, Pick, pathMs, seatColour, Trail, useBoard } from "../../kit/index.js";
import { shifted } from "./story.js";

export const BOARDS = 34;
const RINGS = ["average", "excellent", "perfect"];

/** @param {Open} point @param {Open} data */
export const zoneAt = ({ x, y }, data) =>
  Math.min(Math.floor(x / data.zone_size), 2) + 3 * Math.min(Math.floor(y / data.zone_size), 1);

/** The best ring that a puck touches. @param {Open} puck @param {Open} data */
export function ringAt(puck, data) {
  const { x, y } = data.zones[zoneAt(puck, data)];
  return RINGS.findLast((ring) => Math.hypot(puck.x - x, puck.y - y) - data.radii.puck <= data.ring_radii[ring]);
}

/** An obstacle, on a disc of its true size in its thrower's colour. @param {Open} props */
export function Obstacle({ kind, seat, x, y, data }) {
  const octopus = html`
    <path class="tentacles" d="M-6 3q-3 8-10 6M-3 5q0 9-5 11M3 5q0 9 5 11M6 3q3 8 10 6" /><circle class="mantle" cy="-3" r="10" />
    <path class="eyes" d="M-4-2h0M4-2h0" /><path class="pupils" d="M-3.5-2h0M4.5-2h0" />`;
  return html`
    <g transform="translate(${x} ${y})">
      <circle class="disc" r=${data.radii[kind]} fill=${seatColour(seat)} />
      ${kind === "octopus" ? octopus : html`<path class="peel" d="M-11-8q4 12 23 8q-3 11-15 9q-10-3-8-17z" />`}
    </g>`;
}

/** @param {Open} props */
function Puck({ seat, x, y, letter, data }) {
  const { px } = useBoard();
  return html`
    <circle class="disc" cx=${x} cy=${y} r=${data.radii.puck} fill=${seatColour(seat)} />
    <${Label} x=${x} y=${y} size=${25 / px} fill="#fff">${letter}<//>`;
}

/** @param {Open} props */
function Flag({ x, y, grown = 1, data }) {
  return html`
    <g class="flag" transform="translate(${x} ${y})">
      <g transform="scale(${grown})"><path class="pole" d="M0 0v-30" /><path class="pennant" d="M0-31l20 7-20 7z" /></g>
      <circle r=${data.flag_radius} />
    </g>`;
}

/** A zone in which a puck began the turn is shaded, since no card can be played there. @param {Open} props */
function Zone({ zone, view, data, onStart }) {
  const { x, y, holes } = data.zones[zone];
  const size = data.zone_size;
  const [left, top] = [(zone % 3) * size, Math.floor(zone / 3) * size];
  const spent = view.phase !== "over" && view.pucks.some((/** @type {Open} */ puck) => puck.began_in === zone);
  return html`
    <${Pick} label="Start in zone ${zone}" onPick=${onStart && (() => onStart(zone))}>
      <rect class="zone" x=${left} y=${top} width=${size} height=${size} />
      <g class="bullseye">${RINGS.map((ring) => html`<circle class=${ring} cx=${x} cy=${y} r=${data.ring_radii[ring]} />`)}</g>
      <path class="holes" d=${holes.map((/** @type {Point} */ hole) => `M${hole.x} ${hole.y}h0`).join("")} />
      <rect class="shade ${spent ? "spent" : ""}" x=${left} y=${top} width=${size} height=${size} />
    <//>`;
}

/** Each zone's number and flags, on the boards beside it. @param {Open} props */
function Signs({ view, data }) {
  const size = Math.min(12, 26 / useBoard().px);
  return data.zones.map((/** @type {Point} */ { x }, /** @type {number} */ zone) => {
    const flags = view.flags.filter((/** @type {Open} */ flag) => flag.zone === zone).length;
    return html`
      <${Label} class="sign" x=${x} y=${zone < 3 ? -BOARDS / 2 : data.width + BOARDS / 2} size=${size}>
        Zone ${zone}${flags > 0 && ` · ${flags} ${flags === 1 ? "flag" : "flags"}`}
      <//>`;
  });
}

/** @param {TableProps & {onStart: false | ((zone: number) => void), children?: Children}} props */
export function Rink({ view, data, playing, log, onStart, children }) {
  const event = playing?.event;
  const live = event && kindOf(event) === "shot" ? event : null;
  const t = live ? (playing?.t ?? 0) : Infinity;
  const latest = live ?? log.findLast((past) => ["shot", "turn_ended"].includes(kindOf(past)));
  /** @param {Open} path */
  const now = (path) =>
    path.left_rink && path.piece !== "puck" && t > pathMs(path.frames) ? null : along(path.frames, t);
  const { pucks, obstacles } = live ? shifted(view, live, now) : view;
  const rising = event && kindOf(event) === "flags_planted" ? event.flags : [];
  const [width, height] = [data.length + 2 * BOARDS, data.width + 2 * BOARDS];
  /** @param {Open} flag */
  const planted = (flag) =>
    flag.hole &&
    html`<${Flag} ...${flag.hole} data=${data} grown=${rising.includes(flag) ? ease(playing?.progress ?? 1) : 1} />`;
  return html`
    <${Board} x=${-BOARDS} y=${-BOARDS} width=${width} height=${height} label="The rink">
      <rect class="boards" x=${-BOARDS} y=${-BOARDS} width=${width} height=${height} rx="26" />
      ${data.zones.map((/** @type {Open} */ _, /** @type {number} */ zone) => html`<${Zone} ...${{ zone, view, data, onStart }} />`)}
      ${latest?.paths?.map((/** @type {Open} */ path) => html`<${Trail} path=${path.frames} t=${t} colour=${seatColour(path.seat)} />`)}
      ${[...view.flags, ...rising].map(planted)}
      <${Signs} view=${view} data=${data} />
      ${obstacles.map((/** @type {Open} */ obstacle) => html`<${Obstacle} ...${obstacle} data=${data} />`)}
      ${pucks.map((/** @type {Open} */ puck, /** @type {number} */ index) => html`<${Puck} ...${puck} letter=${"SP"[index]} data=${data} />`)}
      ${children}
    <//>`;
}
