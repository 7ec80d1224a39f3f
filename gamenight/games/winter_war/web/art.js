// Winter War's drawings. Each is centred on the origin, and about 200 across.
import { html } from "../../kit/index.js";

/** @param {{x?: number, y?: number, r: number, yellow?: boolean}} props */
export function Ball({ x = 0, y = 0, r, yellow }) {
  return html`
    <g class="ball ${yellow ? "yellow" : ""}" transform="translate(${x} ${y}) scale(${r / 10})">
      <circle r="10" /><path d="M-9.2 3.9A10 10 0 0 0 9.9 -1.5A12 12 0 0 1 -9.2 3.9" />
    </g>`;
}

/** @param {{y: number}} props */
const Heap = ({ y }) =>
  html`<${Ball} x=${-19} y=${y} r=${19} /><${Ball} x=${19} y=${y} r=${19} /><${Ball} y=${y - 30} r=${19} />`;

const STAR = "M0 -11L3 -3L11 -3L5 2L7 10L0 5L-7 10L-5 2L-11 -3L-3 -3Z";

/** A child behind a wall of snow, posed for a card. @param {{colour: string, card?: string | null, stunned?: boolean, hit?: boolean}} props */
export function Child({ colour, card, stunned, hit }) {
  const throwing = card === "snowball" || card === "yellow_snowball";
  return html`
    <g class="child" color=${colour}>
      <g class="body" style=${{ translate: `0 ${card === "duck" ? 36 : 0}px` }}>
        ${card !== "duck" && html`<path d="M-34 40V22Q-34 0 0 0T34 22V40Z" fill="currentColor" />`}
        ${throwing && html`<path class="arm" d="M26 16Q52 6 52 -22" /><${Ball} x=${54} y=${-36} r=${16} yellow=${card !== "snowball"} />`}
        <circle cy="-22" r="27" fill="#f3c7a2" />
        <path d="M-28 -32A28 30 0 0 1 28 -32Z" fill="currentColor" />
        <rect x="-31" y="-40" width="62" height="12" rx="6" fill="#fff" stroke="currentColor" stroke-width="3" />
        <circle cy="-66" r="9" fill="currentColor" />
        <path class="eyes" d=${stunned ? "M-14 -22l7 7m0 -7l-7 7M7 -22l7 7m0 -7l-7 7" : "M-10 -20v3M10 -20v3"} />
        <path class="eyes" d=${hit ? "M-5 -5q5 -5 10 0" : "M-6 -8q6 5 12 0"} />
        ${stunned && [-38, 38].map((x) => html`<path class="star" transform="translate(${x} -60)" d=${STAR} />`)}
      </g>
      <path class="wall" d="M-62 62V36q0 -8 8 -8h14V34h22V28h36V34h22V28h14q8 0 8 8V62q-62 10 -124 0Z" />
      ${card === "gather" && html`<g transform="translate(54 40) scale(.72)"><${Heap} y=${14} /></g>`}
    </g>`;
}

export const Splat = () => html`
  <path class="splat" d="M0 -44L11 -20L36 -32L25 -7L48 4L22 13L30 39L6 24L-9 46L-14 20L-42 25L-24 2L-43 -18L-15 -18Z" />`;

export const BrokenWindow = () => html`
  <g class="broken">
    <rect x="-40" y="-44" width="80" height="88" rx="5" /><path d="M0 -44V44M-40 0H40" />
    <path class="hole" d="M-4 -34L6 -14L30 -24L18 -2L32 18L9 14L2 34L-8 12L-30 16L-16 -3L-28 -22L-10 -15Z" />
  </g>`;

/** A card's picture. @param {{card: string}} props */
export function Icon({ card }) {
  const pictures = /** @type {Record<string, Children>} */ ({
    duck: html`<path class="shield" d="M0 -46L38 -33V2Q38 32 0 48Q-38 32 -38 2V-33Z" /><path class="chevron" d="M-16 -8L0 10L16 -8" />`,
    gather: html`<g transform="scale(1.25)"><${Heap} y=${15} /></g>`,
  });
  return html`
    <svg class="picture" viewBox="-50 -50 100 100" aria-hidden="true">
      ${pictures[card] ?? html`<${Ball} r=${40} yellow=${card === "yellow_snowball"} />`}
    </svg>`;
}
