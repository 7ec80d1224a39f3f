// The renderer of a game that has none of its own: the view as a list, and a control for each legal move.
import { Button, Controls, heading, html, kindOf, Slider, useDraft, useTurnState, words } from "../kit/index.js";

/** A kind of move with more choices than this gets a menu in place of buttons. */
const MOST_BUTTONS = 24;
const LATEST_LINES = 3;
/** Fields that hold a seat's number, and are shown as its name. */
const SEAT_FIELD = /^(.+_)?(seat|winner|loser|leader|dealer)$|^to_(play|move)$/;

/** @param {any} value @returns {boolean} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Any JSON value as one line of text. @param {any} value @param {string} field @param {string[]} names @returns {string} */
function textOf(value, field, names) {
  if (value == null) return "–";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value))
    return value.length ? `(${value.map((item) => textOf(item, field, names)).join(", ")})` : "–";
  if (isRecord(value)) return `(${fieldsOf(value, names)})`;
  if (typeof value === "number" && SEAT_FIELD.test(field)) return names[value] ?? String(value);
  return String(value);
}

/** Whether a field is worth a mention in a line of text: not if it is empty, or a path of key frames. @param {any} value */
function isWorthTelling(value) {
  if (!Array.isArray(value)) return value != null;
  return value.length > 0 && !value.some((item) => isRecord(item) && "t" in item && "x" in item);
}

/** "count 2, face 5". @param {Open} record @param {string[]} names */
function fieldsOf(record, names) {
  return Object.entries(record)
    .filter(([, value]) => isWorthTelling(value))
    .map(([field, value]) => `${words(field)} ${textOf(value, field, names)}`)
    .join(", ");
}

/** "Bid: count 2, face 5". @param {string} type @param {Open} fields @param {string[]} names */
const labelOf = (type, fields, names) => [heading(type), fieldsOf(fields, names)].filter(Boolean).join(": ");

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  if (event.type === "move_played") {
    if (!event.move) return `${names[event.seat]} plays face down.`;
    const { type, ...fields } = event.move;
    return `${names[event.seat]} · ${labelOf(type, fields, names)}.`;
  }
  // A game's own events are tagged `<ruleset>.<kind>`. The page describes the referee's.
  const { type, id, turn, at, ...fields } = event;
  return type.includes(".") ? `${labelOf(kindOf(event), fields, names)}.` : null;
}

/** @type {NonNullable<Renderer["hints"]>} */
export const hints = () => [
  "The table lists all that you may know, and your moves are below it. Rules explains the game.",
];

/** A list of records as a table, another list as a row of chips, and the rest as text. @param {{value: any, field: string, names: string[]}} props */
function Value({ value, field, names }) {
  if (isRecord(value)) return fieldsOf(value, names) || "–";
  if (!Array.isArray(value) || !value.length) return textOf(value, field, names);
  if (!value.every(isRecord))
    return value.map((item) => html`<span class="plain-chip">${textOf(item, field, names)}</span>`);
  const columns = [...new Set(value.flatMap(Object.keys))];
  return html`
    <div class="scrolls" tabindex="0" role="group" aria-label=${heading(field)}>
      <table>
        <thead><tr>${columns.map((column) => html`<th>${heading(column)}</th>`)}</tr></thead>
        <tbody>
          ${value.map((row) => html`<tr>${columns.map((column) => html`<td>${textOf(row[column], column, names)}</td>`)}</tr>`)}
        </tbody>
      </table>
    </div>`;
}

/** The controls for the legal moves of one type. @param {Pick<TableProps, "view" | "names" | "play"> & {moves: Move[]}} props */
function MovesOfOneType({ view, names, play, moves }) {
  const [chosen, choose] = useTurnState(0);
  const draft = /** @type {import("../kit/index.js").Draft} */ (useDraft(view, moves[chosen]));
  const ranges = view.move_ranges.filter((range) => view.legal_moves[range.move].type === draft.move.type);
  /** A move without the fields that sliders set. @param {Move} move */
  const label = ({ type, ...fields }) => {
    for (const { field } of ranges) delete fields[field];
    return labelOf(type, fields, names);
  };
  if (!ranges.length && moves.length <= MOST_BUTTONS) {
    return moves.map((move) => html`<${Button} onClick=${() => play(move)}>${label(move)}<//>`);
  }
  const title = heading(draft.move.type);
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => choose(event.currentTarget.selectedIndex);
  return html`
    <div class="controls-row plain-choice" role="group" aria-label=${title}>
      ${
        moves.length > 1 &&
        html`
        <select aria-label=${title} value=${chosen} onChange=${onChange}>
          ${moves.map((move, index) => html`<option value=${index}>${label(move)}</option>`)}
        </select>`
      }
      ${Object.keys(draft.ranges).map((field) => html`<${Slider} draft=${draft} field=${field} label=${heading(field)} />`)}
      <${Button} primary onClick=${() => play(draft.move)}>${moves.length > 1 ? title : label(draft.move)}<//>
    </div>`;
}

/** @param {TableProps} props */
export function Table({ view, names, log, play }) {
  const { ruleset, seat, options, legal_moves, move_ranges, ...fields } = view;
  const latest = log.slice(-50).flatMap((event) => describe(event, names) ?? []);
  const byType = [...Map.groupBy(legal_moves, (move) => move.type)];
  return html`
    <dl class="plain-view">
      ${Object.entries(fields).map(
        ([field, value]) => html`
        <div><dt>${heading(field)}</dt><dd><${Value} value=${value} field=${field} names=${names} /></dd></div>`,
      )}
    </dl>
    <div class="plain-latest" aria-hidden="true">${latest.slice(-LATEST_LINES).map((line) => html`<p>${line}</p>`)}</div>
    <${Controls} prompt=${legal_moves.length > 0 && "Choose your move."}>
      ${byType.map(([type, moves]) => html`<${MovesOfOneType} key=${type} ...${{ view, names, play, moves }} />`)}
    <//>`;
}
