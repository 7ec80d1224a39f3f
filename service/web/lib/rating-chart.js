import { Board, Label, useBoard } from "../kit/board.js";
import { html } from "../vendor/preact.js";
import { plural } from "./text.js";

const WIDTH = 600;
const HEIGHT = 280;

/** @param {{steps: Rating[]}} props */
function Plot({ steps }) {
  const { px } = useBoard();
  const [left, right, top, bottom] = [30 * px, WIDTH - 12 * px, 10 * px, HEIGHT - 26 * px];
  const low = Math.floor(Math.min(...steps.map((step) => step.ordinal)) / 10) * 10;
  const high = Math.ceil(Math.max(...steps.map((step) => step.mu + step.sigma)) / 10) * 10;
  const x = (/** @type {number} */ n) => left + (right - left) * (steps.length > 1 ? n / (steps.length - 1) : 0.5);
  const y = (/** @type {number} */ value) => bottom - ((bottom - top) * (value - low)) / (high - low);
  /** @param {(step: Rating) => number} value */
  const line = (value) => steps.map((step, n) => `${x(n)},${y(value(step))}`);
  const band = [...line((step) => step.mu + step.sigma), ...line((step) => step.mu - step.sigma).reverse()];
  const last = steps.length - 1;
  return html`
    ${Array.from({ length: (high - low) / 10 + 1 }, (_, n) => low + 10 * n).map(
      (value) => html`
      <line class="rule" x1=${left} x2=${right} y1=${y(value)} y2=${y(value)} />
      <${Label} x=${left - 6 * px} y=${y(value)} size=${12} anchor="end">${value}<//>`,
    )}
    <polygon class="band" points=${band.join(" ")} />
    <polyline class="skill" points=${line((step) => step.mu).join(" ")} />
    <polyline class="rating" points=${line((step) => step.ordinal).join(" ")} />
    <circle class="latest" cx=${x(last)} cy=${y(steps[last].ordinal)} r=${4.5 * px} />
    ${last > 0 && html`<${Label} x=${left} y=${bottom + 15 * px} size=${12} anchor="start">Game ${steps[0].games}<//>`}
    <${Label} x=${x(last)} y=${bottom + 15 * px} size=${12} anchor=${last ? "end" : "middle"}>Game ${steps[last].games}<//>`;
}

/** A rating after each game, oldest first. @param {{steps: Rating[]}} props */
export function RatingChart({ steps }) {
  const [from, to] = [steps[0], steps[steps.length - 1]].map((step) => step.ordinal.toFixed(1));
  return html`
    <figure class="chart">
      <${Board} width=${WIDTH} height=${HEIGHT} label="Rating from ${from} to ${to} over ${plural(steps.length, "game")}">
        <${Plot} steps=${steps} />
      <//>
      <figcaption><span class="rating">Rating</span><span class="skill">Skill and its uncertainty</span></figcaption>
    </figure>`;
}
