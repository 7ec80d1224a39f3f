// The felt: the areas and their children, the dice that lie on it, and the die that is rolling.
import {
  along,
  bearing,
  clamp,
  Die,
  distance,
  html,
  Pick,
  pathMs,
  placed,
  seatColour,
  Trail,
  tumble,
  useBoard,
} from "../../kit/index.js";
import { BrokenWindow, Child, Splat } from "./art.js";
import { beyond, home, offFelt } from "./geometry.js";

const DIE = 56;
const YELLOW = "#f2c530";
const LONGEST_NAME = 11;

/** A drawing that stays upright however the felt is turned. @param {Point & {scale?: number, children?: Children}} props */
function Upright({ x, y, scale = 1, children }) {
  return html`<g transform="translate(${x} ${y}) rotate(${-useBoard().turned}) scale(${scale})">${children}</g>`;
}

/** Where a die is drawn: one that left the felt stays in sight at its edge. @param {Point} point @param {Open} data */
function inSight({ x, y }, data) {
  const shrink = Math.min(1, (data.felt_radius + 8) / Math.hypot(x, y));
  return { x: x * shrink, y: y * shrink };
}

/** Whether the event's die has stopped. @param {Playing | null} playing */
export const landed = (playing) => Boolean(playing?.event.path && playing.t >= pathMs(playing.event.path));

/** @param {{data: Open}} props */
function Cloth({ data }) {
  /** @param {Point & {area: number}} area */
  const ring = ({ area, x, y }) => html`
    <circle class="marking" cx=${x} cy=${y} r=${data.area_radius - 3} />
    <${Upright} x=${x} y=${y}><text class="numeral">${area}</text><//>`;
  const arm = "M0 0V-92M0 -40l-20 -18M0 -40l20 -18M0 -66l-13 -12M0 -66l13 -12";
  return html`
    <g aria-hidden="true">
      <circle class="cloth" r=${data.felt_radius} />
      <circle class="marking gathering" r=${data.circle_radius} />
      ${[0, 1, 2, 3, 4, 5].map((sixth) => html`<path class="flake" transform="rotate(${sixth * 60})" d=${arm} />`)}
      ${data.areas.map(ring)}
    </g>`;
}

/** A seat's area, with the card that it last revealed and its defence. @param {TableProps & {seat: number}} props */
function Fort({ view, data, names, playing, seat }) {
  const { px, turned } = useBoard();
  const event = playing?.event;
  const revealing = event?.type === "winter-war.cards_revealed";
  const play = (revealing ? event.plays : view.plays)[seat];
  const progress = revealing ? Math.min(1, Number(playing?.progress) * 2) : 1;
  const hit = landed(playing) && event?.throw?.outcome === "hit" && event.throw.target === seat;
  const name = [...names[seat]];
  const plate = (7 * Math.min(name.length, LONGEST_NAME) + 12) * px;
  /** @param {number} value @param {number} n */
  const d12 = (value, n) => html`
    <g transform="translate(-80 ${n * 42 - 4}) rotate(${turned})"><${Die} size=${42} sides=${12} ...${tumble(value, 12, progress)} /></g>`;
  return html`
    <g aria-hidden="true"><${Upright} ...${home(view, data, seat)}>
      <circle class="fort" r=${data.area_radius - 3} color=${seatColour(seat)} />
      <${Child} colour=${seatColour(seat)} card=${play?.card} stunned=${view.players[seat].stunned} hit=${hit} />
      ${play?.dice.map(d12)}
      ${
        play &&
        progress === 1 &&
        html`
        <g class="defence" transform="translate(-66 -62) scale(${Math.max(1, px / 2.2)})">
          <path d="M0 -31L27 -22V1Q27 22 0 33Q-27 22 -27 1V-22Z" /><text>${play.defence}</text>
        </g>`
      }
      ${hit && html`<g transform="translate(6 -18) scale(.8)"><${Splat} /></g>`}
      <rect class="name-plate" x=${-plate / 2} y=${80 - 8 * px} width=${plate} height=${16 * px} rx=${8 * px} stroke=${seatColour(seat)} />
      <text class="name" y="80" font-size=${12.5 * px}>
        ${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1).join("")}…` : names[seat]}
      </text>
    <//></g>`;
}

/** A die at rest, or the window that it went through. @param {Point & {data: Open} & Open} props */
function Resting({ x, y, data, ...die }) {
  if (!offFelt({ x, y }, data)) return html`<${Die} x=${x} y=${y} size=${DIE} ...${die} />`;
  return html`<${Upright} ...${inSight({ x, y }, data)}><${BrokenWindow} /><//>`;
}

/** @param {{path: PathFrame[], t: number, data: Open, sides: 6 | 12 | 20, value?: number, colour: string} & Open} props */
function Rolling({ path, t, data, sides, value, ...paint }) {
  const progress = clamp((t - path[0].t) / (pathMs(path) - path[0].t || 1), 0, 1);
  const face = value ? tumble(value, sides, progress) : { angle: tumble(1, sides, progress).angle };
  const { x, y } = along(path, t);
  return html`
    <${Trail} path=${path.map((frame) => ({ ...frame, ...inSight(frame, data) }))} t=${t} colour=${paint.colour} />
    <${Resting} x=${x} y=${y} data=${data} sides=${sides} ...${face} ...${paint} />`;
}

/** @param {Open} thrown */
const paintOf = (thrown) => (thrown.yellow ? { colour: YELLOW, ink: "#23283a" } : { colour: seatColour(thrown.seat) });

/** Who is throwing at whom, until the throw is made. @param {TableProps} props */
function Threats({ view, data, playing }) {
  /** @type {Open[]} */
  const plays = playing?.event.plays ?? (playing?.event.throw ? view.plays : []);
  const made = [...(playing?.event.plays ? [] : view.throws), playing?.event.throw].map((thrown) => thrown?.seat);
  return plays
    .filter((play) => play.target !== null && !made.includes(play.seat))
    .map(({ seat, target }) => {
      const [from, to] = [home(view, data, seat), home(view, data, target)];
      const [start, end] = [beyond(to, from, -data.area_radius), beyond(from, to, -data.area_radius - 20)];
      return html`
        <g class="threat" color=${seatColour(seat)} transform="${placed({ ...end, angle: bearing(from, to) })} translate(0 14)">
          <path d="M${-distance(start, end)} 0H0" stroke-dasharray="4 16" /><path d="M-16 -13L0 0L-16 13" />
        </g>`;
    });
}

/** The gatherer's dice. An odd one in the circle is ringed. @param {TableProps & {picked?: number, onPick: (die: number) => void}} props */
function GatheringDice({ view, data, playing, picked, onPick }) {
  const event = playing?.event;
  if (!view.gatherers.length || event?.plays || (event?.type === "winter-war.gather_die_rolled" && !event.index))
    return null;
  const colour = seatColour(view.gatherers[0]);
  return view.dice.map((/** @type {Open & Point} */ die, /** @type {number} */ index) => {
    if (event?.struck && event.index === index && playing && playing.t >= event.die_path[0].t) {
      return html`<${Rolling} path=${event.die_path} t=${playing.t} ...${{ data, colour }} sides=${die.faces} value=${event.die.value} />`;
    }
    const open = view.legal_moves.some((move) => move.die === index);
    return html`
      <${Pick} label="The d${die.faces} showing ${die.value}" onPick=${open && (() => onPick(index))}
        picked=${picked === index} class=${die.lies === "felt" ? "void" : ""}>
        ${die.lies === "circle" && die.value % 2 === 1 && html`<circle class="odd" cx=${die.x} cy=${die.y} r=${DIE * 0.7} />`}
        <${Resting} x=${die.x} y=${die.y} ...${{ data, colour }} sides=${die.faces} value=${die.value} />
      <//>`;
  });
}

/** @param {TableProps} props */
function Moving({ data, playing }) {
  if (!playing?.event.path) return null;
  const { event, t } = playing;
  const shared = { path: event.path, t, data, sides: 20, colour: seatColour(event.seat) };
  if (event.throw) return html`<${Rolling} ...${shared} value=${event.throw.roll} ...${paintOf(event.throw)} />`;
  const face = event.type === "winter-war.gather_die_rolled" && { sides: event.die.faces, value: event.die.value };
  return html`<${Rolling} ...${shared} ...${face} />`;
}

/** `children` are drawn over the areas and under the gatherer's dice. @param {TableProps & {picked?: number, onPick: (die: number) => void, children?: Children}} props */
export function Felt({ children, ...props }) {
  const { view, data, playing } = props;
  /** @param {Open & Point} thrown */
  const lying = (thrown) => html`
    <${Resting} x=${thrown.x} y=${thrown.y} data=${data} sides=${20} value=${thrown.roll} ...${paintOf(thrown)} />`;
  return html`
    <${Cloth} data=${data} />
    ${view.players.map((/** @type {Open} */ _, /** @type {number} */ seat) => html`<${Fort} ...${props} seat=${seat} />`)}
    <${Threats} ...${props} />
    <g class=${children ? "past" : ""} aria-hidden="true">${!playing?.event.plays && view.throws.map(lying)}</g>
    ${children}
    <${GatheringDice} ...${props} />
    <${Moving} ...${props} />`;
}
