// A player's or a tournament's games, with filters, and a link that downloads the replays of those that fit.
import { v1 } from "../api.js";
import { html, useState } from "../vendor/preact.js";
import { DownloadLink } from "./download-link.js";
import { GameList } from "./game-list.js";
import { usePages } from "./hooks.js";
import { Alert, More } from "./parts.js";

const OUTCOMES = [
  ["", "Any result"],
  ["win", "Won"],
  ["draw", "Drawn"],
  ["loss", "Lost"],
];
const STATUSES = [
  ["", "Any status"],
  ["waiting,active", "In play"],
  ["finished", "Finished"],
  ["aborted,expired", "Called off"],
];

/** Midnight on this computer, some days after a date field's day. @param {string} day @param {number} days */
function midnight(day, days) {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + days);
  return time.toJSON();
}

/** The API's filters for the form's fields. @param {Open} scope @param {Record<string, string>} fields */
function queryOf(scope, { since, until, ...fields }) {
  const typed = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value.trim() || null]));
  const query = {
    ...typed,
    ...scope,
    since: since ? midnight(since, 0) : null,
    until: until ? midnight(until, 1) : null,
  };
  return /** @type {Open} */ (query).player ? query : { ...query, rival: null, outcome: null };
}

/** @param {{name: string, label: string, choices: string[][], disabled?: boolean}} props */
const Choice = ({ name, label, choices, disabled }) => html`
  <label>${label}
    <select name=${name} disabled=${disabled}>
      ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;

/** @param {{scope: {player?: string, tournament?: string, ladder?: string}, rulesets: Ruleset[]}} props */
export function GameHistory({ scope, rulesets }) {
  const [fields, setFields] = useState(/** @type {Record<string, string>} */ ({}));
  const query = queryOf(scope, fields);
  const read = (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    setFields(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.currentTarget))));
  };
  const games = [["", "Any game"], ...rulesets.map(({ id, title }) => [id, title])];
  const nobody = !(scope.player || fields.player?.trim());
  return html`
    <div class="stack">
      <header class="page-head"><h2>Games</h2><${DownloadLink} path=${v1`replays`} query=${query}>Download replays<//></header>
      <form class="filters" aria-label="Filters" onChange=${read} onSubmit=${read}>
        ${rulesets.length > 1 && html`<${Choice} name="ruleset" label="Game" choices=${games} />`}
        <${Choice} name="status" label="Status" choices=${STATUSES} />
        ${!scope.player && html`<label>Player<input name="player" maxlength="200" autocomplete="off" /></label>`}
        <label>Against<input name="rival" maxlength="200" autocomplete="off" disabled=${nobody} /></label>
        <${Choice} name="outcome" label="Result" choices=${OUTCOMES} disabled=${nobody} />
        <label>From<input name="since" type="date" max="9999-12-30" /></label>
        <label>To<input name="until" type="date" max="9999-12-30" /></label>
      </form>
      <${Found} key=${JSON.stringify(query)} query=${query} rulesets=${rulesets} filtered=${Object.values(fields).some(Boolean)} />
    </div>`;
}

/** @param {{query: Open, rulesets: Ruleset[], filtered: boolean}} props */
function Found({ query, rulesets, filtered }) {
  const { items, more, error } = usePages(v1`games`, { ...query, limit: 12 });
  if (error) return html`<${Alert} error=${error} />`;
  return html`
    <div>
      <${GameList} games=${items} rulesets=${rulesets} empty=${filtered ? "No game fits." : "None so far."} /><${More} more=${more} />
    </div>`;
}
