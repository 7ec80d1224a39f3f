// A refusal as a person at a form should read it. The API words its own for programmers.
import { heading, words } from "./text.js";

/** What the API's validators say, and the rest of a sentence that begins with the field's name. @type {[RegExp, string][]} */
const RULES = [
  [/^Length must be between 1 and (\d+)\.$/, "must be filled in, with at most $1 characters."],
  [/^Length must be between (\d+) and (\d+)\.$/, "must be from $1 to $2 long."],
  [/^Longer than maximum length (\d+)\.$/, "can be at most $1 long."],
  [/^Shorter than minimum length (\d+)\.$/, "must be at least $1 long."],
  [/^Must be greater than or equal to (\S+) and less than or equal to (\S+)\.$/, "must be from $1 to $2."],
  [/^Must be greater than or equal to (\S+)\.$/, "must be $1 or more."],
  [/^(Missing data for required field|Field may not be null)\.$/, "must be filled in."],
  [/^Not a valid integer\.$/, "must be a whole number."],
  [/^Not a valid number\.$/, "must be a number."],
  [/^Must be /, "must be "],
];

/** The last name in a field's path: `matches[0].starts_at` gives `starts_at`. @param {string} field */
const nameIn = (field) =>
  field
    .replace(/\[\d+\]/g, "")
    .split(".")
    .at(-1) ?? field;

/** The label in this form of the field that a refusal is about. @param {HTMLFormElement} form @param {Open} error */
export function labelIn(form, error) {
  const input = error.body?.field && form.elements.namedItem(nameIn(error.body.field));
  return input instanceof Element ? input.closest("label")?.querySelector("span")?.firstChild?.textContent : null;
}

/** `error.label` is the field's label, if its form is known. @param {Open} error */
export function plainWords({ message, body, label }) {
  const field = body?.field;
  // The path within a game's options is kept, since the person may have typed them as JSON.
  if (!field || field.startsWith("options.") || !message.startsWith(`${field}: `)) return withoutCode(message);
  const [reason, name] = [message.slice(field.length + 2), label ?? heading(nameIn(field))];
  const rule = RULES.find(([pattern]) => pattern.test(reason));
  return rule ? `“${name}” ${reason.replace(...rule)}` : `${name}: ${withoutCode(reason)}`;
}

/** The API's own field names, such as `starts_at`, as words. @param {string} text */
const withoutCode = (text) => text.replace(/`([a-z_]+)`/g, (_, name) => `“${words(name)}”`);
