// Setting up a push on the mountain.
import { Aim, dragging, html, Label, outline, polar } from "../../kit/index.js";

const STEP_SECONDS = 0.04;

/**
 * Where a push would go on an empty mountain, and the standard deviation of how far it would stray sideways.
 * @param {Move} push @param {Open} data @param {Open} options @param {number} angleShake In tenths of a degree.
 */
function forecast(push, data, options, angleShake) {
  const slope = (options.steepness * Math.PI) / 180;
  const [pull, friction] = [data.gravity * Math.sin(slope), data.gravity * Math.cos(slope) * data.rolling_friction];
  const scale = options.shake / 100;
  let { x: vx, y: vy } = polar({ x: 0, y: 0 }, push.direction, push.speed);
  // How fast, and how far, one standard deviation of the hand and of the bearings has moved it.
  let [handSpeed, hand, driftSpeed, drift] = [(vy * angleShake * Math.PI) / 1800, 0, 0, 0];
  const points = [{ x: push.x, y: data.board.start_y, spread: data.shake.x * scale }];
  for (let seconds = STEP_SECONDS / 2, [at] = points; at.y < data.board.foot_y; seconds = STEP_SECONDS) {
    const kept = Math.exp(-(data.drag + friction / Math.hypot(vx, vy)) * seconds);
    const gained = (seconds * (1 + kept)) / 2;
    [vx, vy] = [vx * kept, vy * kept + pull * gained];
    [handSpeed, driftSpeed] = [handSpeed * kept, driftSpeed * kept + data.shake.drift * scale * gained];
    [hand, drift] = [hand + handSpeed * STEP_SECONDS, drift + driftSpeed * STEP_SECONDS];
    at = {
      x: at.x + vx * STEP_SECONDS,
      y: at.y + vy * STEP_SECONDS,
      spread: Math.hypot(points[0].spread, hand, drift),
    };
    points.push(at);
  }
  return points;
}

/** @param {{draft: import("../../kit/index.js").Draft, data: Open, options: Open, play: (move: Move) => void}} props */
export function Pushing({ draft, data, options, play }) {
  const { move, ranges } = draft;
  const { width, start_y: start, foot_y: foot } = data.board;
  const angleShake = ((data.shake.direction + data.shake.direction_per_speed * move.speed) * options.shake) / 100;
  const points = forecast(move, data, options, angleShake);
  /** @param {number} sigmas */
  const side = (sigmas) => points.map(({ x, y, spread }) => ({ x: x + sigmas * spread, y }));
  return html`
    <clipPath id="toboggan-slope"><rect width=${width} height=${foot} /></clipPath>
    <g class="forecast" clip-path="url(#toboggan-slope)">
      ${[2, 1].map((sigmas) => html`<polygon points=${outline([...side(-sigmas), ...side(sigmas).reverse()])} />`)}
      <polyline points=${outline(points)} />
    </g>
    <${Aim} from=${{ x: move.x, y: start }} angle=${move.direction} angles=${ranges.direction} power=${move.speed}
      powers=${ranges.speed} reach=${520} onShoot=${() => play(move)}
      onAim=${(/** @type {{angle: number, power: number}} */ aim) => draft.set({ direction: aim.angle, speed: aim.power })} />
    <g aria-hidden="true">
      ${[-1, 1].map((way) => html`<${Label} x=${move.x + 62 * way} y=${start - 4} size=${20} fill="var(--aim)">${way < 0 ? "‹" : "›"}<//>`)}
    </g>
    <rect class="start" y="-40" width=${width} height=${2 * start + 40} ...${dragging(({ x }) => draft.set({ x }))} />`;
}
