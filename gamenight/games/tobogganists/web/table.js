// Tobacconist Tobogganists: the mountain, with the score pad and the controls beside it.
import {
  along,
  Board,
  Button,
  Controls,
  ease,
  html,
  listed,
  mix,
  pathMs,
  plural,
  SeatName,
  Slider,
  seatColour,
  Trail,
  useDraft,
  useTurnState,
} from "../../kit/index.js";
import { Billboard, Cigarette, Mountain, Toboggan } from "./pieces.js";
import { Placing, placement } from "./placing.js";
import { Pushing } from "./pushing.js";

export { explainResult, goal, hints } from "./guide.js";

const PUSHED = "tobogganists.pushed";
const CIGARETTE = "tobogganists.cigarette_placed";
const BILLBOARD = "tobogganists.billboard_placed";
const ENDED = "tobogganists.ended_early";
/** The toboggan waits at the summit, and the verdict stays up, for so many milliseconds. */
const [READY_MS, VERDICT_MS] = [250, 900];

/** @type {Record<string, number>} */
const MILLISECONDS = { [CIGARETTE]: 550, [BILLBOARD]: 700, [ENDED]: 1800 };

/** @type {Record<string, {told: string, verdict: string}>} */
const OUTCOMES = {
  clean: { told: "reaches the foot clean", verdict: "Clean!" },
  touched: { told: "bumps down to the foot", verdict: "Bumpy" },
  stuck: { told: "gets stuck on the mountain", verdict: "Stuck" },
  off_side: { told: "goes off the side", verdict: "Off the side" },
};

/** @type {NonNullable<Renderer["duration"]>} */
export const duration = (event) =>
  event.type === PUSHED ? READY_MS + pathMs(event.path) + VERDICT_MS : MILLISECONDS[event.type];

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat];
  switch (event.type) {
    case PUSHED:
      return `${name} ${OUTCOMES[event.run.outcome].told}: ${plural(event.run.points, "point")}.`;
    case CIGARETTE:
      return `${name} stands a cigarette on the slope.`;
    case BILLBOARD:
      return `${name} hangs a billboard.`;
    case ENDED:
      return `Nobody scored in run ${event.row}, so the game is over.`;
  }
}

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  switch (event.type) {
    case PUSHED:
      return { ...view, phase: "cigarette", runs: [...view.runs, event.run] };
    case CIGARETTE:
      return { ...view, cigarettes: [...view.cigarettes, event.hole], cigarettes_left: view.cigarettes_left - 1 };
    case BILLBOARD:
      return { ...view, billboards: [...view.billboards, event.billboard], billboards_left: view.billboards_left - 1 };
    default:
      return view;
  }
}

/** @param {TableProps} props */
function Obstacles({ view, playing }) {
  const [event, grown] = [playing?.event, ease((playing?.progress ?? 1) * 1.5)];
  /** @param {{first: number, second: number}} ends */
  const between = ({ first, second }) => ({ from: view.holes[first], to: view.holes[second] });
  return html`
    ${view.billboards.map((/** @type {any} */ ends) => html`<${Billboard} ...${between(ends)} />`)}
    ${event?.type === BILLBOARD && html`<${Billboard} ...${between(event.billboard)} unrolled=${grown} />`}
    ${view.cigarettes.map((/** @type {number} */ hole) => html`<${Cigarette} ...${view.holes[hole]} />`)}
    ${event?.type === CIGARETTE && html`<${Cigarette} ...${view.holes[event.hole]} above=${160 * (1 - grown)} />`}`;
}

/** A run `t` milliseconds after its push. One that reaches the foot glides to a stop on it. @param {{event: GameEvent, t: number, data: Open}} props */
function Ride({ event, t, data }) {
  const at = { ...along(event.path, t) };
  const rest = ease((t - pathMs(event.path)) / 400);
  if (event.run.lane !== null) at.y = mix(at.y, data.board.foot_y + 4, rest);
  return html`
    <g opacity=${event.run.outcome === "off_side" ? 1 - rest / 2 : 1}><${Toboggan} at=${at} seat=${event.seat} size=${data.toboggan} /></g>`;
}

/** @param {TableProps} props */
function Pad({ view, data, names }) {
  const rows = Array.from({ length: data.runs }, (_, row) => row);
  /** @param {string} _ @param {number} seat */
  const line = (_, seat) => {
    const runs = /** @type {Open[]} */ (view.runs).filter((run) => run.seat === seat);
    return html`
      <tr>
        <th scope="row"><${SeatName} seat=${seat} names=${names} /></th>
        ${rows.map((row) => html`<td><span class=${runs[row]?.outcome} title=${OUTCOMES[runs[row]?.outcome]?.verdict}>${runs[row]?.points}</span></td>`)}
        <td class="total">${runs.reduce((total, run) => total + run.points, 0)}</td>
      </tr>`;
  };
  return html`
    <div class="pad">
      <table aria-label="The score pad">
        <thead><tr><th scope="col">Run</th>${rows.map((row) => html`<th scope="col">${row + 1}</th>`)}<th scope="col">Total</th></tr></thead>
        <tbody>${names.map(line)}</tbody>
      </table>
      <p>A <span class="clean">clean</span> run scores its lane twice.</p>
    </div>`;
}

/** @param {{left: number, supply: number, kind: string}} props */
function Supply({ left, supply, kind }) {
  return html`
    <div class="supply ${kind}s">
      <div aria-hidden="true">${Array.from({ length: supply }, (_, n) => html`<i class=${n < left ? "" : "gone"} />`)}</div>
      ${plural(left, kind)} left
    </div>`;
}

/** @param {number} direction */
const veer = (direction) =>
  direction === 900
    ? "straight"
    : `${(Math.abs(direction - 900) / 10).toFixed(1)}° ${direction < 900 ? "right" : "left"}`;

/** @param {{draft: import("../../kit/index.js").Draft, play: (move: Move) => void}} props */
function PushControls({ draft, play }) {
  return html`
    <${Controls} prompt="Slide the toboggan along the summit, then drag on the slope to aim.">
      <${Slider} draft=${draft} field="x" label="Start" format=${(/** @type {number} */ x) => `${x} mm`} />
      <${Slider} draft=${draft} field="direction" label="Aim" format=${veer} />
      <${Slider} draft=${draft} field="speed" label="Speed" format=${(/** @type {number} */ speed) => `${speed} mm/s`} />
      <${Button} primary onClick=${() => play(draft.move)}>Push<//>
    <//>`;
}

/** @param {{view: View, picked: number[], play: (move: Move) => void}} props */
function PlaceControls({ view, picked, play }) {
  const move = placement(view, picked);
  const [prompt, deed] =
    view.phase === "cigarette"
      ? ["Pick a hole for a cigarette. It will be in your way too.", "Stand it"]
      : [
          picked.length ? "Pick the billboard's other end." : "Pick two cigarettes to hang a billboard between.",
          "Hang it",
        ];
  return html`
    <${Controls} prompt=${prompt}>
      <${Button} primary disabled=${!move} onClick=${() => move && play(move)}>${deed}<//>
      <${Button} onClick=${() => play({ type: "place_nothing" })}>No ${view.phase}<//>
    <//>`;
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, data, names, playing, log, play } = props;
  const draft = useDraft(view, listed(view, "push"));
  const [picked, pick] = useTurnState(/** @type {number[]} */ ([]));
  const placing = !draft && view.legal_moves.length > 0;
  const riding = playing?.event.type === PUSHED ? playing : null;
  const run = riding?.event ?? log.findLast((event) => event.type === PUSHED);
  const t = riding ? riding.t - READY_MS : Infinity;
  const arrived = run && t >= pathMs(run.path);
  const waiting = !playing && view.phase === "push";
  const start = {
    x: draft?.move.x ?? data.board.width / 2,
    y: data.board.start_y,
    angle: draft?.move.direction ?? 900,
  };
  return html`
    <div class="resort">
      <div class="mountain">
        <${Board} x=${-70} y=${-45} width=${data.board.width + 140} height=${data.board.length + 60} label="The mountain">
          <${Mountain} data=${data} holes=${view.holes} lit=${arrived && !waiting ? run.run.lane : null} />
          ${run && html`<${Trail} path=${run.path} t=${t} colour=${seatColour(run.seat)} />`}
          <${Obstacles} ...${props} />
          ${waiting && html`<${Toboggan} at=${start} seat=${view.to_play} size=${data.toboggan} />`}
          ${!waiting && run && html`<${Ride} event=${run} t=${t} data=${data} />`}
          ${draft && html`<${Pushing} ...${{ draft, data, play }} options=${view.options} />`}
          ${placing && html`<${Placing} ...${{ view, picked, pick }} />`}
        <//>
        ${riding && arrived && html`<p class="banner">${OUTCOMES[run.run.outcome].verdict} ${run.run.points > 0 && `+${run.run.points}`}</p>`}
        ${playing?.event.type === ENDED && html`<p class="banner">${describe(playing.event, names)}</p>`}
      </div>
      ${draft && html`<${PushControls} ...${{ draft, play }} />`}
      ${placing && html`<${PlaceControls} ...${{ view, picked, play }} />`}
      ${!draft && !placing && view.seat !== null && html`<${Controls} />`}
      <${Pad} ...${props} />
      <div class="supplies">
        <${Supply} kind="cigarette" left=${view.cigarettes_left} supply=${data.cigarettes.supply} />
        <${Supply} kind="billboard" left=${view.billboards_left} supply=${data.billboards.supply} />
      </div>
    </div>`;
}
