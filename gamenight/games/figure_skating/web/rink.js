// The rink from above, with the judges along its far wall.
import {
  AimPoint,
  along,
  Board,
  bearing,
  Die,
  html,
  kindOf,
  Label,
  outline,
  Pick,
  Picks,
  polar,
  seatColour,
  Trail,
  tokenOf,
} from "../../kit/index.js";
import { Tower } from "./stacks.js";
import { blockName, COLOURS, points, shapeOf } from "./sums.js";

/** @typedef {import("./sums.js").Block} Block */

const MARGIN = 12;
const BENCH = 34;
const TRACINGS =
  "M70 250C20 150 150 90 200 200S380 250 330 150S230 130 200 200S110 330 70 250M120 350c60-40 190 20 200-70s-90-60-60-10M90 90c50-50 130 10 170-20";

/** Where a spilled die lies: anywhere will do, so they keep clear of the spots. @param {number} n From 0 to 23. */
function spilled(n) {
  const [place, jitter] = [(n * 7) % 24, ((n * 37) % 19) - 9];
  const far = 70 + (place % 8) * 38 + jitter / 2;
  const [x, y] = [
    [26 + jitter, far],
    [374 + jitter, far],
    [far, 376 + jitter],
  ][Math.floor(place / 8)];
  return { x, y, angle: n * 1370, value: 1 + ((n * 5) % 6) };
}

/** One and two standard deviations of a toss's direction. @param {{from: Point, to: Point, sigma: number}} props */
function Fan({ from, to, sigma }) {
  const ray = (/** @type {number} */ n) => polar(from, bearing(from, to) + n * sigma, 900);
  return html`
    <g color="var(--aim)" clip-path="url(#skating-ice)">
      ${[2, 1].map((n) => html`<polygon class="shake" points=${outline([from, ray(-n), ray(n)])} />`)}
    </g>`;
}

/** @param {TableProps & {blocks: Block[], placing: number, toss: import("./sums.js").Draft | null}} props */
export function Rink({ blocks, placing, toss, ...props }) {
  const { view, data, names, playing, log, play } = props;
  const judges = view.cards.length ? names.map((_, seat) => seat).filter((seat) => seat !== view.performer) : [];
  const placeOf = (/** @type {number} */ seat) => data.judges[names.length][judges.indexOf(seat)];
  const tossed = playing && kindOf(playing.event) === "die_tossed" && playing.event;
  const earlier = log.slice(log.findLastIndex((event) => "cards" in event) + 1).filter((event) => "path" in event);
  /** @param {Point} at @param {number} spot */
  const marker = (at, spot) => {
    const move = view.legal_moves.find((listed) => listed.block === placing && listed.spot === spot);
    return html`
      <${Pick} label="Stand the ${blockName({ id: placing })} in row ${1 + (spot >> 2)}, column ${1 + (spot % 4)}" onPick=${move && (() => play(move))}>
        ${move && html`<circle class="free" cx=${at.x} cy=${at.y} r="27" />`}<circle class="spot" cx=${at.x} cy=${at.y} r="3" />
      <//>`;
  };
  /** @param {string} colour @param {number} index */
  const loose = (colour, index) =>
    view.loose_dice
      .filter((/** @type {string} */ die) => die === colour)
      .map(
        (/** @type {string} */ _, /** @type {number} */ n) =>
          html`<${Die} ...${spilled(index * 6 + n)} size=${data.die} colour="var(--die-${colour})" />`,
      );
  /** @param {Block} block */
  const tower = (block) => {
    const [{ x, y }, { width }] = [data.spots[block.spot ?? 0], shapeOf(data, block)];
    return html`
      <g class="tower" transform="translate(${x} ${y})">
        <rect class="shadow" x=${3 - width / 2} y=${3 - width / 2} width=${width + 2} height=${width} rx="4" />
        <${Tower} ...${props} block=${block} rise=${0.55} depth=${1} />
        ${block.worth > 0 && html`<${Label} x=${0} y=${width / 2 + 12} size=${12} fill="var(--card-ink)">${points(block.worth)}<//>`}
      </g>`;
  };
  /** @param {number} seat */
  const judge = (seat) => html`
    <circle class="judge" cx=${placeOf(seat).x} cy=${-BENCH / 2} r="13" fill=${seatColour(seat)} />
    <${Label} x=${placeOf(seat).x} y=${-BENCH / 2} size=${12} fill="#fff">${tokenOf(names, seat)}<//>`;
  const from = toss && placeOf(view.seat ?? 0);
  const shake = toss && (data.toss.angle_shake_per_force * toss.move.force * view.options.shake) / 100;
  const die = tossed && along(tossed.path, playing.t);
  const size = data.rink;
  return html`
    <${Board} class="rink" x=${-MARGIN} y=${-BENCH} width=${size + 2 * MARGIN} height=${size + BENCH + MARGIN} label="The rink">
      <clipPath id="skating-ice"><rect width=${size} height=${size} rx="5" /></clipPath>
      <rect class="boards" x=${-MARGIN} y=${-BENCH} width=${size + 2 * MARGIN} height=${size + BENCH + MARGIN} rx="16" />
      <rect class="ice" width=${size} height=${size} rx="5" />
      <path class="tracings" d=${TRACINGS} />
      ${judges.map(judge)}<${Picks} label="Spots">${data.spots.map(marker)}<//>${COLOURS.map(loose)}
      ${earlier.map((event) => html`<${Trail} path=${event.path} colour=${seatColour(event.seat)} />`)}
      ${tossed && html`<${Trail} path=${tossed.path} t=${playing.t} colour=${seatColour(tossed.seat)} />`}
      ${toss && html`<${Fan} from=${from} to=${toss.move} sigma=${shake} />`}
      ${die && html`<${Die} x=${die.x} y=${die.y} angle=${(die.x + die.y) * 20} size=${data.die} value=${5} />`}
      ${blocks
        .filter(({ spot }) => spot !== null)
        .sort((a, b) => (a.spot ?? 0) - (b.spot ?? 0))
        .map(tower)}
      ${toss && html`<${AimPoint} at=${toss.move} from=${from} sigma=${0} onAim=${toss.set} onShoot=${() => play(toss.move)} />`}
    <//>`;
}
