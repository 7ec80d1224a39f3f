// The mountain and what stands or slides on it, in millimetres.
import { html, Label, placed, seatColour, useMemo } from "../../kit/index.js";

/** Beside the slope: how far out, how far down and how large. */
const PINES = [
  [38, 290, 1],
  [30, 420, 0.75],
  [40, 650, 1.05],
  [32, 860, 0.8],
  [40, 985, 1],
  [34, 1240, 0.9],
];

/** @param {Point & {size: number}} props */
const Pine = ({ x, y, size }) => html`
  <g transform="translate(${x} ${y}) scale(${size})">
    <path fill="#5b3b26" d="M-4 0h8v14h-8z" />
    <path fill="#0f382e" d="M0 -76l16 28h-7l15 26h-8l12 24h-56l12 -24h-8l15 -26h-7z" />
    <path fill="var(--snow)" d="M0 -76l11 19l-7 -3l-4 6l-4 -6l-7 3zM-12 -43q12 8 24 0l4 8q-16 7 -32 0zM-18 -18q18 9 36 0l4 8q-22 8 -44 0z" />
  </g>`;

/** @param {Point} props */
const Lodge = ({ x, y }) => html`
  <g transform="translate(${x} ${y})">
    <path fill="#8a5a38" d="M-26 0v-40l26 -26l26 26v40z" />
    <path stroke="#5b3b26" stroke-width="2" d="M-26 -10h52M-26 -22h52M-26 -34h52" />
    <path fill="var(--gold)" d="M-17 -32h13v13h-13zM-5 -52h10v10h-10z" /><path fill="#3d2718" d="M4 -28h14v28h-14z" />
    <path fill="none" stroke="var(--snow)" stroke-width="10" stroke-linecap="round" stroke-linejoin="round" d="M-29 -38l29 -30l29 30" />
  </g>`;

/** @param {{data: Open, holes: Point[], lit: number | null}} props `lit` is the lane in which a run has ended. */
export function Mountain({ data, holes, lit }) {
  const { width, length, start_y: start, foot_y: foot } = data.board;
  const laneWidth = width / data.lanes.length;
  const slope = useMemo(
    () => html`
      <linearGradient id="toboggan-snow" x2="0" y2="1">
        <stop offset="0.15" stop-color="var(--snow)" /><stop offset="1" stop-color="var(--ice)" />
      </linearGradient>
      <rect x="4" y="-24" width=${width} height=${length + 34} rx="14" opacity="0.25" />
      <rect y="-32" width=${width} height=${length + 32} rx="14" fill="url(#toboggan-snow)" />
      <path class="summit" d="M0 ${2 * start + 10}V-18q0 -14 14 -14H${width - 14}q14 0 14 14V${2 * start + 10}z" />
      <path class="rail" d="M30 ${start}H${width - 30}" />
      ${data.lanes.slice(1).map((/** @type {number} */ _, /** @type {number} */ lane) => html`<path class="rail" d="M${(lane + 1) * laneWidth} ${foot}v-60" />`)}
      ${holes.map(({ x, y }) => html`<circle class="hole" cx=${x} cy=${y} r="6" />`)}
      <g class="scenery">
        ${PINES.map(([out, y, size]) => html`<${Pine} x=${-out} y=${y} size=${size} /><${Pine} x=${width + out} y=${1600 - y} size=${size} />`)}
        <${Lodge} x=${-36} y=${100} /><${Lodge} x=${width + 36} y=${100} />
      </g>`,
    [holes],
  );
  /** @param {number} value @param {number} index */
  const lane = (value, index) => html`
    <rect class="lane worth-${value} ${index === lit ? "lit" : ""}" x=${index * laneWidth} y=${foot} width=${laneWidth} height=${length - foot} />
    <${Label} x=${(index + 0.5) * laneWidth} y=${length - 30} size=${17} fill=${index === lit ? "var(--card-ink)" : "#fff"}>${value}<//>`;
  return html`<g aria-hidden="true">${slope}${data.lanes.map(lane)}</g>`;
}

/** It is drawn leaning up the screen; only its foot is in the way. @param {Point & {above?: number}} props */
export const Cigarette = ({ x, y, above = 0 }) => html`
  <g class="cigarette" transform="translate(${x} ${y})">
    <ellipse cx="3" cy="2" rx="13" ry="7" opacity="0.2" />
    <g transform="translate(0 ${-above})">
      <rect x="-6.5" y="-44" width="13" height="48" rx="4" fill="#fff" stroke="#565b6e" stroke-width="2" />
      <path fill="#dd8a2e" d="M-5.5 -12h11v12q0 3 -3 3h-5q-3 0 -3 -3z" /><path fill="#d8452b" d="M-5.5 -36v-4q0 -3 3 -3h5q3 0 3 3v4z" />
    </g>
  </g>`;

/** @param {{from: Point, to: Point, unrolled?: number}} props */
export function Billboard({ from, to, unrolled = 1 }) {
  const [dx, dy] = [(to.x - from.x) * unrolled, (to.y - from.y) * unrolled];
  return html`
    <g class="billboard" transform="translate(${from.x} ${from.y})">
      <path class="hoarding" d="M0 0l${dx} ${dy}v-26l${-dx} ${-dy}z" />
      <path class="slogan" pathLength="20" d="M${0.16 * dx} ${0.16 * dy - 13}l${0.68 * dx} ${0.68 * dy}" />
    </g>`;
}

/** The cigar, with a band of its rider's colour. @param {{at: Point & {angle: number}, seat: number, size: Open}} props */
export function Toboggan({ at, seat, size }) {
  const [half, radius] = [size.length / 2, size.width / 2];
  return html`
    <g class="toboggan" transform=${placed(at)}>
      <rect x=${-half} y=${-radius} width=${size.length} height=${size.width} rx=${radius} fill="#7a4526" stroke="#3d2110" stroke-width="2.5" />
      <path stroke="#a86c40" stroke-width="3" d="M${-half + 12} ${radius - 3}l10 ${6 - size.width}M${half - 26} ${radius - 3}l10 ${6 - size.width}" />
      <rect x="-14" y=${-radius} width="24" height=${size.width} fill=${seatColour(seat)} stroke="var(--gold)" stroke-width="3" />
    </g>`;
}
