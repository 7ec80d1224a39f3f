// One competition: its rules, its timetable, where I stand and what I must do next.
import { get, post, remove, v1 } from "../api.js";
import { HeldBy, useHolder } from "../club/contests.js";
import { Entry } from "../competition/entry.js";
import { Entrants, Events, Standings } from "../competition/tables.js";
import { Timetable } from "../competition/timetable.js";
import { DownloadLink } from "../lib/download-link.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Confirm, Pending, Tabs } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { heading, plural } from "../lib/text.js";
import { Webhooks } from "../lib/webhooks.js";
import { html } from "../vendor/preact.js";

const REFRESH_MS = 3000;

/** @param {{competition: Api["Competition"], onChange: () => void}} props */
function Steering({ competition: { id, status, ended_at, submissions_close_at: deadline }, onChange }) {
  const { run, error } = useAction();
  const cancel = () => run(() => post(v1`competitions/${id}/cancel`).then(onChange));
  const erase = () => run(() => remove(v1`competitions/${id}`).then(() => go("#/competitions")));
  return html`
    <${DownloadLink} path=${v1`competitions/${id}/marks`} query=${{ format: "csv" }}>Download the marks<//>
    ${deadline && new Date(deadline) <= new Date() && html`<${DownloadLink} path=${v1`competitions/${id}/sources`}>Download the sources<//>`}
    ${!ended_at && html`<a class="button" href=${to`competitions/${id}/edit`}>Change it</a>`}
    ${!ended_at && html`<${Confirm} label="Cancel the competition" question="Its running stages are cancelled too." onConfirm=${cancel} />`}
    ${status !== "running" && html`<${Confirm} label="Delete the competition" question="Its marks are lost. Its tournaments and ladders stay." onConfirm=${erase} />`}
    <${Alert} error=${error} />`;
}

/** @param {{id: string}} props */
export function CompetitionPage({ id }) {
  /** @type {() => Promise<Api["Competition"]>} */
  const load = () => get(v1`competitions/${id}`);
  const { value: competition, error: failure, reload } = useLoaded(load, [id, session.me?.id], REFRESH_MS);
  const { club } = useHolder(competition ?? { organiser: null });
  const { run, error } = useAction();
  useTitle(competition?.name);
  if (!competition) return html`<${Pending} error=${failure} />`;
  const { name, status, organiser, entrants, definition, may_organise } = competition;
  /** @param {Open} stage */
  const actions = (stage) => {
    const act = (/** @type {string} */ verb) => () =>
      run(() => post(v1`competitions/${id}/stages/${stage.id}/${verb}`).then(reload));
    if (stage.status === "provisional") {
      return html`<${Confirm} label="Confirm ${stage.name}" look="primary" question="The next stage is drawn from this result." onConfirm=${act("confirm")} />`;
    }
    const sources = definition.stages.find((one) => one.id === stage.id)?.drawn_from ?? [];
    const awaitsResult = competition.stages.some((one) => sources.includes(one.id) && one.status !== "confirmed");
    if (stage.parts.length || awaitsResult) return null;
    return html`<${Confirm} label="Start ${stage.name}" look="" question="It is drawn now, from those who have entered." onConfirm=${act("start")} />`;
  };
  const tabs = {
    Standings: html`<${Standings} competition=${competition} />`,
    Entrants: html`<${Entrants} competition=${competition} />`,
    Events: html`<${Events} competition=${competition} />`,
    Webhooks: may_organise && html`<${Webhooks} kind="competition" id=${id} />`,
  };
  return html`
    <div class="stack">
      <header class="portrait">
        <img src=${pictureOf(definition.stages[0].ruleset)} alt="" />
        <div>
          <h1><bdi>${name}</bdi> <span class="tag ${status === "running" ? "live" : ""}">${heading(status)}</span></h1>
          <p class="muted">Organised by ${organiser} · ${plural(entrants, "entrant")}<${HeldBy} club=${club} contest=${competition} /></p>
        </div>
      </header>
      <${Entry} competition=${competition} onChange=${reload} />
      <section class="panel" aria-label="Rules and timetable">
        <h2>Rules and timetable</h2>
        ${definition.description && html`<p class="as-written">${definition.description}</p>`}
        <${Timetable} stages=${competition.stages} actions=${may_organise && !competition.ended_at ? actions : undefined} />
        <${Alert} error=${error} />
        <p>${competition.scoring}</p>
      </section>
      <div class="panel"><${Tabs} label="The competition" tabs=${tabs} /></div>
      <div class="row">
        <${DownloadLink} path=${v1`competitions/${id}/replays`}>Download all replays<//>
        ${may_organise && html`<${Steering} competition=${competition} onChange=${reload} />`}
      </div>
    </div>`;
}
