// The cards, the judges' amounts and the marks.
import { Card, Hand, html, mix, SeatName } from "../../kit/index.js";
import { blocksNow } from "./story.js";
import { nation, points, routineWorth, seconds, signed } from "./sums.js";

const NATIONS = ["russian", "american", "other"];

/** @param {{card: string}} props */
const Flag = ({ card }) => html`<i class="flag ${card}" role="img" aria-label=${nation(card)} />`;

/** @param {string[]} cards @param {string} card */
const count = (cards, card) => cards.filter((held) => held === card).length;

/** Everyone in this round's order, with their part in the performance and the cards they have not played. @param {TableProps} props */
export function Panel({ view, data, names, playing, seatViews }) {
  /** @param {number} seat */
  const member = (seat) => {
    const [card, team] = [view.cards[seat], (seatViews?.[seat] ?? view).teams[seat]];
    const skating = seat === view.performer && view.phase !== "over";
    const part = skating ? "skater" : card && `judge ${signed(data.amounts[view.cards[view.performer]][card])}`;
    return html`
      <li class=${skating ? "skating" : ""}>
        <${SeatName} seat=${seat} names=${names} />
        ${card ? html`<span class="part"><${Flag} card=${card} />${part}</span>` : view.phase !== "over" && html`<span class="part">${skating ? "skates next" : "judges next"}</span>`}
        <span class="left" title="Cards not yet played">${NATIONS.map((held) => html`<span><${Flag} card=${held} />${count(view.unplayed[seat], held)}</span>`)}</span>
        ${team && html`<small>backs ${nation(team)}</small>`}
      </li>`;
  };
  const left = mix(view.time_left, playing?.event.time_left ?? view.time_left, playing?.progress ?? 0);
  const worth = routineWorth(blocksNow(view, playing));
  return html`
    <ol class="panel-of-judges ${view.cards.length ? "revealed" : ""}" aria-label="The order of round ${view.round}">${view.order.map(member)}</ol>
    <div class="scoreboard">
      <b>Round ${view.round}</b>
      <span class="minute" aria-hidden="true"><i style=${{ width: `${(100 * left) / data.minute}%` }} /></span>
      ${view.phase === "routine" && html`<b class="figure">${seconds(left)}</b>`}
      ${view.cards.length > 0 && html`<span>Merit <b class="figure">${points(Math.min(worth, data.cap))}</b>${worth > data.cap && ` ${signed(worth - data.cap)}`}</span>`}
      ${view.nations.map((/** @type {Open} */ { nationality, total }) => html`<span class="nation"><${Flag} card=${nationality} />${points(total)}</span>`)}
    </div>`;
}

/** @param {TableProps} props */
export function Amounts({ data }) {
  /** @param {string} skater */
  const row = (skater) => html`
    <tr>
      <th scope="row"><${Flag} card=${skater} /> skater</th>
      ${NATIONS.map((judge) => html`<td class=${data.amounts[skater][judge] < 0 ? "harsh" : ""}>${signed(data.amounts[skater][judge])}</td>`)}
    </tr>`;
  return html`
    <table class="amounts">
      <caption>What a judge awards, and scores</caption>
      <thead><tr><td />${NATIONS.map((judge) => html`<th scope="col"><${Flag} card=${judge} /> judge</th>`)}</tr></thead>
      <tbody>${NATIONS.map(row)}</tbody>
    </table>`;
}

/** The viewer's hand, as a pile for each nationality. @param {TableProps} props */
export function Cards({ view, game, play }) {
  /** @param {string} card */
  const pile = (card) => {
    const [move, held] = [view.legal_moves.find((listed) => listed.card === card), count(view.hand, card)];
    return html`
      <${Card} title=${nation(card)} picked=${game.pending_move?.card === card} why=${held ? null : "None left"} onPick=${move && (() => play(move))}>
        <i class="flag ${card}" />${held > 0 && html`<b>× ${held}</b>`}
      <//>`;
  };
  return view.seat !== null && html`<${Hand} label="Your hand">${NATIONS.map(pile)}<//>`;
}

/** @param {{marks: Open, names: string[]}} props */
export function Marks({ marks, names }) {
  return html`
    <div class="banner marks">
      <${SeatName} seat=${marks.performer} names=${names} />
      <span><b>${points(marks.technical_merit)}</b>Technical merit</span>
      <span><b>${points(marks.artistic_impression)}</b>Artistic impression</span>
    </div>`;
}
