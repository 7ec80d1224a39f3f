// A form for any ruleset's options, drawn from their JSON Schema, and one for clocks.
import { html } from "../vendor/preact.js";
import { Check, Field } from "./parts.js";
import { heading } from "./text.js";

/** Each option's schema, with references followed and "or null" left out. @param {Open} root @returns {[string, Open][]} */
function optionsIn(root) {
  /** @param {Open} schema @returns {Open} */
  const plain = ({ $ref, anyOf, ...schema }) => {
    const choices = anyOf?.filter((/** @type {Open} */ choice) => choice.type !== "null");
    if (choices?.length === 1) return { ...plain(choices[0]), ...schema };
    return $ref ? { ...root.$defs?.[$ref.split("/").pop()], ...schema } : schema;
  };
  return Object.entries(plain(root).properties ?? {}).map(([name, schema]) => [name, plain(schema)]);
}

/** @param {string} option @param {Open} schema */
function control(option, schema) {
  const [name, label, hint] = [`option.${option}`, heading(option), schema.description?.replaceAll("`", "")];
  if (schema.type === "boolean") return html`<${Check} ...${{ name, label, hint }} defaultChecked=${schema.default} />`;
  let input = html`<textarea name=${name} rows="1" spellcheck=${false}
    placeholder=${schema.default == null ? "As JSON" : JSON.stringify(schema.default)} />`;
  if (schema.enum) {
    const choices = [schema.default, ...schema.enum.filter((/** @type {unknown} */ value) => value !== schema.default)];
    input = html`<select name=${name}>
      ${choices.map((value) => html`<option value=${JSON.stringify(value)}>${heading(String(value ?? "default"))}</option>`)}
    </select>`;
  } else if (schema.type === "integer") {
    input = html`<input type="number" name=${name} min=${schema.minimum} max=${schema.maximum}
      defaultValue=${schema.default ?? ""} placeholder="Default" />`;
  }
  return html`<${Field} label=${label} hint=${hint}>${input}<//>`;
}

/** @param {{ruleset: Ruleset}} props */
export const OptionFields = ({ ruleset }) =>
  html`<div class="fields" key=${ruleset.id}>${optionsIn(ruleset.options_schema).map((option) => control(...option))}</div>`;

/** The options that a submitted form sets. @param {Ruleset} ruleset @param {Open} fields */
export function readOptions(ruleset, fields) {
  /** @type {Open} */
  const options = {};
  for (const [option, schema] of optionsIn(ruleset.options_schema)) {
    const text = fields[`option.${option}`];
    try {
      if (schema.type === "boolean") options[option] = Boolean(text);
      else if (text?.trim()) options[option] = schema.type === "integer" ? Number(text) : JSON.parse(text);
    } catch (error) {
      throw new Error(`${heading(option)} is not JSON: ${/** @type {Error} */ (error).message}`);
    }
  }
  return options;
}

/** @param {{seconds?: number, bank?: number}} props With `seconds` there has to be a clock. */
export const ClockFields = ({ seconds, bank }) => html`
  <${Field} label="Seconds a move" hint="When time runs out, the default move is played.">
    <input type="number" name="move_seconds" min="1" step="any" placeholder="No clock" defaultValue=${seconds} required=${!!seconds} />
  <//>
  <${Field} label="Seconds in the bank" hint="Extra time that lasts the whole game.">
    <input type="number" name="bank_seconds" min="0" step="any" placeholder="0" defaultValue=${bank} />
  <//>`;

/** @param {Open} fields @returns {Clock | undefined} */
export function readClock({ move_seconds, bank_seconds }) {
  if (!move_seconds && Number(bank_seconds)) throw new Error("A bank needs a clock: give the seconds for a move too.");
  return move_seconds ? { move_seconds: Number(move_seconds), bank_seconds: Number(bank_seconds) } : undefined;
}
