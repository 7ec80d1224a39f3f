// Where the ball will go if nothing shakes, from the figures in the ruleset's `data`. It stops at a can or an edge.
import { bearing, distance, polar } from "../../kit/index.js";

/** @typedef {{side: string, angle: number, strength: number}} Puff */

const STEP_MS = 5;

/** The standard deviation of a blow's direction. @param {View} view @param {Open} data @param {number} strength */
export function angleShake(view, data, strength) {
  const { gentle_angle: gentle, hardest_angle: hardest } = data.shake;
  return ((gentle + (hardest - gentle) * (strength / data.max_strength) ** 2) * view.options.shake) / 100;
}

/** The ball's velocity after a blow. @param {View} view @param {Open} data @param {Puff} puff */
function blown({ ball, width, run }, data, { side, angle, strength }) {
  const reach = side === "near" ? ball.y : width - ball.y;
  const gain = strength / data.balls[run.material].mass / (1 + (reach / data.half_reach) ** 2);
  return polar({ x: ball.vx, y: ball.vy }, angle, gain);
}

/**
 * @param {View} view @param {Open} data @param {number} duration @param {Puff} [puff]
 * @returns {Point & {stop: "time" | "can" | "edge", gates: number}} `gates` is how many it will then have passed.
 */
export function forecast(view, data, duration, puff) {
  const { drag, friction } = data.balls[view.run.material];
  const velocity = puff ? blown(view, data, puff) : { x: view.ball.vx, y: view.ball.vy };
  const heading = bearing({ x: 0, y: 0 }, velocity);
  let speed = Math.min(Math.hypot(velocity.x, velocity.y), data.top_speed);
  let [at, gates] = [{ x: view.ball.x, y: view.ball.y }, view.run.gates];
  for (let t = 0; t < duration && speed > 0; t += STEP_MS) {
    const next = polar(at, heading, (speed * STEP_MS) / 1000);
    /** @param {Point} can */
    const strikes = (can) => distance(next, can) < Math.min(distance(at, can), data.can_radius + data.ball_radius);
    if (view.cans.some(strikes)) return { ...at, stop: "can", gates };
    if (next.x < 0 || next.x > view.length || next.y < 0 || next.y > view.width) return { ...at, stop: "edge", gates };
    const can = view.cans[gates];
    if (can && at.x < can.x && next.x >= can.x && next.y < can.y === (can.gate === "near")) gates += 1;
    at = next;
    speed -= ((drag * speed + friction) * STEP_MS) / 1000;
  }
  return { ...at, stop: "time", gates };
}

/** Roughly one standard deviation of where a blow leaves the ball, in mm. @param {View} view @param {Open} data @param {Puff} puff @param {Point} end */
export function spread(view, data, puff, end) {
  const velocity = blown(view, data, puff);
  const speed = Math.hypot(velocity.x, velocity.y) || 1;
  const gain = Math.hypot(velocity.x - view.ball.vx, velocity.y - view.ball.vy);
  const wobble = (data.balls[view.run.material].wobble * view.options.shake) / 100;
  const veer = Math.hypot((angleShake(view, data, puff.strength) * gain) / speed, wobble);
  return (distance(view.ball, end) * veer * Math.PI) / 1800;
}
