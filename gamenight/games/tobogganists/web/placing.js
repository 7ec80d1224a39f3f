// Choosing where an obstacle goes: one hole for a cigarette, two for a billboard.
import { html, Pick, Picks } from "../../kit/index.js";
import { Billboard, Cigarette } from "./pieces.js";

/** @param {Move} move @returns {number[]} */
const holesOf = (move) => [move.hole, move.first, move.second].filter((hole) => hole !== undefined);

/** The legal move that uses just these holes, if there is one. @param {View} view @param {number[]} picked */
export const placement = (view, picked) =>
  view.legal_moves.find((move) => {
    const holes = holesOf(move);
    return holes.length > 0 && holes.length === picked.length && holes.every((hole) => picked.includes(hole));
  });

/**
 * The holes that may be picked. Picking only proposes an obstacle, and picking a hole again takes it back.
 * @param {{view: View, picked: number[], pick: (holes: number[]) => void}} props
 */
export function Placing({ view, picked, pick }) {
  const move = placement(view, picked);
  const [first, second] = picked.map((hole) => view.holes[hole]);
  const hanging = view.phase === "billboard";
  /** @param {number} hole */
  const fits = (hole) => hanging && picked.length > 0 && placement(view, [picked[0], hole]) && hole !== picked[0];
  /** @param {number} hole */
  const choose = (hole) => {
    if (picked.includes(hole)) pick(picked.filter((other) => other !== hole));
    else if (fits(hole)) pick([picked[0], hole]);
    else pick([hole]);
  };
  const offered = [...new Set(view.legal_moves.flatMap(holesOf))].sort((a, b) => a - b);
  const spans = hanging
    ? view.legal_moves.map(holesOf).filter((ends) => ends.length && (!first || ends.includes(picked[0])))
    : [];
  /** @param {number} hole */
  const target = (hole) => {
    const { x, y } = view.holes[hole];
    const label = `${hanging ? "Cigarette" : "Hole"} ${hole}, ${x} across and ${y} down`;
    return html`
      <${Pick} key=${hole} label=${label} picked=${picked.includes(hole)} onPick=${() => choose(hole)}>
        <circle cx=${x} cy=${y} r="35" fill="transparent" /><circle class="target" cx=${x} cy=${y} r=${hanging ? 26 : 21} />
      <//>`;
  };
  return html`
    ${spans.map(([a, b]) => html`<path class="span" d="M${view.holes[a].x} ${view.holes[a].y}L${view.holes[b].x} ${view.holes[b].y}" />`)}
    <${Picks} label=${hanging ? "Cigarettes" : "Holes"}>${offered.map(target)}<//>
    <g class="proposed">${move && (hanging ? html`<${Billboard} from=${first} to=${second} />` : html`<${Cigarette} ...${first} />`)}</g>`;
}
