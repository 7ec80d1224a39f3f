// A player says where a piece should stop on clear ice. That gives the move's direction and speed.
import { AimPoint, Button, bearing, clamp, distance, html, listed, Slider, useTurnState } from "../../kit/index.js";
import { Obstacle, zoneAt } from "./rink.js";

/** @typedef {{move: Move, from: Point, target: Point, onAim: (point: Point) => void} & Open} Shot */

const EDGES = ["top", "right", "bottom", "left"];
/** For each zone, the next one clockwise. */
const NEXT_ZONE = [1, 2, 5, 0, 3, 4];

/** @param {Point} from @param {Point} to @param {Open} data */
function intent(from, to, data) {
  return {
    direction: (Math.round(bearing(from, to)) + 3600) % 3600,
    speed: clamp(Math.round(Math.sqrt(2 * data.friction * distance(from, to))), data.min_speed, data.max_speed),
  };
}

/** The flick being aimed, at first for the zone that the team is making for. @param {View} view @param {Open} data @returns {Shot | null} */
export function useFlick(view, data) {
  const [aimed, onAim] = useTurnState(/** @type {Point | null} */ (null));
  if (!listed(view, "flick")) return null;
  /** @type {(Point & Open)[]} */
  const pucks = view.pucks;
  const from = pucks.filter((puck) => puck.seat === view.seat)[0];
  /** @param {number} zone */
  const isOpen = (zone) => pucks.every((puck) => puck.began_in !== zone);
  const wanted = [...pucks.map((puck) => zoneAt(puck, data)), NEXT_ZONE[from.began_in], ...NEXT_ZONE].filter(isOpen)[0];
  const target = aimed ?? data.zones[wanted];
  return { move: { type: "flick", ...intent(from, target, data) }, from, target, onAim };
}

/** The throw being aimed. Pointing at the boards moves its start. @param {View} view @param {Open} data @returns {Shot | null} */
export function useThrow(view, data) {
  const { length, width } = data;
  const [plan, setPlan] = useTurnState(
    /** @type {Open} */ ({ obstacle: "octopus", edge: "top", along: length >> 1, target: data.zones[1] }),
  );
  if (!listed(view, "throw_obstacle")) return null;
  const { obstacle, edge, target } = plan;
  const level = edge === "top" || edge === "bottom";
  const range = { min: 0, max: level ? length : width };
  const along = clamp(plan.along, range.min, range.max);
  const from = level ? { x: along, y: edge === "top" ? 0 : width } : { x: edge === "left" ? 0 : length, y: along };
  /** @param {Open} changes */
  const set = (changes) => setPlan({ ...plan, ...changes });
  /** @param {Point} point */
  const onAim = ({ x, y }) => {
    const beyond = [-y, x - length, y - width, -x];
    const side = beyond.indexOf(Math.max(...beyond));
    set(beyond[side] < 0 ? { target: { x, y } } : { edge: EDGES[side], along: side % 2 ? y : x });
  };
  const move = { type: "throw_obstacle", obstacle, edge, along, ...intent(from, target, data) };
  return { move, from, target, onAim, set, ranges: { along: range } };
}

/** The cross-hair, in ovals at one and two standard deviations of where the piece stops. @param {TableProps & {shot: Shot}} props */
export function FlickAim({ view, data, play, shot }) {
  const { move, from, target, onAim } = shot;
  const { shake } = data;
  const scale = (view.options.shake * shake.piece_percent[move.obstacle ?? "puck"]) / 10000;
  const [force, slide] = [move.speed / 1000, move.speed ** 2 / (2 * data.friction)];
  const long = (2 * slide * scale * (shake.speed_percent + shake.speed_percent_per_1000 * force)) / 100;
  const wide = (slide * scale * (shake.direction + shake.direction_per_1000 * force) * Math.PI) / 1800;
  return html`
    <g color="var(--aim)" transform="translate(${target.x} ${target.y}) rotate(${move.direction / 10})">
      ${[2, 1].map((n) => html`<ellipse class="shake" rx=${n * long} ry=${n * wide} />`)}
    </g>
    <${AimPoint} at=${target} from=${from} sigma=${0} onAim=${onAim} onShoot=${() => play(move)} />`;
}

/** @param {TableProps & {shot: Shot}} props */
export function ThrowAim(props) {
  const { view, data, shot } = props;
  return html`
    <${FlickAim} ...${props} />
    <g pointer-events="none"><${Obstacle} kind=${shot.move.obstacle} seat=${view.seat} ...${shot.from} data=${data} /></g>`;
}

/** @param {{shot: Shot}} props */
export function ThrowControls({ shot }) {
  const { move, set } = shot;
  const nextEdge = EDGES[(EDGES.indexOf(move.edge) + 1) % EDGES.length];
  /** @param {string} obstacle @param {string} label */
  const choice = (obstacle, label) =>
    html`<${Button} picked=${move.obstacle === obstacle} onClick=${() => set({ obstacle })}>${label}<//>`;
  return html`
    ${choice("octopus", "Octopus")}${choice("banana", "Banana")}
    <${Button} onClick=${() => set({ edge: nextEdge })}>Next edge<//>
    <${Slider} draft=${shot} field="along" label="Along the ${move.edge} edge" format=${(/** @type {number} */ mm) => `${mm} mm`} />`;
}
