// Aiming on a Board. Pressing or dragging anywhere on it sets the aim, and so do the arrow keys.
import { html } from "../vendor/preact.js";
import { ARROWS, useBoard } from "./board.js";
import { bearing, clamp, distance, polar } from "./motion.js";

/** Props for a drawing that is pressed or dragged on. `onPoint` gets millimetres. @param {(point: Point) => void} onPoint */
export function dragging(onPoint) {
  /** @param {PointerEvent & {currentTarget: SVGGraphicsElement}} event */
  const onPointer = ({ currentTarget: surface, type, button, pointerId, clientX, clientY }) => {
    if (type === "pointerdown" && button === 0) surface.setPointerCapture(pointerId);
    if (!surface.hasPointerCapture(pointerId)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    onPoint({ x, y });
  };
  return { onPointerDown: onPointer, onPointerMove: onPointer };
}

/**
 * @param {{label: string, onPoint: (point: Point) => void, onNudge: (right: number, down: number) => void,
 *   onShoot?: () => void, children?: Children}} props
 */
function Surface({ label, onPoint, onNudge, onShoot, children }) {
  const { x, y, width, height } = useBoard();
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const step = event.shiftKey ? 10 : 1;
    if (event.key in ARROWS) onNudge(ARROWS[event.key][0] * step, ARROWS[event.key][1] * step);
    else if (event.key === "Enter" && !event.repeat) onShoot?.();
    else return;
    event.preventDefault();
  };
  return html`
    <g class="aim" tabindex="0" role="application" aria-label="${label} Hold Shift for bigger steps."
      ...${dragging(onPoint)} onKeyDown=${onKeyDown}>
      <rect class="aim-surface" x=${x} y=${y} width=${width} height=${height} />
      ${children}
    </g>`;
}

/** The angle from `min` to `max` that is nearest to `angle` round the circle. @param {number} angle @param {{min: number, max: number}} range */
function nearestAngle(angle, { min, max }) {
  const middle = (min + max) / 2;
  return clamp(Math.round(angle - 3600 * Math.round((angle - middle) / 3600)), min, max);
}

/**
 * An arrow from a piece: its direction is `angle` and its length is `power`, from `powers.min` at a tenth of `reach`
 * to `powers.max` at `reach` millimetres. The fan shows one and two standard deviations of shake: `angleShake` in tenths
 * of a degree, and `powerShake` in the unit of `power`. `onAim` gets integers within `angles` and `powers`.
 * @param {{from: Point, angle: number, power: number, powers: {min: number, max: number}, reach: number,
 *   angles?: {min: number, max: number}, angleShake?: number, powerShake?: number, colour?: string,
 *   onAim: (aim: {angle: number, power: number}) => void, onShoot?: () => void}} props
 */
export function Aim(props) {
  const { from, angle, power, powers, reach, onAim, onShoot } = props;
  const { angles = { min: 0, max: 3599 }, angleShake = 0, powerShake = 0, colour = "var(--aim)" } = props;
  const { px, turned } = useBoard();
  const span = Math.max(1, powers.max - powers.min);
  /** @param {number} value */
  const lengthOf = (value) => Math.max(0, reach * (0.1 + (0.9 * (value - powers.min)) / span));
  /** @param {number} towards @param {number} strength */
  const aim = (towards, strength) =>
    onAim({ angle: nearestAngle(towards, angles), power: clamp(Math.round(strength), powers.min, powers.max) });
  /** @param {Point} point */
  const onPoint = (point) =>
    aim(bearing(from, point), powers.min + ((distance(from, point) / reach - 0.1) / 0.9) * span);
  // A key moves the arrow's tip the way that the key points on the screen. That is judged from the middle of the
  // arrow's range, so that a key keeps its meaning as the arrow turns. An arrow that goes all round counts as pointing up.
  const allRound = angles.max - angles.min > 2700;
  const facing = allRound ? -900 : 900 * Math.round(((angles.min + angles.max) / 2 + turned * 10) / 900);
  const ahead = polar({ x: 0, y: 0 }, facing, 1);
  /** @param {number} right @param {number} down */
  const onNudge = (right, down) => {
    const [clockwise, outwards] = [down * ahead.x - right * ahead.y, right * ahead.x + down * ahead.y];
    aim(angle + clockwise * 10, power + outwards * Math.ceil(span / 100));
  };
  /** @param {number} sigmas */
  const fan = (sigmas) => {
    const [half, far] = [Math.min(sigmas * angleShake, 1799), lengthOf(power + sigmas * powerShake)];
    const [a, b] = [polar(from, angle - half, far), polar(from, angle + half, far)];
    return `M${from.x} ${from.y}L${a.x} ${a.y}A${far} ${far} 0 ${Number(half > 900)} 1 ${b.x} ${b.y}Z`;
  };
  const tip = polar(from, angle, lengthOf(power));
  return html`
    <${Surface} label="Aim. The arrow keys turn the arrow and set its force, Enter plays." ...${{ onPoint, onNudge, onShoot }}>
      <g color=${colour}>
        <path class="shake" d=${fan(2)} /><path class="shake" d=${fan(1)} />
        <line class="aim-line" x1=${from.x} y1=${from.y} x2=${tip.x} y2=${tip.y} />
        <g transform="translate(${tip.x} ${tip.y}) rotate(${angle / 10}) scale(${px})">
          <circle class="aim-handle" r="12" /><path class="aim-glyph" d="M-2 -5L4 0L-2 5" />
        </g>
      </g>
    <//>`;
}

/** Rings at one and two standard deviations round a point. @param {Point & {sigma: number, colour?: string}} props */
export function Scatter({ x, y, sigma, colour = "var(--aim)" }) {
  return html`<g color=${colour}>${[2, 1].map((n) => html`<circle class="shake" cx=${x} cy=${y} r=${n * sigma} />`)}</g>`;
}

/**
 * A cross-hair with its scatter. `onAim` gets whole millimetres; an arrow key moves it `step` of them across the screen.
 * @param {{at: Point, sigma: number, from?: Point, step?: number, colour?: string, onAim: (point: Point) => void,
 *   onShoot?: () => void}} props
 */
export function AimPoint({ at, sigma, from, step = 5, colour = "var(--aim)", onAim, onShoot }) {
  const { px, turned } = useBoard();
  /** @param {Point} point */
  const onPoint = ({ x, y }) => onAim({ x: Math.round(x), y: Math.round(y) });
  /** @param {number} right @param {number} down */
  const onNudge = (right, down) =>
    onPoint(polar(polar(at, -turned * 10, right * step), 900 - turned * 10, down * step));
  return html`
    <${Surface} label="Aim. The arrow keys move the cross-hair, Enter plays." ...${{ onPoint, onNudge, onShoot }}>
      <${Scatter} ...${{ x: at.x, y: at.y, sigma, colour }} />
      <g color=${colour}>
        ${from && html`<line class="aim-line" x1=${from.x} y1=${from.y} x2=${at.x} y2=${at.y} />`}
        <g transform="translate(${at.x} ${at.y}) scale(${px})">
          <circle class="aim-handle" r="10" /><path class="aim-glyph" d="M-5 0H5M0 -5V5" />
        </g>
      </g>
    <//>`;
}
