// What a player makes a move with, below the table.
import { createContext, html, useContext, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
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

/** @typedef {{text: string, label: Children, onConfirm: () => void, button: HTMLElement, trayHeight?: number}} Question */

/** Lets a Button put a question in the tray that holds it. */
const AskContext = createContext(/** @type {((question: Question) => void) | null} */ (null));

/** A Button's question, in place of the tray's controls. The focus is on the safe answer. @param {{question: Question, onCancel: () => void}} props */
function Confirmation({ question, onCancel }) {
  const cancel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => cancel.current?.focus({ preventScroll: true }), []);
  return html`
    <div class="controls-row" role="group" aria-label=${question.text}>
      <button ref=${cancel} type="button" class="button" onClick=${onCancel}>Go back</button>
      <button type="button" class="button primary" onClick=${question.onConfirm}>${question.label}</button>
    </div>`;
}

/**
 * The tray below the table: what to do now, a `warning` if something is about to go wrong, and the controls.
 * Draw it between turns too, so that the page does not jump.
 * @param {{prompt?: Children, warning?: Children, children?: Children}} props
 */
export function Controls({ prompt, warning, children }) {
  const [asked, ask] = useTurnState(/** @type {Question | null} */ (null));
  // The question lapses once its button has gone, as when the move was made in another way.
  const question = asked?.button.isConnected ? asked : null;
  const confirm = () => {
    ask(null);
    question?.onConfirm();
  };
  const cancel = () => {
    ask(null);
    requestAnimationFrame(() => question?.button.focus({ preventScroll: true }));
  };
  const alarm = question?.text ?? warning;
  // The tray keeps its height while it asks, so that the page does not move under the pointer.
  return html`
    <div class="controls" style=${{ minHeight: question ? `${question.trayHeight}px` : "" }}>
      <p class="prompt">
        <span class="warning" aria-live="polite">${alarm}</span>${!question && (prompt || "Watch the table.")}
      </p>
      <div class="controls-row" hidden=${!!question}><${AskContext.Provider} value=${ask}>${children}<//></div>
      ${question && html`<${Confirmation} question=${{ ...question, onConfirm: confirm }} onCancel=${cancel} />`}
    </div>`;
}

/**
 * `primary` is the move itself; `picked` makes it one of a set of choices.
 * `confirm` is a question that the tray asks before it calls `onClick`, for a move that throws something away.
 * @param {{primary?: boolean, picked?: boolean, confirm?: string | false | null, onClick?: () => void, children?: Children} & Open} props
 */
export function Button({ primary, picked, confirm, onClick, children, ...rest }) {
  const ask = useContext(AskContext);
  /** @param {{currentTarget: HTMLElement}} event */
  const askFirst = ({ currentTarget: button }) => {
    const trayHeight = button.closest(".controls")?.clientHeight;
    ask?.({ text: String(confirm), label: children, onConfirm: () => onClick?.(), button, trayHeight });
  };
  return html`
    <button type="button" class="button ${primary ? "primary" : ""}" aria-pressed=${picked}
      onClick=${confirm && ask ? askFirst : onClick} ...${rest}>${children}</button>`;
}
