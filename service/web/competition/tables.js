// A competition's standings, entrants and events.
import { getAll, post, remove, request, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { houseBotOptions } from "../lib/house-bots.js";
import { Alert, Confirm, Field, Grid, Pending, Rank } from "../lib/parts.js";
import { allRulesets } from "../lib/rulesets.js";
import { heading, ordinal, when } from "../lib/text.js";
import { html } from "../vendor/preact.js";
import { localTime } from "./timetable.js";

/** @typedef {{competition: Api["Competition"]}} Props */

/** One of its lists, read again after each event. @param {Api["Competition"]} competition @param {string} name */
const useList = ({ id, version }, name) => useLoaded(() => getAll(v1`competitions/${id}/${name}`), [id, version]);

/** @param {Props} props */
export function Standings({ competition }) {
  const { value: lines, error } = useList(competition, "standings");
  const { stages, my_entrant, status } = competition;
  if (!lines) return html`<${Pending} error=${error} />`;
  if (!lines.length) return html`<p class="muted">No stage has a confirmed result yet.</p>`;
  /** @param {Api["CompetitionStanding"]} line @param {string} stage */
  const cell = ({ places, scores, dropped }, stage) => {
    const text = (places[stage] ? ordinal(places[stage]) : "–") + (stage in scores ? ` (${scores[stage]})` : "");
    return html`<td>${dropped.includes(stage) ? html`<s title="Dropped">${text}</s>` : text}</td>`;
  };
  return html`
    <${Grid} label="Standings" class="ranking" heads=${["Place", "Entrant", "Points", ...stages.map(({ name }) => name)]}>
      ${lines.map(
        (line) => html`
        <tr key=${line.entrant} class=${line.entrant === my_entrant ? "own" : ""}>
          <td><${Rank} rank=${line.rank} medal=${status === "finished"} /></td>
          <th scope="row">${line.name} ${line.entrant === my_entrant && html`<span class="tag">You</span>`}</th>
          <td>${line.points}</td>
          ${stages.map(({ id }) => cell(line, id))}
        </tr>`,
      )}
    <//>`;
}

/** @param {Props & {entrants: Api["CompetitionEntrant"][], onDone: () => void}} props */
function Admitting({ competition: { id, submissions_close_at, definition }, entrants, onDone }) {
  const { submit, busy, error } = useAction();
  const games =
    useLoaded(allRulesets, []).value?.filter((game) => definition.stages.some((stage) => stage.ruleset === game.id)) ??
    [];
  const houseBots = games[0]?.house_bots.filter((bot) => games.every((game) => game.house_bots.includes(bot))) ?? [];
  const enterHouseBot = submit(({ house, name }) =>
    post(v1`competitions/${id}/entrants`, { house, name: name.trim() || undefined }),
  );
  const enter = submit(async ({ player }, form) => {
    await post(v1`competitions/${id}/entrants`, { members: [player] });
    form.reset();
  });
  const extend = submit(async ({ entrant, until }) => {
    const body = { until: new Date(until).toISOString() };
    await request("PUT", v1`competitions/${id}/entrants/${entrant}/extension`, { body });
    onDone();
  });
  return html`
    <form class="row" onSubmit=${enter}>
      <${Field} label="A player to enter, or to bring back"><input name="player" required maxlength="200" /><//>
      <button class="button" disabled=${busy}>Enter them</button>
    </form>
    <form class="row" onSubmit=${enterHouseBot}>
      <${Field} label="A house bot"><select name="house" required>${houseBotOptions(houseBots)}</select><//>
      <${Field} label="To be called"><input name="name" maxlength="100" placeholder="Its own name" /><//>
      <button class="button" disabled=${busy}>Enter it</button>
    </form>
    ${
      submissions_close_at &&
      html`
      <form class="row" onSubmit=${extend}>
        <${Field} label="Extension for">
          <select name="entrant" required>${entrants.map((one) => html`<option value=${one.id}>${one.name}</option>`)}</select>
        <//>
        <${Field} label="Until"><input type="datetime-local" name="until" required /><//>
        <button class="button" disabled=${busy}>Grant it</button>
      </form>`
    }
    <${Alert} error=${error} />`;
}

/** @param {Props} props */
export function Entrants({ competition }) {
  const { value: entrants, error: failure, reload } = useList(competition, "entrants");
  const { run, error } = useAction();
  if (!entrants) return html`<${Pending} error=${failure} />`;
  const { id, may_organise, ended_at, submissions_close_at } = competition;
  const steers = may_organise && !ended_at;
  /** @param {Api["CompetitionEntrant"]} entrant */
  const row = ({ id: entrant, name, members, house, status, submissions, deadline }) => {
    const withdraw = () => run(() => remove(v1`competitions/${id}/entrants/${entrant}`));
    return html`
      <tr key=${entrant}>
        <th scope="row">${name}</th>
        <td>${house ? html`<span class="muted">${heading(house)} (house bot)</span>` : members.join(", ")}</td>
        <td>${heading(status)}${deadline && deadline !== submissions_close_at && `, until ${localTime(deadline)}`}</td>
        <td>${submissions?.map(({ bot, version }) => `${bot} v${version ?? "–"}`).join(", ")}</td>
        <td>${steers && status !== "withdrawn" && html`<${Confirm} label="Withdraw" question="${name} forfeits what it is playing." onConfirm=${withdraw} />`}</td>
      </tr>`;
  };
  return html`
    <div class="stack">
      <${Grid} label="Entrants" heads=${["Entrant", "Members", "Status", "Bots", html`<span class="unseen">Actions</span>`]}>${entrants.map(row)}<//>
      <${Alert} error=${error} />
      ${steers && html`<${Admitting} competition=${competition} entrants=${entrants} onDone=${reload} />`}
    </div>`;
}

/** @param {Props} props */
export function Events({ competition }) {
  const { value: events, error } = useList(competition, "events");
  if (!events) return html`<${Pending} error=${error} />`;
  const rows = [...events]
    .reverse()
    .map(({ id, at, text }) => html`<tr key=${id}><td>${when(at)}</td><td>${text}</td></tr>`);
  return html`<${Grid} label="Events" class="competition-events" heads=${["When", "What"]}>${rows}<//>`;
}
