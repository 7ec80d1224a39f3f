// Rulesets and their renderers, each fetched once. A game's files come from the API's server.
import { address, get, getAll, v1 } from "../api.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** Calls `load` once for each key, and again only if it failed. @template Value @param {string} key @param {() => Promise<Value>} load @returns {Promise<Value>} */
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
export const pictureOf = (id) => address(`games/${id}.svg`);

/** @typedef {{ruleset: Ruleset, renderer: LoadedRenderer}} Box */

/** All that is needed to show a game of this ruleset. @param {string} id @returns {Promise<Box>} */
export async function loadBox(id) {
  /** @type {[Ruleset, typeof import("../table/renderer.js")]} */
  const [ruleset, { loadRenderer }] = await Promise.all([loadRuleset(id), import(address("table/renderer.js"))]);
  return { ruleset, renderer: await once(`renderer ${id}`, () => loadRenderer(ruleset.id)) };
}
