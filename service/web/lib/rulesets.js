// Rulesets and their renderers, each fetched once. Only the files in games/ know a game.
import { get, getAll, v1 } from "../api.js";
import { html } from "../vendor/preact.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @template Value @param {string} key @param {() => Promise<Value>} load @returns {Promise<Value>} */
function once(key, load) {
  const promise = fetched.get(key) ?? load();
  fetched.set(key, promise);
  promise.catch(() => fetched.delete(key));
  return promise;
}

/** @returns {Promise<Ruleset[]>} */
export const allRulesets = () => once("", () => getAll(v1`rulesets`));

/** @param {string} id @returns {Promise<Ruleset>} */
export const loadRuleset = (id) => once(`ruleset ${id}`, () => get(v1`rulesets/${id}`));

/** @param {string} id */
export const pictureOf = (id) => `games/${id}.svg`;

/** A game without a renderer is still playable, from its listed moves. @type {Renderer} */
const PLAIN = {
  describe: (event, names) =>
    event.type === "move_played" ? `${names[event.seat]}: ${JSON.stringify(event.move)}` : null,
  Table: ({ view: { legal_moves, move_ranges, ...rest }, play }) => html`
    <pre class="plain-view">${JSON.stringify(rest, null, 1)}</pre>
    <div class="controls controls-row">
      ${legal_moves.map((move) => html`<button class="button" onClick=${() => play(move)}>${JSON.stringify(move)}</button>`)}
    </div>`,
};

/** @param {string} id */
function loadStyle(id) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `games/${id}.css` });
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

/** @param {string} id @returns {Promise<Renderer>} */
async function loadRenderer(id) {
  try {
    const [renderer] = await Promise.all([import(`../games/${id}.js`), loadStyle(id)]);
    return renderer;
  } catch (error) {
    console.error(`games/${id}.js did not load.`, error);
    return PLAIN;
  }
}

/** @typedef {{ruleset: Ruleset, renderer: Renderer}} Box */

/** All that is needed to show a game of this ruleset. @param {string} id @returns {Promise<Box>} */
export async function loadBox(id) {
  const ruleset = await loadRuleset(id);
  return { ruleset, renderer: await once(`renderer ${id}`, () => loadRenderer(ruleset.id)) };
}
