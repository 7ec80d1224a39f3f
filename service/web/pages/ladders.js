// The list of ladders, and the form for a new one.
import { create, v1 } from "../api.js";
import { HolderFields, readHolder } from "../club/contests.js";
import { LadderTag } from "../ladder/parts.js";
import { CpuSecondsField, readCpuSeconds } from "../lib/clocks.js";
import { useAction, useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { ContestTableNote, OptionFields, readOptions } from "../lib/options.js";
import { Alert, Field, More, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { allRulesets, pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { plural } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { SignIn } from "./account.js";

const REFRESH_MS = 10_000;

/** @param {{title: string, ladders: Api["Ladder"][]}} props */
function LadderList({ title, ladders }) {
  /** @param {Api["Ladder"]} ladder */
  const item = (ladder) => html`
    <li key=${ladder.id}>
      <a href=${to`ladders/${ladder.id}`}>
        <img src=${pictureOf(ladder.ruleset)} alt="" />
        <span><b>${ladder.name}</b><small>${plural(ladder.entrants, "bot")} · ${plural(ladder.games, "game")}</small></span>
        <${LadderTag} ladder=${ladder} />
      </a>
    </li>`;
  return (
    ladders.length > 0 &&
    html`<section class="panel" aria-label=${title}><h2>${title}</h2><ul class="links wide">${ladders.map(item)}</ul></section>`
  );
}

export function LaddersPage() {
  const { items, more, error } = usePages(v1`ladders`, {}, REFRESH_MS);
  useTitle("Ladders");
  if (!items) return html`<${Pending} error=${error} />`;
  return html`
    <div class="stack">
      <header class="page-head"><h1>Ladders</h1><a class="button primary" href="#/new-ladder">Organise one</a></header>
      <p class="muted">Enter a bot, and the ladder plays it until it knows where it stands.</p>
      <${LadderList} title="Public" ladders=${items.filter(({ organiser }) => !organiser)} />
      <${LadderList} title="Organised" ladders=${items.filter(({ organiser }) => organiser)} />
      <${More} more=${more} />
    </div>`;
}

/** Whole numbers that the server has a default for. */
const COUNTS = {
  entrants_per_table: ["Bots at a table", "By default the contest table's, or with other options the fewest."],
  max_bots_per_owner: ["Bots for each owner", "By default any number."],
  precision: ["Precision in Elo", "By default 50. Half of that takes four times the games."],
};

/** @param {{query: Open}} props */
export function NewLadderPage({ query }) {
  const { value: rulesets, error: failure } = useLoaded(allRulesets, []);
  const [chosen, choose] = useState("");
  const [signingIn, setSigningIn] = useState(false);
  const { submit, busy, error } = useAction();
  useTitle("Organise a ladder");
  if (!rulesets) return html`<${Pending} error=${failure} />`;
  const ruleset = rulesets.find(({ id }) => id === chosen) ?? rulesets[0];
  const onSubmit = submit(async (fields) => {
    if (!session.me || session.me.guest) return setSigningIn(true);
    const given = Object.keys(COUNTS).filter((name) => fields[name]);
    const ladder = await create(v1`ladders`, {
      ...Object.fromEntries(given.map((name) => [name, Number(fields[name])])),
      name: fields.name,
      ruleset: ruleset.id,
      ends_at: fields.ends_at ? new Date(fields.ends_at).toISOString() : undefined,
      cpu_seconds: readCpuSeconds(fields),
      options: readOptions(ruleset, fields),
      ...readHolder(fields),
    });
    go(to`ladders/${ladder.id}`);
  });
  return html`
    <div class="narrow">
      <h1>Organise a ladder</h1>
      <form class="panel stack" onSubmit=${onSubmit}>
        <div class="fields">
          <${Field} label="Name"><input name="name" required maxlength="100" placeholder="Winter Ladder" /><//>
          <${Field} label="Game">
            <select onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => choose(event.currentTarget.value)}>
              ${rulesets.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
            </select>
          <//>
          <${Field} label="Ends at" hint="Leave it empty to end it yourself."><input type="datetime-local" name="ends_at" /><//>
          ${Object.entries(COUNTS).map(
            ([name, [label, hint]]) =>
              html`<${Field} label=${label} hint=${hint}><input type="number" name=${name} min="1" placeholder="Default" /><//>`,
          )}
          <${CpuSecondsField} />
          <${HolderFields} chosen=${query.club} />
        </div>
        <${ContestTableNote} ruleset=${ruleset} isLadder />
        <details>
          <summary>Options of ${ruleset.title}</summary>
          <${OptionFields} ruleset=${ruleset} first=${ruleset.contest_table.options} />
        </details>
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Create the ladder</button></div>
      </form>
      ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}
    </div>`;
}
