// A form for any ruleset's options, drawn from their JSON Schema. A game's table may bring an editor for an option.
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { useLoaded } from "./hooks.js";
import { Check } from "./parts.js";
import { loadBox } from "./rulesets.js";
import { heading, listOf, plural, words } from "./text.js";

/** A schema with its reference followed and "or null" left out. @param {Open} schema @param {Open} root @returns {Open} */
function resolved({ $ref, anyOf, ...schema }, root) {
  const choices = anyOf?.filter((/** @type {Open} */ choice) => choice.type !== "null");
  if (choices?.length === 1) return { ...resolved(choices[0], root), ...schema };
  return $ref ? { ...root.$defs?.[$ref.split("/").pop()], ...schema } : schema;
}

/** The name and schema of each field of an object. @param {Open} schema @param {Open} root @returns {[string, Open][]} */
const fieldsOf = (schema, root) =>
  Object.entries(resolved(schema, root).properties ?? {}).map(([name, field]) => [name, resolved(field, root)]);

/** @param {Open} schema @param {number} index @param {Open} root */
const itemOf = (schema, index, root) => resolved(schema.prefixItems?.[index] ?? (schema.items || {}), root);

/** @param {unknown} value @param {Open} schema */
const isDefault = (value, schema) => JSON.stringify(value) === JSON.stringify(schema.default ?? null);

/** A value to start from. @param {Open} schema @param {Open} root @returns {unknown} */
function startingValue(schema, root) {
  if (schema.default != null) return schema.default;
  if (schema.enum) return schema.enum[0];
  switch (schema.type) {
    case "array":
      return Array.from({ length: schema.minItems ?? 0 }, (_, n) => startingValue(itemOf(schema, n, root), root));
    case "object": {
      const required = fieldsOf(schema, root).filter(([name]) => schema.required?.includes(name));
      return Object.fromEntries(required.map(([name, field]) => [name, startingValue(field, root)]));
    }
    case "boolean":
      return false;
    case "integer":
    case "number":
      return schema.minimum ?? 0;
    default:
      return "";
  }
}

/** What can be chosen from a menu, each with its text. People count seats from 1. @param {Open} schema @returns {[unknown, string][] | undefined} */
function choicesOf(schema) {
  if (schema["x-seat"]) return Array.from({ length: schema.maximum + 1 }, (_, seat) => [seat, `Seat ${seat + 1}`]);
  return schema.enum?.map((/** @type {unknown} */ value) => [value, heading(String(value))]);
}

/** @typedef {{schema: Open, root: Open, label: string, value: any, onChange: (value: any) => void}} ControlProps A null `value` is left unset. */

/** @param {ControlProps} props */
function ListControl({ schema, root, label, value, onChange }) {
  /** @type {unknown[]} */
  const items = value ?? [];
  const add = () => {
    const next = startingValue(itemOf(schema, items.length, root), root);
    onChange(items.length || !schema.minItems ? [...items, next] : startingValue({ ...schema, default: null }, root));
  };
  /** @param {unknown} item @param {number} index */
  const row = (item, index) => html`
    <li>
      <${Control} schema=${itemOf(schema, index, root)} root=${root} label="${label} ${index + 1}" value=${item}
        onChange=${(/** @type {unknown} */ changed) => onChange(items.with(index, changed))} />
      <button type="button" class="button quiet" aria-label="Remove ${label} ${index + 1}"
        onClick=${() => onChange(items.length > 1 ? items.toSpliced(index, 1) : null)}>×</button>
    </li>`;
  return html`
    <ol class="option-list" aria-label=${label}>
      ${items.map(row)}
      ${items.length < (schema.maxItems ?? Infinity) && html`<li><button type="button" class="button" aria-label="Add to ${label}" onClick=${add}>Add</button></li>`}
    </ol>`;
}

/** The control for one value, of any depth. @param {ControlProps} props @returns {Children} */
function Control(props) {
  const { schema, root, label, value, onChange } = props;
  /** @param {(input: HTMLInputElement & HTMLSelectElement) => unknown} read */
  const handler = (read) => (/** @type {{currentTarget: any}} */ event) => onChange(read(event.currentTarget));
  const choices = choicesOf(schema);
  if (choices) {
    return html`
      <select aria-label=${label} value=${JSON.stringify(value ?? null)} onChange=${handler((menu) => JSON.parse(menu.value))}>
        ${schema.default === null && html`<option value="null">Default</option>`}
        ${choices.map(([choice, text]) => html`<option value=${JSON.stringify(choice)}>${text}</option>`)}
      </select>`;
  }
  switch (schema.type) {
    case "array":
      return html`<${ListControl} ...${props} />`;
    case "object":
      return fieldsOf(schema, root).map(
        ([name, field]) => html`
          <${Option} schema=${field} root=${root} label="${label}: ${words(name)}" value=${value?.[name] ?? field.default}
            onChange=${(/** @type {unknown} */ changed) => onChange({ ...value, [name]: changed ?? undefined })} />`,
      );
    case "boolean":
      return html`<input type="checkbox" aria-label=${label} checked=${!!value} onChange=${handler((box) => box.checked)} />`;
    case "integer":
    case "number":
      return html`
        <input type="number" aria-label=${label} min=${schema.minimum} max=${schema.maximum} placeholder="Default"
          step=${schema.type === "integer" ? 1 : "any"} value=${value ?? ""}
          onChange=${handler((input) => (input.value ? input.valueAsNumber : null))} />`;
    default:
      return html`<input aria-label=${label} maxlength=${schema.maxLength} value=${value ?? ""} onInput=${handler((input) => input.value || null)} />`;
  }
}

/** A control with its name and description. `children` take the place of the control. @param {ControlProps & {children?: Children}} props */
function Option({ children, ...props }) {
  const { schema, label, value, onChange } = props;
  const hint = schema.description?.replaceAll("`", "");
  if (schema.type === "boolean" && !children) {
    return html`<${Check} label=${label} hint=${hint} checked=${!!value} onChange=${() => onChange(!value)} />`;
  }
  const isWide = children || schema.type === "array" || schema.type === "object";
  return html`
    <div class="field ${isWide ? "whole-row" : ""}">
      <span>${label}</span>${children ?? html`<${Control} ...${props} />`}${hint && html`<small>${hint}</small>`}
    </div>`;
}

/** The element in which a game draws its own editor. @param {{renderer: LoadedRenderer, name: string} & OptionEditorProps} props */
function OwnEditor({ renderer, name, ...props }) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => renderer.drawOptionEditor(/** @type {HTMLElement} */ (place.current), name, props));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (place.current);
    return () => renderer.erase(element);
  }, []);
  return html`<div ref=${place} />`;
}

/** Controls for every option. `options` holds those that differ from their defaults.
 * @param {{ruleset: Ruleset, options: Open, onChange: (options: Open) => void}} props */
export function OptionControls({ ruleset, options, onChange: setOptions }) {
  const root = ruleset.options_schema;
  const renderer = useLoaded(() => loadBox(ruleset.id), []).value?.renderer;
  if (!renderer) return null;
  /** @param {[string, Open]} field */
  const option = ([name, schema]) => {
    const value = options[name] ?? schema.default;
    /** @param {unknown} changed */
    const onChange = (changed) => {
      const { [name]: _, ...others } = options;
      setOptions(changed === null || isDefault(changed, schema) ? others : { ...others, [name]: changed });
    };
    const editor = renderer.editedOptions.includes(name)
      ? html`<${OwnEditor} ...${{ renderer, name, value, onChange }} data=${ruleset.data} />`
      : undefined;
    return html`<${Option} ...${{ schema, root, value, onChange }} label=${heading(name)} children=${editor} />`;
  };
  return html`<div class="fields options">${fieldsOf(root, root).map(option)}</div>`;
}

/** @param {{ruleset: Ruleset, first?: Open}} props */
function Options({ ruleset, first = {} }) {
  const [options, setOptions] = useState(first);
  return html`
    <${OptionControls} ruleset=${ruleset} options=${options} onChange=${setOptions} />
    <input type="hidden" name="options.${ruleset.id}" value=${JSON.stringify(options)} />`;
}

/** The controls as a field of a form, which starts from the options `first`. @param {{ruleset: Ruleset, first?: Open}} props */
export const OptionFields = (props) => html`<${Options} key=${props.ruleset.id} ...${props} />`;

/** The options that a submitted form sets. @param {Ruleset} ruleset @param {Open} fields @returns {Open} */
export const readOptions = (ruleset, fields) => JSON.parse(fields[`options.${ruleset.id}`] ?? "{}");

/** @param {any} value @param {Open} schema @param {Open} root @returns {string} */
function inWords(value, schema, root) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) {
    if (value && typeof value === "object") return "the host's own";
    return (
      choicesOf(schema)
        ?.find(([choice]) => choice === value)?.[1]
        .toLowerCase() ?? String(value)
    );
  }
  const items = value.map((item, index) => inWords(item, itemOf(schema, index, root), root));
  return value.some(Array.isArray) ? items.join("; ") : listOf(items);
}

/** The options that differ from their defaults, each as a name and a text. @param {Ruleset} ruleset @param {Open} options */
export function describeOptions({ options_schema: root }, options) {
  return fieldsOf(root, root)
    .filter(([name, schema]) => options[name] !== undefined && !isDefault(options[name], schema))
    .map(([name, schema]) => [heading(name), heading(inWords(options[name], schema, root))]);
}

/** The same in one line. @param {Ruleset} ruleset @param {Open} options */
const optionsInALine = (ruleset, options) =>
  describeOptions(ruleset, options)
    .map(([name, text]) => `${name}: ${text.toLowerCase()}`)
    .join(" · ");

/** A contest's options, unless they are the usual ones. @param {{ruleset: Ruleset, options: Open}} props */
export function ChosenOptions({ ruleset, options }) {
  const line = optionsInALine(ruleset, options);
  return line && html`<p class="muted">${line}</p>`;
}

/** Says where a form's defaults come from. Only a ladder takes the seats too. @param {{ruleset: Ruleset, isLadder: boolean}} props */
export function ContestTableNote({ ruleset, isLadder }) {
  const { seats, options } = ruleset.contest_table;
  const terms = [isLadder && plural(seats, "seat"), optionsInALine(ruleset, options) || "the usual options"];
  return html`
    <p class="muted">
      It starts from the game's contest table, where skill shows best (${terms.filter(Boolean).join(" · ")}).
    </p>`;
}
