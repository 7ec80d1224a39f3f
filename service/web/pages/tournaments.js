// The list of tournaments, and the form for a new one.
import { create, get, hasEnded, v1 } from "../api.js";
import { HolderFields, readHolder } from "../club/contests.js";
import { ClockFields, CpuSecondsField, readClock, readCpuSeconds } from "../lib/clocks.js";
import { useAction, useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { OptionFields, readOptions } from "../lib/options.js";
import { Alert, Check, Field, More, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { TournamentList } from "../tournament/list.js";
import { FORMATS } from "../tournament/terms.js";
import { html, useState } from "../vendor/preact.js";
import { SignIn } from "./account.js";

const REFRESH_MS = 10_000;
const USUAL_MOVE_SECONDS = 30;

export function TournamentsPage() {
  const { value: rulesets } = useLoaded(allRulesets, []);
  const { items, more, error } = usePages(v1`tournaments`, {}, REFRESH_MS);
  const loadOwn = async () => (session.me ? (await get(v1`tournaments`, { player: "me" })).items : []);
  /** @type {Tournament[]} */
  const own = useLoaded(loadOwn, [session.me?.id], REFRESH_MS).value ?? [];
  useTitle("Tournaments");
  if (!rulesets || !items) return html`<${Pending} error=${error} />`;
  const yours = [...own.filter((tournament) => !hasEnded(tournament)), ...own.filter(hasEnded)];
  const others = items.filter(({ id }) => !yours.some((tournament) => tournament.id === id));
  const groups = {
    Yours: yours,
    "Under way": others.filter(({ status }) => status === "running" || status === "paused"),
    "Coming up": others.filter(({ status }) => status === "scheduled"),
    Over: others.filter(hasEnded),
  };
  return html`
    <div class="stack">
      <header class="page-head"><h1>Tournaments</h1><a class="button primary" href="#/new-tournament">Organise one</a></header>
      ${
        !items.length &&
        html`
        <div class="panel vacancy">
          <img src="art/cup.svg" alt="" width="96" height="96" />
          <h2>The cup is still on the shelf</h2>
          <p class="muted">Run a round robin, a Swiss, a knockout or a league, for people, bots or both.</p>
        </div>`
      }
      ${Object.entries(groups).map(([title, tournaments]) => html`<${TournamentList} ...${{ title, tournaments, rulesets }} />`)}
      <${More} more=${more} />
    </div>`;
}

/** The terms that only some formats have. */
const STRIKE_OUT = {
  name: "strike_out_leavers",
  label: "Strike out early leavers",
  hint: "Who leaves before half-way counts for nobody.",
};
/** @type {Open} */
const EXTRAS = {
  knockout: { name: "third_place", label: "Match for third place", hint: "Between the beaten semi-finalists." },
  round_robin: STRIKE_OUT,
  league: STRIKE_OUT,
};

/** Whole numbers that the server has a default for. */
const COUNTS = {
  entrants_per_table: ["Entrants at a table", "By default the fewest that the game allows."],
  games_per_match: ["Games in a match", "The seats rotate. By default one."],
  rounds: ["Rounds", "By default as many as the format needs."],
  max_simultaneous_games: ["Games at once", "For each entrant. Bots can take many."],
  round_gap_seconds: ["Seconds between rounds", "By default none."],
};

/** @param {{query: Open}} props */
export function NewTournamentPage({ query }) {
  const { value: rulesets, error: failure } = useLoaded(allRulesets, []);
  const [chosen, choose] = useState("");
  const [format, setFormat] = useState("round_robin");
  const [signingIn, setSigningIn] = useState(false);
  const { submit, busy, error } = useAction();
  useTitle("Organise a tournament");
  if (!rulesets) return html`<${Pending} error=${failure} />`;
  const ruleset = rulesets.find(({ id }) => id === chosen) ?? rulesets[0];
  const onSubmit = submit(async (fields) => {
    if (!session.me || session.me.guest) return setSigningIn(true);
    const counts = Object.keys(COUNTS)
      .filter((name) => fields[name])
      .map((name) => [name, Number(fields[name])]);
    const tournament = await create(v1`tournaments`, {
      ...Object.fromEntries(counts),
      name: fields.name,
      ruleset: ruleset.id,
      format: fields.format,
      starts_at: fields.starts_at ? new Date(fields.starts_at).toISOString() : undefined,
      clock: readClock(fields),
      cpu_seconds: readCpuSeconds(fields),
      options: readOptions(ruleset, fields),
      open_entry: !!fields.open_entry,
      same_deals: !!fields.same_deals,
      rated: !!fields.rated,
      third_place: !!fields.third_place,
      strike_out_leavers: !!fields.strike_out_leavers,
      stay_open: fields.format === "manual",
      ...readHolder(fields),
    });
    go(to`tournaments/${tournament.id}`);
  });
  return html`
    <div class="narrow">
      <h1>Organise a tournament</h1>
      <form class="panel stack" onSubmit=${onSubmit}>
        <div class="fields">
          <${Field} label="Name"><input name="name" required maxlength="100" placeholder="Winter Cup" /><//>
          <${Field} label="Game">
            <select onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => choose(event.currentTarget.value)}>
              ${rulesets.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
            </select>
          <//>
          <${Field} label="Starts at" hint="Leave it empty to start it yourself."><input type="datetime-local" name="starts_at" /><//>
        </div>
        <fieldset>
          <legend>Format</legend>
          <div class="fields choices">
            ${Object.entries(FORMATS).map(
              ([value, [label, hint]], n) =>
                html`<${Check} type="radio" name="format" ...${{ value, label, hint }} defaultChecked=${n === 0} onChange=${() => setFormat(value)} />`,
            )}
          </div>
        </fieldset>
        <div class="fields">
          <${Check} name="open_entry" label="Anyone may join" hint="Otherwise only those you invite." defaultChecked />
          <${Check} name="same_deals" label="Same deals" hint="Every table of a round gets the same cards and luck." />
          <${Check} name="rated" label="Rated" hint="Games between named players count." />
          ${EXTRAS[format] && html`<${Check} key=${format} ...${EXTRAS[format]} />`}
          <${HolderFields} chosen=${query.club} />
        </div>
        <details>
          <summary>Tables, rounds and the clock</summary>
          <div class="fields">
            ${Object.entries(COUNTS).map(
              ([name, [label, hint]]) =>
                html`<${Field} label=${label} hint=${hint}><input type="number" name=${name} min="0" placeholder="Default" /><//>`,
            )}
            <${ClockFields} seconds=${USUAL_MOVE_SECONDS} bank=${4 * USUAL_MOVE_SECONDS} />
            <${CpuSecondsField} />
          </div>
        </details>
        <details><summary>Options of ${ruleset.title}</summary><${OptionFields} ruleset=${ruleset} /></details>
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Create the tournament</button></div>
      </form>
      ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}
    </div>`;
}
