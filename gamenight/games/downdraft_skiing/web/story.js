// Downdraft Skiing's events: their words, their time on show, and what they do to the view.
import { clamp, listOf, pathMs, plural } from "../../kit/index.js";

export const ROLLED = "downdraft-skiing.ball_rolled";
const PENALTY = "downdraft-skiing.penalty_given";
const RUN_ENDED = "downdraft-skiing.run_ended";
const ROUND_ENDED = "downdraft-skiing.round_ended";

/** @type {Record<string, string>} */
export const BALLS = { cotton_wool: "Cotton wool", ping_pong: "Ping-pong", paper: "Paper" };
/** @type {Record<string, string>} */
const OFFENCES = { fall: "The ball falls", touch: "An illegal touch", cross: "A player leaves their side" };
/** @type {Record<string, string>} */
const LIMITS = { time: "out of time", moves: "out of moves", penalties: "too many penalties" };
/** @type {Record<string, number>} */
const MILLISECONDS = { [PENALTY]: 1000, [RUN_ENDED]: 1500, [ROUND_ENDED]: 1700 };

/** @param {number} ms */
export const seconds = (ms, digits = 3) => `${(ms / 1000).toFixed(digits)} s`;
/** @param {number} team @param {string[]} names */
export const pair = (team, names) => `${names[2 * team]} & ${names[2 * team + 1]}`;
/** @param {number} count */
export const penalties = (count) => plural(count, "penalty", "penalties");

/** A run takes a few seconds, so it is shown in slow motion. @type {NonNullable<Renderer["duration"]>} */
export const duration = (event) =>
  event.type === ROLLED ? clamp(1.6 * pathMs(event.path), 400, 2400) : MILLISECONDS[event.type];

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  switch (event.type) {
    case ROLLED: {
      const deed = { blow: "blows", wait: "waits", touch: "stops the ball", cross: "runs round and blows" };
      const gates = event.gates.map((/** @type {Open} */ gate) => `gate ${gate.can + 1}`);
      const sequel = [event.hits.length && "off a can", gates.length && `through ${listOf(gates)}`].filter(Boolean);
      return `${names[event.seat]} ${/** @type {Open} */ (deed)[event.action]}${sequel.length ? ": " : ""}${sequel.join(", ")}.`;
    }
    case PENALTY:
      return `${OFFENCES[event.offence]}, which costs ${penalties(event.points)}.`;
    case RUN_ENDED:
      return event.limit
        ? `${pair(event.run.team, names)} are cut off, ${LIMITS[event.limit]}, which costs ${penalties(event.run.points)}.`
        : `${pair(event.run.team, names)} finish in ${seconds(event.run.time)}.`;
    case ROUND_ENDED:
      return event.fastest.length
        ? `${listOf(event.fastest.map((/** @type {number} */ team) => pair(team, names)))} are fastest, which takes 2 off their score.`
        : "Nobody finished this round.";
    default:
      return null;
  }
}

/** The view as the next run begins. A null `ball` is on the start. @param {View} view @param {number} round @param {number} team */
function nextRun(view, round, team) {
  const material = Object.keys(BALLS)[round - 1];
  const run = { round, team, material, status: "running", time: 0, gates: 0, points: 0 };
  return { ...view, run, ball: null, to_play: 2 * team, earlier_runs: [...view.earlier_runs, view.run] };
}

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  const { round, team } = view.run;
  if (event.type === ROLLED) return { ...view, ball: event.ball, run: event.run, to_play: event.seat ^ 1 };
  if (event.type === RUN_ENDED && team + 1 < view.teams) return nextRun(view, round, team + 1);
  if (event.type === ROUND_ENDED && round < 3) return nextRun(view, round + 1, 0);
  return view;
}
