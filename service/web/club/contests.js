// Where clubs and contests meet: a club's list of them, and the parts that contests' pages show of their club.
import { get, getAll, post, request, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Check, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { html, useState } from "../vendor/preact.js";

/** Whether the player at this browser runs the club. @param {Api["Club"]} club */
export const organises = ({ membership }) => membership?.status === "joined" && membership.role !== "member";

/** The club that holds a contest, and whether the player at this browser runs the contest.
 * @param {{club?: string | null, organiser: string | null}} contest */
export function useHolder({ club: id, organiser }) {
  const { value: club } = useLoaded(async () => (id ? get(v1`clubs/${id}`) : null), [id, session.me?.id]);
  return { club, organising: id ? !!club && organises(club) : !!organiser && session.me?.name === organiser };
}

/** @param {{club?: Api["Club"], contest: {private?: boolean}}} props */
export const HeldBy = ({ club, contest }) =>
  html`${club && html` · Held by <a href=${to`clubs/${club.id}`}>${club.name}</a>`}${contest.private && " · Private"}`;

/** The fields of a new contest's form that say who holds it. `readHolder` reads them. @param {{chosen?: string}} props */
export function HolderFields({ chosen }) {
  const load = async () => (session.me ? (await getAll(v1`clubs`, { mine: true })).filter(organises) : []);
  const clubs = useLoaded(load, [session.me?.id]).value ?? [];
  return html`
    ${
      clubs.length > 0 &&
      html`
      <${Field} label="Held by" hint="Any organiser of a club may run its contests.">
        <select name="club">
          <option value="">You alone</option>
          ${clubs.map(({ id, name }) => html`<option value=${id} defaultSelected=${id === chosen}>${name}</option>`)}
        </select>
      <//>`
    }
    <${Check} name="private" label="Private" hint="Only the club, or else the entrants, see it. Always so in a private club." />`;
}

/** @param {Open} fields */
export const readHolder = (fields) => ({ club: fields.club || undefined, private: !!fields.private });

/** Buttons that enter all of a club's members. @param {{kind: "tournaments" | "ladders", id: string}} props */
export function EnterMembers({ kind, id }) {
  const [report, setReport] = useState(/** @type {Api["ClubEntries"] | null} */ (null));
  const { run, busy, error } = useAction();
  /** @param {string} label @param {Open} [body] */
  const button = (label, body) => {
    const enter = () => run(async () => setReport(await post(v1`${kind}/${id}/club-entries`, body)));
    return html`<button type="button" class="button" disabled=${busy} onClick=${enter}>${label}</button>`;
  };
  return html`
    <div class="row">
      ${kind === "tournaments" && button("Enter all members", { entered_as: "people" })}
      ${button("Enter all members' bots", kind === "tournaments" ? { entered_as: "bots" } : undefined)}
      <${Alert} error=${error} />
    </div>
    ${
      report &&
      html`
      <div class="notice" role="status">
        ${report.entered} entered, ${report.unchanged} entered before, ${report.left_out.length} left out.
        ${report.left_out.map(({ name, reason }) => html`<div><b>${name}</b>: ${reason}</div>`)}
      </div>`
    }`;
}

/** Lets players in to a private ladder that no club holds. @param {{id: string}} props */
export function LadderGuests({ id }) {
  const [done, setDone] = useState("");
  const { submit, busy, error } = useAction();
  const change = submit(async ({ name, method }) => {
    await request(method, v1`ladders/${id}/players/${name}`);
    setDone(`${name} is ${method === "PUT" ? "now" : "no longer"} invited.`);
  });
  return html`
    <form class="panel" onSubmit=${change}>
      <${Field} label="A player" hint="Only those whom you invite see this ladder and can enter it.">
        <span class="inline-form">
          <input name="name" required />
          <button class="button" name="method" value="PUT" disabled=${busy}>Invite</button>
          <button class="button quiet" name="method" value="DELETE" disabled=${busy}>Shut out</button>
        </span>
      <//>
      <p role="status">${done}</p><${Alert} error=${error} />
    </form>`;
}

const KINDS = { competitions: "competition", tournaments: "tournament", ladders: "ladder" };

/** @param {{club: Api["Club"]}} props */
export function Contests({ club }) {
  /** @param {string} kind */
  const load = async (kind) => (await getAll(v1`${kind}`, { club: club.id })).map((one) => ({ ...one, kind }));
  const { value, error } = useLoaded(async () => (await Promise.all(Object.keys(KINDS).map(load))).flat(), []);
  /** @param {Open} contest */
  const item = ({ id, kind, name, rulesets, ruleset = rulesets[0], status }) => html`
    <li key=${id}>
      <a href=${to`${kind}/${id}`}>
        <img src=${pictureOf(ruleset)} alt="" />
        <span><b>${name}</b><small>${/** @type {Open} */ (KINDS)[kind]} · ${status}</small></span>
      </a>
    </li>`;
  /** @param {string} word */
  const organise = (word) => html`<a class="button" href=${to`new-${word}?club=${club.id}`}>New ${word}</a>`;
  return html`
    <div class="stack">
      ${value?.length === 0 ? html`<p class="muted">None so far.</p>` : html`<ul class="links wide">${value?.map(item)}</ul>`}
      ${organises(club) && html`<div class="row">${Object.values(KINDS).map(organise)}</div>`}
      <${Alert} error=${error} />
    </div>`;
}
