// A deck as sheets to print on both sides and cut out: nine cards of 63 × 88 mm, which fit both A4 and Letter.
import { html, useEffect, useState, words } from "../../kit/index.js";

/** @typedef {import("./deck.js").Deck} Deck */
/** @typedef {import("./deck.js").DeckCard} DeckCard */

const CARDS_ON_A_SHEET = 9;
const BLANKS = 16;

/** Unlike a card on the screen, it names both sides of every axis. @param {{card: DeckCard, axes: Deck["axes"]}} props */
function Front({ card, axes }) {
  /** @param {string} criterion */
  const side = (criterion) => {
    let shade = card.meets.includes(criterion) ? "grey" : "";
    if (criterion === card.headline) shade = "black";
    return html`<span class=${shade}><i />${words(criterion)}</span>`;
  };
  return html`
    <div class="printed-card" style=${{ "--axes": axes.length }}>
      <b>${card.name}</b>
      ${axes.map((axis) => html`<p>${axis.criteria.map(side)}</p>`)}
      ${card.kind === "reset" && html`<strong>RESET</strong>`}
    </div>`;
}

/** Each sheet of fronts is followed by its backs. @param {{deck: Deck}} props */
function Sheets({ deck }) {
  const fronts = [
    ...deck.cards.map((card) => html`<${Front} card=${card} axes=${deck.axes} />`),
    ...Array.from(
      { length: BLANKS },
      (_, n) => html`<div class="printed-card printed-blank"><b>Me Too, or a trump</b><strong>${n + 1}</strong></div>`,
    ),
  ];
  const sheets = Map.groupBy(fronts, (_, index) => Math.floor(index / CARDS_ON_A_SHEET)).values();
  return html`
    <div class="deck-sheets">
      ${[...sheets].map(
        (cards) => html`
          <div class="fronts">${cards}</div>
          <div class="backs">${cards.map(() => html`<div class="printed-back"><b>Criteria</b></div>`)}</div>`,
      )}
    </div>`;
}

/** @param {{label: string, deck: Deck}} props */
export function PrintButton({ label, deck }) {
  const [presses, setPresses] = useState(0);
  // The sheets are drawn first, and show only on paper. They stay, since a phone prints some time after `print` returns.
  useEffect(() => {
    if (presses) print();
  }, [presses]);
  return html`
    <button type="button" class="button" onClick=${() => setPresses(presses + 1)}>${label}</button>
    ${presses > 0 && html`<small>Print at actual size, on both sides, flipping on the long edge.</small><${Sheets} deck=${deck} />`}`;
}
