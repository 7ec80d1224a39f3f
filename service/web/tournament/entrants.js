// Who is in a tournament: the list, joining, and the organiser's ways to add people.
import { create, hasEnded, post, remove, v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { houseBotOptions } from "../lib/house-bots.js";
import { Alert, Confirm, Field, Grid } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { session, somebody } from "../lib/session.js";
import { heading } from "../lib/text.js";
import { RosterImport } from "../roster/import.js";
import { InvitationLinks } from "../roster/invitations.js";
import { html } from "../vendor/preact.js";
import { isKnockout } from "./terms.js";

const STATES = { active: "In", invited: "Invited", withdrawn: "Withdrawn", dropped: "Dropped" };

/** @param {Member} member */
function memberLink({ name, house, unclaimed, version }) {
  if (house) return html`<span class="muted">${heading(house)} (house bot)</span>`;
  return unclaimed
    ? html`<span class="muted">${name} (new name)</span>`
    : html`<a href=${to`players/${name}`}>${name}</a>${version && html` <small class="muted">v${version}</small>`}`;
}

/** @param {Entrant} entrant */
const playedBy = ({ members }) => members.map((member, n) => [n > 0 && ", ", memberLink(member)]);

/** @param {Member} member */
export const isMe = (member) => !member.house && !member.unclaimed && member.name === session.me?.name;

/** @param {Entrant} entrant */
export const isIn = ({ status }) => status === "active" || status === "invited";

/** Whether anybody can still enter, or come back. @param {Tournament} tournament */
export const takesEntries = (tournament) =>
  !hasEnded(tournament) && (tournament.status === "scheduled" || !isKnockout(tournament));

/** Only organisers are sent ids and addresses. @param {Entrant} entrant */
const contactOf = ({ members }) =>
  members
    .flatMap(({ external_id, email }) => [external_id, email])
    .filter(Boolean)
    .join(" · ");

/** @param {{tournament: Tournament, entrants: Entrant[], ruleset: Ruleset, organising: boolean}} props */
export function Entrants({ tournament, entrants, ruleset, organising }) {
  const { id } = tournament;
  const { run, submit, busy, error } = useAction();
  const path = v1`tournaments/${id}`;
  const add = submit(async ({ player: name, house }, form) => {
    const who = house ? { house, name: name.trim() || undefined } : { player: name.trim() };
    await create(`${path}/entrants`, who);
    form.reset();
  });
  const editing = organising && !hasEnded(tournament);
  /** @param {Entrant} entrant */
  function action(entrant) {
    const own = `${path}/entrants/${entrant.id}`;
    if (isIn(entrant)) {
      return html`<${Confirm} label="Remove" question="Take ${entrant.name} out? Matches that are paired are forfeited." onConfirm=${() => run(() => remove(own))} />`;
    }
    const bringBack = () => run(() => post(`${own}/reinstatement`));
    return (
      takesEntries(tournament) &&
      html`<button class="button quiet" disabled=${busy} onClick=${bringBack}>Bring back</button>`
    );
  }
  /** @param {Entrant} entrant */
  const row = (entrant) => html`
    <tr key=${entrant.id}>
      <th scope="row"><bdi>${entrant.name}</bdi><small class="muted">${contactOf(entrant)}</small></th>
      <td>${playedBy(entrant)}</td><td>${entrant.seed}</td>
      <td><span class="tag">${STATES[entrant.status]}</span></td>
      ${editing && html`<td><div class="row">${action(entrant)}</div></td>`}
    </tr>`;
  const heads = [
    "Entrant",
    "Played by",
    "Seed",
    "State",
    ...(editing ? [html`<span class="unseen">Actions</span>`] : []),
  ];
  return html`
    ${
      entrants.length
        ? html`<${Grid} label="Entrants" class="entrants" heads=${heads}>${entrants.map(row)}<//>`
        : html`<p class="muted">Nobody has entered yet.</p>`
    }
    <${Alert} error=${error} />
    ${
      organising &&
      takesEntries(tournament) &&
      html`
      <${InvitationLinks} kind="tournaments" path=${path} version=${tournament.version} />
      <form class="section" onSubmit=${add}>
        <h2>Add an entrant</h2>
        <div class="fields">
          <${Field} label="Name" hint="A new name gets a link with which to claim it."><input name="player" autocomplete="off" /><//>
          <${Field} label="Played by">
            <span class="inline-form">
              <select name="house">
                <option value="">That player</option>
                ${houseBotOptions(ruleset.house_bots)}
              </select>
              <button class="button" disabled=${busy}>Add</button>
            </span>
          <//>
        </div>
      </form>
      <${RosterImport} kind="tournaments" path=${path} />`
    }`;
}

/** What the viewer can do about their own place. @param {{tournament: Tournament, entrants: Entrant[], organising: boolean}} props */
export function OwnPlace({ tournament, entrants, organising }) {
  const { run, busy, error } = useAction();
  if (hasEnded(tournament)) return null;
  const path = v1`tournaments/${tournament.id}/entrants`;
  const mine = entrants.filter(({ members }) => members.some(isMe));
  const own = mine.find(isIn);
  /** @param {string} label @param {() => Promise<unknown>} action */
  const button = (label, action) =>
    html`<button class="button ${organising ? "" : "primary"}" disabled=${busy} onClick=${() => run(action)}>${label}</button>`;
  let offer = null;
  if (own?.members.some((member) => isMe(member) && !member.accepted)) {
    offer = button("Accept the invitation", () => post(`${path}/${own.id}/acceptance`, {}));
  } else if (!own && mine.length && takesEntries(tournament)) {
    offer = button("Come back", () => post(`${path}/${mine[0].id}/reinstatement`));
  } else if (!own && tournament.open_entry && tournament.status === "scheduled") {
    offer = button("Join", () => somebody().then(() => create(path, {})));
  }
  return html`
    ${offer}
    ${
      own &&
      html`
      <${Confirm} label="Withdraw" question="Leave this tournament? Matches that are paired are forfeited."
        onConfirm=${() => run(() => remove(`${path}/${own.id}`))} />`
    }
    <${Alert} error=${error} />`;
}
