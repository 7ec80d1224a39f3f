// What a player makes a move with, below the table.
import { createContext, html, useContext, useState } from "../vendor/preact.js";
import { clamp } from "./motion.js";

/** Names the turn and the seat that the table is showing. */
export const TurnContext = createContext("");

/**
 * `useState` that goes back to `initial` with each new turn.
 * @template Value
 * @param {Value} initial
 * @returns {[Value, (value: Value) => void]}
 */
export function useTurnState(initial) {
  const turn = useContext(TurnContext);
  const [held, hold] = useState(/** @type {{turn: string, value: Value} | null} */ (null));
  return [held?.turn === turn ? held.value : initial, (value) => hold({ turn, value })];
}

/** The first legal move of a type, if there is one. @param {View} view @param {string} type */
export const listed = (view, type) => view.legal_moves.find((move) => move.type === type);

/**
 * @typedef {object} Draft
 * @property {Move} move Always legal.
 * @property {Record<string, {min: number, max: number}>} ranges By field.
 * @property {(fields: Record<string, number>) => void} set Rounds each field and keeps it in range.
 */

/**
 * One of `view.legal_moves` whose continuous fields the player is setting; null without one.
 * Within a turn, the fields that were set carry over to another listed move.
 * @param {View} view @param {Move | null | undefined} chosen @returns {Draft | null}
 */
export function useDraft(view, chosen) {
  const [fields, setFields] = useTurnState(/** @type {Record<string, number>} */ ({}));
  if (!chosen) return null;
  const index = view.legal_moves.indexOf(chosen);
  const ranges = view.move_ranges.filter((range) => range.move === index);
  const move = { ...chosen };
  for (const { field, min, max } of ranges) move[field] = clamp(Math.round(fields[field] ?? chosen[field]), min, max);
  return {
    move,
    ranges: Object.fromEntries(ranges.map(({ field, min, max }) => [field, { min, max }])),
    set: (changes) => setFields({ ...fields, ...changes }),
  };
}

/** A slider for one field of a draft. @param {{draft: Draft, field: string, label: string, format?: (value: number) => string, step?: number}} props */
export function Slider({ draft, field, label, format = String, step = 1 }) {
  const [range, value] = [draft.ranges[field], draft.move[field]];
  if (!range) return null;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = (event) => draft.set({ [field]: event.currentTarget.valueAsNumber });
  return html`
    <label class="slider">
      <span>${label}</span><b aria-hidden="true">${format(value)}</b>
      <input type="range" min=${range.min} max=${range.max} step=${step} value=${value} aria-valuetext=${format(value)}
        onInput=${onInput} />
    </label>`;
}

/** The tray below the table. Keep it there between turns, so that the page does not jump. @param {{prompt?: Children, children?: Children}} props */
export function Controls({ prompt, children }) {
  return html`<div class="controls"><p class="prompt">${prompt || "Watch the table."}</p><div class="controls-row">${children}</div></div>`;
}

/** `primary` is the move itself; `picked` makes it one of a set of choices. @param {{primary?: boolean, picked?: boolean, children?: Children} & Open} props */
export function Button({ primary, picked, children, ...rest }) {
  return html`<button type="button" class="button ${primary ? "primary" : ""}" aria-pressed=${picked} ...${rest}>${children}</button>`;
}
