// The editor of the option `deck`. The deck in hand is kept in this browser, for the next game.
import { download, html, plural, useState } from "../../kit/index.js";
import { criteriaOf, fromDraft, readDeck, SAMPLE, standardDeck, toDraft, withoutAxis } from "./deck.js";
import { PrintButton } from "./deck-sheets.js";

/** @typedef {import("./deck.js").DraftDeck} DraftDeck */
/** @typedef {import("./deck.js").DraftCard} DraftCard */
/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

const KEPT_AS = "gamenight.criteria.deck";
const MOST_AXES = 16;
const MOST_CARDS = 500;

/** @param {{label: string, value: string, onChange: (text: string) => void}} props */
const Name = ({ label, value, onChange }) => html`
  <input aria-label=${label} value=${value} required maxlength="60"
    onInput=${(/** @type {InputEvent} */ event) => onChange(event.currentTarget.value)} />`;

/** @param {{label: string, onClick: () => void, disabled?: boolean}} props */
const Remove = ({ label, ...button }) =>
  html`<button type="button" class="button quiet" aria-label="Remove ${label}" ...${button}>×</button>`;

/** @param {{draft: DraftDeck, change: (draft: DraftDeck) => void}} props */
function Axes({ draft, change }) {
  const { axes } = draft;
  /** @param {import("./cards.js").Axis} axis @param {number} index */
  const row = ({ name, criteria }, index) => {
    const label = `Axis ${index + 1}`;
    /** @param {string} name @param {string[]} criteria */
    const put = (name, criteria) => change({ ...draft, axes: axes.with(index, { name, criteria }) });
    return html`
      <li>
        <${Name} label=${label} value=${name} onChange=${(/** @type {string} */ text) => put(text, criteria)} />
        ${criteria.map(
          (criterion, side) => html`
            <${Name} label="${label}, criterion ${side + 1}" value=${criterion}
              onChange=${(/** @type {string} */ text) => put(name, criteria.with(side, text))} />`,
        )}
        <${Remove} label=${label} disabled=${axes.length === 1} onClick=${() => change(withoutAxis(draft, index))} />
      </li>`;
  };
  const add = () => change({ ...draft, axes: [...axes, { name: "", criteria: ["", ""] }] });
  return html`
    <p><b>Axes.</b> Each has a name, and two criteria that oppose each other.</p>
    <ol class="deck-axes">${axes.map(row)}</ol>
    <button type="button" class="button" disabled=${axes.length >= MOST_AXES} onClick=${add}>Add an axis</button>`;
}

/** @param {{card: DraftCard, label: string, criteria: string[], put: (card: DraftCard) => void, remove: () => void}} props */
function CardRow({ card, label, criteria, put, remove }) {
  const { name, meets, headline } = card;
  /** A card always meets its headline. @param {InputEvent} event */
  const chooseHeadline = ({ currentTarget: { value } }) =>
    put(
      value
        ? { name, meets: [...new Set([...meets, Number(value)])], headline: Number(value) }
        : { ...card, headline: null },
    );
  /** @param {number} place */
  const toggle = (place) =>
    put({ ...card, meets: meets.includes(place) ? meets.filter((other) => other !== place) : [...meets, place] });
  return html`
    <li>
      <${Name} label=${label} value=${name} onChange=${(/** @type {string} */ name) => put({ ...card, name })} />
      <select aria-label="${label}, headline" value=${headline ?? ""} onChange=${chooseHeadline}>
        ${criteria.map((criterion, place) => html`<option value=${place}>${criterion}</option>`)}
        <option value="">RESET</option>
      </select>
      <${Remove} label=${label} onClick=${remove} />
      <div role="group" aria-label="${label} meets">
        ${criteria.map(
          (criterion, place) => html`
            <label>
              <input type="checkbox" checked=${meets.includes(place)} disabled=${place === headline} onChange=${() => toggle(place)} />
              ${criterion || "…"}
            </label>`,
        )}
      </div>
    </li>`;
}

/** @param {{draft: DraftDeck, change: (draft: DraftDeck) => void, handSize: number}} props */
function Cards({ draft, change, handSize }) {
  const { cards } = draft;
  const criteria = criteriaOf(draft);
  const seats = Math.max(0, Math.floor((cards.length - 1) / handSize));
  const put = (/** @type {DraftCard[]} */ cards) => change({ ...draft, cards });
  /** @param {DraftCard} card @param {number} index */
  const row = (card, index) => html`
    <${CardRow} card=${card} label="Card ${index + 1}" criteria=${criteria} remove=${() => put(cards.toSpliced(index, 1))}
      put=${(/** @type {DraftCard} */ changed) => put(cards.with(index, changed))} />`;
  return html`
    <p><b>${plural(cards.length, "card")},</b> enough for ${plural(seats, "seat")} with one copy. Each has a name, a headline, and the criteria that it meets.</p>
    <button type="button" class="button" disabled=${cards.length >= MOST_CARDS}
      onClick=${() => put([{ name: "", meets: [0], headline: 0 }, ...cards])}>Add a card</button>
    <ol class="deck-cards">${cards.map(row)}</ol>`;
}

/** @param {OptionEditorProps} props */
export function DeckEditor({ value, onChange, data }) {
  const [draft, setDraft] = useState(
    /** @returns {DraftDeck} */ () => JSON.parse(localStorage.getItem(KEPT_AS) ?? "null") ?? toDraft(SAMPLE),
  );
  const [trouble, setTrouble] = useState("");
  /** @param {DraftDeck} changed */
  function change(changed) {
    setDraft(changed);
    setTrouble("");
    localStorage.setItem(KEPT_AS, JSON.stringify(changed));
    onChange(fromDraft(changed));
  }
  /** @param {import("./deck.js").Deck} deck */
  const startFrom = (deck) => confirm("This replaces the deck below. Go on?") && change(toDraft(deck));
  /** @param {InputEvent} event */
  async function open({ currentTarget: input }) {
    const file = input.files?.[0];
    if (file) await readDeck(file).then(change, (error) => setTrouble(error.message));
    input.value = ""; // so that a mended file can be chosen again
  }
  if (!value) {
    return html`
      <div class="row">
        <button type="button" class="button" onClick=${() => onChange(fromDraft(draft))}>Use a deck of my own</button>
        <${PrintButton} label="Print our deck" deck=${standardDeck(data)} />
      </div>`;
  }
  return html`
    <div class="deck-editor">
      <div class="row">
        <button type="button" class="button" onClick=${() => onChange(null)}>Use our deck</button>
        <${PrintButton} label="Print my deck" deck=${value} />
        <button type="button" class="button quiet" onClick=${() => download("criteria-deck.json", JSON.stringify({ deck: value }, null, 1))}>Save</button>
        <label class="button quiet">Open a file<input class="unseen" type="file" accept=".json,application/json" onChange=${open} /></label>
        <button type="button" class="button quiet" onClick=${() => startFrom(SAMPLE)}>Start from the sample</button>
        <button type="button" class="button quiet" onClick=${() => startFrom(standardDeck(data))}>Start from ours</button>
        ${trouble && html`<p class="alert" role="alert">${trouble}</p>`}
      </div>
      <${Axes} draft=${draft} change=${change} />
      <${Cards} draft=${draft} change=${change} handSize=${data.hand_size} />
    </div>`;
}
