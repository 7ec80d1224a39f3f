// Where the player at this browser stands in a competition, and what they must do next.
import { get, getAll, post, remove, request, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Confirm, Copyable, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { session } from "../lib/session.js";
import { ordinal } from "../lib/text.js";
import { SignIn } from "../pages/account.js";
import { html, useState } from "../vendor/preact.js";
import { linkTo, localTime } from "./timetable.js";

const REFRESH_MS = 10_000;

/** @param {{id: string, onDone: () => void}} props */
function Submitting({ id, onDone }) {
  const { value: bots } = useLoaded(async () => (await getAll(v1`bots`)).filter((bot) => bot.versions), []);
  const { submit, busy, error } = useAction();
  const onSubmit = submit(async ({ bot, version }) => {
    await request("PUT", v1`competitions/${id}/submission`, { body: { bot, version: Number(version) || null } });
    onDone();
  });
  return html`
    <p>Submit a bot from your terminal, or <a href="#/bots">upload one</a> and choose it here.</p>
    <${Copyable} label="Command to submit a bot" text="gamenight competition submit ${id} bot.py --url ${location.origin}" />
    ${
      !!bots?.length &&
      html`
      <form class="row submitting" onSubmit=${onSubmit}>
        <${Field} label="Bot"><select name="bot">${bots.map(({ name }) => html`<option>${name}</option>`)}</select><//>
        <${Field} label="Version"><input type="number" name="version" min="1" placeholder="Latest working" /><//>
        <button class="button primary" disabled=${busy}>Submit it</button>
        <${Alert} error=${error} />
      </form>`
    }`;
}

/** @param {Api["CompetitionSubmission"]} submission */
function describeSubmission({ ruleset, bot, version, chosen, frozen }) {
  const which = frozen ? "frozen" : chosen ? "as you chose" : "your latest that works";
  const state = version ? `version ${version}, ${which}` : "no working version";
  return html`<li><a href=${to`bots/${bot}`}>${bot}</a> plays ${ruleset}: ${state}</li>`;
}

/** @param {Api["StagePlace"]} place */
const describePlace = ({ part, rank, of }) =>
  html`<li><a href=${linkTo(part)}>${part.name}</a>: ${rank ? `${ordinal(rank)} of ${of}` : "not ranked"}</li>`;

/** @param {{competition: Api["Competition"], onChange: () => void}} props */
export function Entry({ competition, onChange }) {
  const { id, my_entrant, version, definition, ended_at } = competition;
  const load = async () => my_entrant && get(v1`competitions/${id}/entrants/${my_entrant}`);
  const { value: entrant, reload } = useLoaded(load, [my_entrant, version], REFRESH_MS);
  const [signingIn, setSigningIn] = useState(false);
  const { run, busy, error } = useAction();
  const changed = () => [reload(), onChange()];
  const enter = () =>
    session.me ? run(() => post(v1`competitions/${id}/entrants`).then(changed)) : setSigningIn(true);
  const withdraw = () => run(() => remove(v1`competitions/${id}/entrants/me`).then(changed));

  const deadline = entrant?.deadline ?? competition.submissions_close_at;
  const isLate = !!deadline && new Date(deadline) <= new Date();
  const isIn = entrant && entrant.status !== "withdrawn" && !ended_at;
  const mayEnter = !entrant && competition.takes_entries;
  const maySubmit = session.me && !session.me.guest && (mayEnter || (isIn && !isLate));
  const facts = [
    ...(entrant?.submissions?.map(describeSubmission) ?? []),
    ...(entrant?.places?.map(describePlace) ?? []),
  ];
  return html`
    <section class="panel entering" aria-label="Where you stand">
      <h2>${entrant ? `You: ${entrant.name}` : "What to do"}</h2>
      <p class="notice" role="status">${competition.next_step}</p>
      ${deadline && html`<p>Submissions ${isLate ? "closed" : "close"} on <b>${localTime(deadline)}</b>.</p>`}
      ${facts.length > 0 && html`<ul>${facts}</ul>`}
      ${maySubmit && html`<${Submitting} id=${id} onDone=${changed} />`}
      <div class="row">
        ${mayEnter && !(definition.hosted_only && session.me) && html`<button class="button primary" disabled=${busy} onClick=${enter}>Enter</button>`}
        ${isIn && entrant.status === "invited" && html`<button class="button primary" disabled=${busy} onClick=${enter}>Accept</button>`}
        ${isIn && html`<${Confirm} label="Withdraw" question="Only an organiser can bring you back." onConfirm=${withdraw} />`}
        <${Alert} error=${error} />
      </div>
      ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}
    </section>`;
}
