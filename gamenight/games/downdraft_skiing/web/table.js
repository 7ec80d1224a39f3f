// Downdraft Skiing's table: the slalom, the stopwatch and the times.
import {
  Aim,
  along,
  Board,
  Button,
  Controls,
  clamp,
  html,
  listed,
  pathMs,
  Scatter,
  SeatName,
  Slider,
  seatColour,
  Trail,
  useBoard,
  useDraft,
  useTurnState,
} from "../../kit/index.js";
import { angleShake, forecast, spread } from "./forecast.js";
import { Ball, MARGIN, Player, Slalom, Tabletop } from "./pieces.js";
import { BALLS, describe, pair, penalties, ROLLED, seconds } from "./story.js";

export { explainResult, goal, hints } from "./guide.js";
export { advance, describe, duration } from "./story.js";

/** @typedef {{round: number, team: number, material: string, status: string, time: number, gates: number, points: number}} Run */
/** @typedef {NonNullable<ReturnType<typeof useDraft>>} Draft */

/** @param {number} seat */
const sideOf = (seat) => (seat % 2 ? "far" : "near");

/** The best finished time among these runs in a round; Infinity without one. @param {Run[]} runs @param {number} round */
const bestOf = (runs, round) =>
  Math.min(...runs.filter((run) => run.round === round && run.status === "finished").map((run) => run.time));

/** @param {{material: string}} props */
const BallIcon = ({ material }) =>
  html`<svg class="ball-icon" viewBox="-24 -24 48 48" aria-hidden="true"><${Ball} material=${material} /></svg>`;

/** @param {{view: View, names: string[], time: number, passed: number}} props */
function Stopwatch({ view: { run, earlier_runs: earlier, cans }, names, time, passed }) {
  const best = bestOf(earlier, run.round);
  return html`
    <div class="stopwatch">
      <div class="who">
        <b><${BallIcon} material=${run.material} /> Round ${run.round}: ${BALLS[run.material]}</b>
        <span>${[0, 1].map((n) => html`<${SeatName} seat=${2 * run.team + n} names=${names} />`)}</span>
      </div>
      <dl>
        <div class="time ${time > best ? "behind" : ""}"><dt>Time</dt><dd>${seconds(time, 2)}</dd></div>
        <div><dt>To beat</dt><dd>${best < Infinity ? seconds(best, 2) : "–"}</dd></div>
        <div><dt>Gates</dt><dd>${passed}/${cans.length}</dd></div>
        <div><dt>Penalties</dt><dd class=${run.points ? "penalised" : ""}>${run.points}</dd></div>
      </dl>
    </div>`;
}

/** @param {TableProps} props */
function Times({ view, names }) {
  /** @type {Run[]} */
  const runs = [...view.earlier_runs, view.run];
  /** @param {number} team @param {number} round */
  const cell = (team, round) => {
    const run = runs.find((made) => made.team === team && made.round === round);
    if (!run || run.status === "running") return html`<td>${run ? "running" : "–"}</td>`;
    const best = run.status === "finished" && run.time === bestOf(runs, round);
    return html`
      <td class=${best ? "best" : ""}>
        ${run.status === "finished" ? seconds(run.time) : "cut off"}${run.points > 0 && html` <small class="penalised">${penalties(run.points)}</small>`}
        ${best && html`<span class="unseen"> (fastest)</span>`}
      </td>`;
  };
  return html`
    <table class="times" aria-label="Times">
      <thead><tr><th scope="col">Team</th>${Object.values(BALLS).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${Array.from(
          { length: view.teams },
          (_, team) =>
            html`<tr><th scope="row">${pair(team, names)}</th>${[1, 2, 3].map((round) => cell(team, round))}</tr>`,
        )}
      </tbody>
    </table>`;
}

/** The ball, larger than life where it would be too small to follow. @param {Point & {material: string, class?: string}} props */
function BallAt({ x, y, material, class: more = "" }) {
  const scale = Math.max(1, (6 * useBoard().px) / 20);
  return html`<g class="ball ${more}" transform="translate(${x} ${y}) scale(${scale})"><${Ball} material=${material} /></g>`;
}

/** The blow being aimed, and where it should leave the ball. @param {{view: View, data: Open, draft: Draft, side: string, onShoot: () => void}} props */
function Aiming({ view, data, draft, side, onShoot }) {
  const { angle, strength, duration: ms } = draft.move;
  const [{ ball }, puff] = [view, { side, angle, strength }];
  const [end, drift] = [forecast(view, data, ms, puff), forecast(view, data, ms)];
  const trouble = end.stop === "can" || (end.stop === "edge" && end.gates < view.cans.length);
  const colour = trouble ? "var(--berry)" : "var(--pine)";
  return html`
    <path class="drift" d="M${ball.x} ${ball.y}L${drift.x} ${drift.y}" />
    <${Aim} from=${ball} angle=${angle} angles=${draft.ranges.angle} power=${strength} powers=${draft.ranges.strength} reach=${520}
      angleShake=${angleShake(view, data, strength)} powerShake=${(data.shake.strength * strength * view.options.shake) / 100}
      onAim=${(/** @type {Open} */ aim) => draft.set({ angle: aim.angle, strength: aim.power })} onShoot=${onShoot} />
    <${Scatter} x=${end.x} y=${end.y} sigma=${spread(view, data, puff, end)} colour=${colour} />
    <g class="forecast" color=${colour}>
      <path d="M${ball.x} ${ball.y}L${end.x} ${end.y}" /><circle cx=${end.x} cy=${end.y} r=${data.ball_radius} />
    </g>`;
}

/** @param {View} view */
function promptOf({ cans, run, ball }) {
  const can = cans[run.gates];
  if (!can) return "That was the last gate. Blow the ball off any edge!";
  if (ball.x >= can.x) return `Gate ${run.gates + 1} was missed. Go back, and through it.`;
  return `Drag to aim your breath for gate ${run.gates + 1}.`;
}

/** @param {TableProps & {draft: Draft | null, crossing: boolean, onCross: () => void}} props */
function Tray({ view, data, play, draft, crossing, onCross }) {
  const ms = draft?.move.duration;
  /** @param {string} foul */
  const cost = (foul) => penalties(data.penalties[foul]);
  return html`
    <${Controls} prompt=${draft && promptOf(view)} warning=${draft && crossing && `Blowing from the other side costs ${cost("cross")}.`}>
      ${
        draft &&
        html`
        <${Slider} draft=${draft} field="strength" label="Strength" step=${10} />
        <${Slider} draft=${draft} field="duration" label="Let it run" step=${10} format=${(/** @type {number} */ value) => seconds(value, 2)} />`
      }
      <div class="deeds">
        <${Button} primary disabled=${!draft} onClick=${() => draft && play(draft.move)}>Blow<//>
        <${Button} disabled=${!draft} onClick=${() => play({ type: "wait", duration: ms })}>Wait<//>
        <${Button} disabled=${!draft} onClick=${() => play({ type: "touch" })} title="A foul: stop the ball dead">Touch<small>costs ${cost("touch")}</small><//>
        <${Button} disabled=${!draft} picked=${crossing} onClick=${onCross} title="A foul: blow from the other side">Cross<small>costs ${cost("cross")}</small><//>
      </div>
    <//>`;
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, data, names, playing, log, play } = props;
  const [crossing, setCrossing] = useTurnState(false);
  const draft = useDraft(view, listed(view, crossing ? "cross" : "blow"));
  const { run, length, width } = view;
  const rolling = playing?.event.type === ROLLED ? playing.event : null;
  const t = rolling && playing ? playing.progress * pathMs(rolling.path) : 0;
  const ball = rolling ? along(rolling.path, t) : (view.ball ?? data.start);
  const passed = run.gates + (rolling?.gates.filter((/** @type {Open} */ gate) => gate.t <= t).length ?? 0);
  const rolls = log.filter((old) => old.type === ROLLED && old.run.round === run.round && old.run.team === run.team);
  const actor = rolling ? rolling.seat : run.status === "running" ? view.to_play : null;
  const away = rolling ? rolling.action === "cross" : draft && crossing;
  /** @param {number} seat */
  const player = (seat) => {
    const visiting = away && seat === actor;
    const near = sideOf(seat + Number(visiting)) === "near";
    const blowing = rolling?.shot && seat === actor;
    return html`
      <${Player} x=${clamp(ball.x, 60, length - 200) + (visiting ? 140 : 0)} y=${near ? -MARGIN / 2 : width + MARGIN / 2} seat=${seat}
        names=${names} acting=${seat === actor} breath=${t / 300} at=${blowing ? ball : undefined} />`;
  };
  const label = `The slalom. The ball is ${Math.round(ball.x)} mm along and ${Math.round(ball.y)} mm across, past ${passed} of ${view.cans.length} gates.`;
  return html`
    <div class="course" style=${{ "--teams": view.teams }}>
      <${Stopwatch} view=${view} names=${names} time=${run.time + t} passed=${passed} />
      <div class="piste">
        <${Board} x=${-30} y=${-MARGIN} width=${length + 60} height=${width + 2 * MARGIN} turnNarrow=${90} label=${label}>
          <${Tabletop} view=${view} />
          <circle class="start" cx=${data.start.x} cy=${data.start.y} r="38" />
          <${Slalom} view=${view} data=${data} passed=${passed} />
          ${rolls.map((old) => html`<${Trail} path=${old.path} colour=${seatColour(old.seat)} />`)}
          ${rolling && html`<${Trail} path=${rolling.path} t=${t} colour=${seatColour(rolling.seat)} />`}
          ${[2 * run.team, 2 * run.team + 1].map(player)}
          ${
            draft &&
            html`<${Aiming} view=${view} data=${data} draft=${draft} side=${sideOf(view.to_play + Number(crossing))}
              onShoot=${() => play(draft.move)} />`
          }
          <${BallAt} x=${ball.x} y=${ball.y} material=${run.material} class=${run.status === "finished" ? "gone" : ""} />
        <//>
        ${playing && !rolling && html`<p class="banner">${describe(playing.event, names)}</p>`}
      </div>
    </div>
    ${view.seat !== null && html`<${Tray} ...${props} draft=${draft} crossing=${crossing} onCross=${() => setCrossing(!crossing)} />`}
    <${Times} ...${props} />`;
}
