// The face of a card, and why it may not be played.
import { Card, html, words } from "../../kit/index.js";

/** @typedef {{id: number, name: string, kind: string, headline: string | null, meets: string[], rank: number | null}} Product */
/** @typedef {{name: string, criteria: string[]}} Axis */

/** @type {Record<string, string>} */
const STAMPS = { reset: "RESET", me_too: "ME TOO", trump: "TRUMP" };

/** Why a card cannot be played on this table, if it cannot. @param {Product} card @param {View} view @param {Axis[]} axes */
export function objection(card, view, axes) {
  const trump = view.table.at(-1)?.rank;
  if (trump) return (card.rank ?? 0) > trump ? null : `Not a trump above ${trump}`;
  if (card.kind === "me_too" || card.kind === "trump") return null;
  /** @type {string[]} */
  const criteria = view.criteria;
  const missed = criteria.find((criterion) => !card.meets.includes(criterion));
  if (missed) return `Not ${words(missed)}`;
  const axis = axes.find((candidate) => card.headline && candidate.criteria.includes(card.headline));
  const opposed = axis?.criteria.find((criterion) => criterion !== card.headline && criteria.includes(criterion));
  return opposed ? `Its headline opposes ${words(opposed)}` : null;
}

/** A row for each axis, with a box on each side of it. @param {{card: Product, axes: Axis[], criteria?: string[]} & Open} props */
export function Face({ card, axes, criteria = [], class: more = "", ...rest }) {
  /** @param {string} criterion */
  const box = (criterion) => {
    const shade = criterion === card.headline ? "black" : card.meets.includes(criterion) ? "grey" : "";
    return html`<i class="box ${shade}" />`;
  };
  /** @param {Axis} axis */
  const row = ({ criteria: [left, right] }) => {
    const met = [left, right].filter((criterion) => card.meets.includes(criterion));
    const missed = [left, right].some((criterion) => criteria.includes(criterion) && !met.includes(criterion));
    const headline = card.headline && met.includes(card.headline);
    return html`
      <span class="axis ${missed ? "missed" : ""} ${headline ? "headline" : ""} ${met[0] === right ? "right" : ""}">
        ${box(left)}<span>${met.map(words).join(", ")}${headline && html`<span class="unseen"> (headline)</span>`}</span>${box(right)}
      </span>`;
  };
  const blank = card.kind === "me_too" || card.kind === "trump";
  return html`
    <${Card} title=${card.name} class="${card.kind} ${more}" ...${rest}>
      ${blank ? html`<span class="blank">${card.rank ?? "+1"}</span>` : axes.map(row)}
      ${STAMPS[card.kind] && html`<span class="stamp">${STAMPS[card.kind]}</span>`}
    <//>`;
}
