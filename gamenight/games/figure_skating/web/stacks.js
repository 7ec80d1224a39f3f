// The blocks from the side, and the top of one from above.
import { AimPoint, Board, ease, html, initialOf, kindOf, Label, Pick } from "../../kit/index.js";
import { diceInTheAir, LANDING_MS } from "./story.js";
import { blockName, handShake, points, shapeOf } from "./sums.js";

/** @typedef {import("./sums.js").Block} Block */

const SLOT = 50;
const CLOSE_UP = 340;

/**
 * A block and its dice, standing on the origin. Heights are scaled by `rise`; `depth` is 1 to show the tops as well.
 * @param {TableProps & {block: Block, rise: number, depth: number}} props
 */
export function Tower({ view, data, playing, block, rise, depth }) {
  const { width, height } = shapeOf(data, block);
  /** A box whose foot is centred on the origin. @param {number} side @param {number} tall @param {string} fill */
  const box = (side, tall, fill) => html`
    <rect class="face" x=${-side / 2} y=${(depth * -side) / 2 - tall * rise} width=${side} height=${depth * side + tall * rise} rx="1.6" fill=${fill} />
    ${depth > 0 && html`<rect class="top" x=${-side / 2} y=${-side / 2 - tall * rise} width=${side} height=${side} rx="1.6" />`}`;
  /** @param {ReturnType<typeof diceInTheAir>[number]} placed */
  const cube = ({ die, level, drop = 0, fall = 0 }) => {
    const up = (height + level * data.die) * rise;
    const aside = (Math.sign(die.x) || 1) * fall * (width / 2 + 10 + 5 * level);
    const [x, y] = [die.x / 10 + aside, (depth * die.y) / 10 - up * (1 - fall ** 2) - 22 * (1 - ease(1 - drop))];
    const middle = (-data.die * rise) / 2;
    return html`
      <g transform="translate(${x} ${y}) rotate(${aside * 5} 0 ${middle})" opacity=${Math.min(1, 4 * (1 - fall), 4 * (1 - drop))}>
        ${box(data.die, data.die, `var(--die-${die.colour})`)}
        ${!depth && html`<text class="initial" y=${middle}>${initialOf(die.colour)}</text>`}
      </g>`;
  };
  return html`
    ${box(width, height, `var(--block-${block.value})`)}
    ${[...block.dice.map((die, level) => ({ die, level })), ...diceInTheAir(view, playing, block.id)].map(cube)}`;
}

/** @param {Block} block */
function spoken(block) {
  const dice = block.dice.map(({ colour }) => colour).join(", ") || "no dice";
  const state = `${dice}, worth ${points(block.worth)}, lean ${block.lean}%`;
  const drawn = block.shape ? `, which sways ${block.shape.sway} mm` : "";
  return `The ${blockName(block)}${drawn}: ${block.spot === null ? "not on the rink" : state}`;
}

/** @param {TableProps & {blocks: Block[], chosen?: number, onPick: ((id: number) => void) | false}} props */
export function Shelf({ blocks, chosen, onPick, ...props }) {
  const { data } = props;
  const heights = blocks.map((block) => shapeOf(data, block).height + (block.dice.length + 1) * data.die);
  const tallest = Math.max(110, ...heights);
  /** @param {Block} block */
  const slot = (block) => html`
    <g transform="translate(${(block.id + 0.5) * SLOT} 0)">
      <${Pick} label=${spoken(block)} picked=${block.id === chosen} onPick=${onPick && (() => onPick(block.id))}>
        <rect class="slot ${block.id === chosen ? "chosen" : ""}" x=${1 - SLOT / 2} y=${-tallest - 18} width=${SLOT - 2} height=${tallest + 38} rx="5" />
      <//>
      <g class="tower ${block.spot === null ? "benched" : ""}"><${Tower} ...${props} block=${block} rise=${1} depth=${0} /></g>
      <${Label} x=${0} y=${10} size=${12} class="value">×${points(block.value)}<//>
      ${block.worth > 0 && html`<${Label} x=${0} y=${-tallest - 7} size=${15} class="worth">${points(block.worth)}<//>`}
    </g>`;
  return html`
    <${Board} class="shelf" y=${-tallest - 19} width=${SLOT * blocks.length} height=${tallest + 40} label=${onPick ? "The blocks" : blocks.map(spoken).join(". ")}>
      ${blocks.map(slot)}
    <//>`;
}

/** Looking down on a stack, in tenths of a millimetre from the middle of its top. @param {TableProps & {block: Block, draft: import("./sums.js").Draft | null}} props */
export function CloseUp({ view, data, playing, play, block, draft }) {
  const landed = playing && kindOf(playing.event) === "die_stacked" ? playing.event.die : null;
  /** @type {Block} */
  const { value, dice, window, lean } = landed ? view.blocks[block.id] : block;
  const top = dice.at(-1) ?? { x: 0, y: 0 };
  /** @param {Point} at @param {number} side @param {string} fill */
  const square = ({ x, y }, side, fill) =>
    html`<rect class="face" x=${x - top.x - 5 * side} y=${y - top.y - 5 * side} width=${10 * side} height=${10 * side} rx="14" fill=${fill} />`;
  const stacking = view.phase === "routine" && block.spot !== null;
  return html`
    <div class="close-up">
      <${Board} x=${-CLOSE_UP / 2} y=${-CLOSE_UP / 2} width=${CLOSE_UP} height=${CLOSE_UP} label="The ${blockName(block)} from above">
        ${square({ x: 0, y: 0 }, shapeOf(data, block).width, `var(--block-${value})`)}
        ${dice.map((die) => square(die, data.die, `var(--die-${die.colour})`))}
        ${
          stacking &&
          window &&
          html`<rect class="window" x=${window.min_x} y=${window.min_y} width=${window.max_x - window.min_x} height=${window.max_y - window.min_y} />`
        }
        ${landed && html`<g opacity=${0.9 * ease((playing?.t ?? 0) / LANDING_MS)}>${square(landed, data.die, `var(--die-${landed.colour})`)}</g>`}
        ${
          draft &&
          html`<${AimPoint} at=${draft.move} sigma=${handShake(view, data, block, draft.move.care)} colour="var(--card-ink)"
            onAim=${draft.set} onShoot=${() => play(draft.move)} />`
        }
      <//>
      <p>
        <b>The ${blockName(block)}</b>
        <span>${block.spot === null ? "Not on the rink" : `Lean ${lean}%`}${draft && " · drag to aim"}</span>
        ${block.shape && html`<small>Drawn for this game: it sways ${block.shape.sway} mm (usually ${data.blocks[block.id].sway}).</small>`}
        ${stacking && html`<small>The die stays if its centre lands in the white frame.</small>`}
      </p>
    </div>`;
}
