// The house bots as levels, and the controls that choose one.
import { html } from "../vendor/preact.js";
import { settings } from "./settings.js";
import { heading } from "./text.js";

/** By house bot, the weakest first. A plug-in game may lack some, and have others. @type {Record<string, {name: string, hint: string}>} */
export const LEVELS = {
  random: { name: "Beginner", hint: "Random makes any legal move. Good for learning the rules." },
  greedy: { name: "Casual", hint: "Greedy takes what looks best right now. A fair first rival." },
  search: { name: "Strong", hint: "Search tries its moves out before it picks one." },
  expert: { name: "Expert", hint: "Expert has studied the game. Expect to lose." },
};
const BY_STRENGTH = Object.keys(LEVELS);

/** The level that was last chosen at this browser. */
export const chosenLevel = () => BY_STRENGTH.find((bot) => bot === settings.level) ?? "greedy";

/** The game's house bot for a level, or else its strongest below that. Every game has `random`. @param {Ruleset} ruleset @param {string} level */
export const botAt = ({ house_bots }, level) =>
  BY_STRENGTH.slice(0, BY_STRENGTH.indexOf(level) + 1).findLast((bot) => house_bots.includes(bot)) ?? house_bots[0];

/** The house bot for each seat after the first, at the usual table. A partner is at least casual, since one that moves at random spoils a game.
 * @param {Ruleset} ruleset @param {string} level */
export function botsFor(ruleset, level) {
  const ownSide = ruleset.usual_sides?.find((side) => side.includes(0)) ?? [];
  const levelOf = (/** @type {number} */ seat) => (level === "random" && ownSide.includes(seat) ? "greedy" : level);
  return Array.from({ length: ruleset.usual_seats - 1 }, (_, n) => botAt(ruleset, levelOf(n + 1)));
}

/** The entries of a menu: the levels in order, and then any other bots. @param {string[]} bots */
export function houseBotOptions(bots) {
  const levels = BY_STRENGTH.filter((bot) => bots.includes(bot));
  /** @param {string} bot */
  const textOf = (bot) => `${heading(bot)} (${levels.includes(bot) ? LEVELS[bot].name.toLowerCase() : "house"} bot)`;
  return [...new Set([...levels, ...bots])].map((bot) => html`<option value=${bot}>${textOf(bot)}</option>`);
}

/** @param {{level: string, onChange: (level: string) => void}} props */
export function LevelPicker({ level, onChange }) {
  /** @param {string} bot */
  const choose = (bot) => () => {
    settings.level = bot;
    onChange(bot);
  };
  return html`
    <div class="levels" role="radiogroup" aria-labelledby="levels-title" aria-describedby="levels-hint">
      <b id="levels-title">How good are the bots?</b>
      <div>
        ${BY_STRENGTH.map(
          (bot) =>
            html`<label><input type="radio" name="level" checked=${bot === level} onChange=${choose(bot)} />${LEVELS[bot].name}</label>`,
        )}
      </div>
      <span id="levels-hint" class="muted">${LEVELS[level].hint}</span>
    </div>`;
}
