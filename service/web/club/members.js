// A club's members: the list, inviting, roles and teams.
import { RecoveryLink } from "../account/recovery-link.js";
import { create, post, remove, request, v1 } from "../api.js";
import { useAction, usePages } from "../lib/hooks.js";
import { Alert, Confirm, Dialog, Field, Grid, More } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { html, useState } from "../vendor/preact.js";
import { organises } from "./contests.js";

/** @typedef {{club: Api["Club"], reload: () => void}} ClubProps */

const STATUSES = { joined: "", invited: " (invited)", unclaimed: " (has not claimed the place)" };

/** @param {Api["Club"]} club @param {string} member @param {Open} body */
const changeMember = (club, member, body) => request("PATCH", v1`clubs/${club.id}/members/${member}`, { body });

/** @param {{role?: string}} props */
const RoleField = ({ role = "member" }) => html`
  <${Field} label="Role">
    <select name="role">${["member", "organiser", "owner"].map((one) => html`<option selected=${one === role}>${one}</option>`)}</select>
  <//>`;

/** @param {{club: Api["Club"], member: Api["ClubMember"], onDone: () => void}} props */
function EditMember({ club, member, onDone }) {
  const { run, submit, busy, error } = useAction();
  const save = submit(({ name, role, team, external_id, email }) => {
    const details = { team: team || null, external_id: external_id || null, email: email || null };
    return changeMember(club, member.id, { name, role, ...details }).then(onDone);
  });
  const dismiss = () => run(() => remove(v1`clubs/${club.id}/members/${member.id}`).then(onDone));
  return html`
    <${Dialog} title=${member.name} onClose=${onDone}>
      <form class="stack" onSubmit=${save}>
        <div class="fields">
          <${Field} label="Name"><input name="name" required defaultValue=${member.name} /><//>
          ${club.membership?.role === "owner" && html`<${RoleField} role=${member.role} />`}
          <${Field} label="Team"><input name="team" defaultValue=${member.team} /><//>
          <${Field} label="Id"><input name="external_id" defaultValue=${member.external_id} /><//>
          <${Field} label="E-mail"><input name="email" defaultValue=${member.email} /><//>
        </div>
        <div class="row">
          <button class="button primary" disabled=${busy}>Save</button>
          <${Confirm} label="Remove" question="They and their bots are withdrawn from the club's unfinished contests." onConfirm=${dismiss} />
          <${Alert} error=${error} />
        </div>
      </form>
      ${member.account_made_by_club && html`<${RecoveryLink} make=${() => post(v1`clubs/${club.id}/members/${member.id}/recovery-link`)} />`}
    <//>`;
}

/** @param {{club: Api["Club"], onDone: () => void}} props */
function Invite({ club, onDone }) {
  const { submit, busy, error } = useAction();
  const invite = submit(async (fields, form) => {
    await create(v1`clubs/${club.id}/members`, fields);
    form.reset();
    onDone();
  });
  return html`
    <form class="stack" onSubmit=${invite}>
      <h2>Invite a player</h2>
      <div class="fields">
        <${Field} label="Player"><input name="player" required /><//>
        ${club.membership?.role === "owner" && html`<${RoleField} />`}
      </div>
      <div class="row"><button class="button" disabled=${busy}>Invite</button><${Alert} error=${error} /></div>
    </form>`;
}

/** @param {ClubProps} props */
export function Members({ club, reload }) {
  const { items, more, error, reload: reloadRows } = usePages(v1`clubs/${club.id}/members`, {});
  const [edited, edit] = useState(/** @type {Api["ClubMember"] | null} */ (null));
  const action = useAction();
  const [organising, ownTeam] = [organises(club), club.membership?.team];
  const refresh = () => {
    edit(null);
    reloadRows();
    reload();
  };
  /** @param {Api["ClubMember"]} member */
  function button(member) {
    if (organising)
      return html`<button type="button" class="button quiet" aria-label="Edit ${member.name}" onClick=${() => edit(member)}>Edit</button>`;
    const takeIn = () => action.run(() => changeMember(club, member.id, { team: ownTeam }).then(refresh));
    return (
      ownTeam &&
      !member.team &&
      html`<button type="button" class="button quiet" onClick=${takeIn}>Add to my team</button>`
    );
  }
  /** @param {Api["ClubMember"]} member */
  const row = (member) => html`
    <tr key=${member.id}>
      <th scope="row">${member.name}</th>
      <td>${member.player && html`<a href=${to`players/${member.player}`}>${member.player}</a>`}</td>
      <td>${member.role}${STATUSES[member.status]}</td>
      <td>${member.team}${member.team_bot && ` (bot: ${member.team_bot})`}</td>
      ${organising && html`<td>${member.external_id}</td><td>${member.email}</td>`}
      <td>${button(member)}</td>
    </tr>`;
  const heads = ["Name", "Player", "Role", "Team", ...(organising ? ["Id", "E-mail"] : []), "Action"];
  return html`
    <${Grid} label="Members" class="log" heads=${heads}>${items?.map(row)}<//>
    <${More} more=${more} /><${Alert} error=${error ?? action.error} />
    ${organising && html`<${Invite} club=${club} onDone=${refresh} />`}
    ${edited && html`<${EditMember} club=${club} member=${edited} onDone=${refresh} />`}`;
}

/** @param {ClubProps} props */
export function OwnTeam({ club, reload }) {
  const { run, submit, busy, error } = useAction();
  const { team, team_bot: bot } = /** @type {Api["Membership"]} */ (club.membership);
  const botPath = v1`clubs/${club.id}/team-bot`;
  if (!team) {
    return html`
      <form class="stack" onSubmit=${submit((fields) => changeMember(club, "me", fields).then(reload))}>
        <p class="muted">A team maintains one bot together. Form one, or ask a member of a team to take you in.</p>
        <${Field} label="Team's name"><input name="team" required /><//>
        <div class="row"><button class="button primary" disabled=${busy}>Form the team</button><${Alert} error=${error} /></div>
      </form>`;
  }
  const leave = () => run(() => changeMember(club, "me", { team: null }).then(reload));
  return html`
    <form class="stack" onSubmit=${submit((body) => request("PUT", botPath, { body }).then(reload))}>
      <h2>${team}</h2>
      ${
        bot
          ? html`<p>Your team maintains <a href=${to`players/${bot}`}>${bot}</a>.</p>`
          : html`<${Field} label="A bot of yours" hint="Your teammates may then upload its versions, and read its code and logs."><input name="bot" required /><//>`
      }
      <div class="row">
        ${
          bot
            ? html`<${Confirm} label="Release the bot" question="It will be its owner's alone." onConfirm=${() => run(() => remove(botPath).then(reload))} />`
            : html`<button class="button primary" disabled=${busy}>Share it with the team</button>`
        }
        <${Confirm} label="Leave the team" question="If you own the team's bot, it leaves with you." onConfirm=${leave} />
        <${Alert} error=${error} />
      </div>
    </form>`;
}
