// One club: its members, its contests, and what its organisers do with it.
import { get, Problem, post, remove, request, v1 } from "../api.js";
import { Contests, organises } from "../club/contests.js";
import { Members, OwnTeam } from "../club/members.js";
import { useAction, useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { Alert, Check, Confirm, Copyable, CsvButton, Field, Grid, More, Pending, Tabs } from "../lib/parts.js";
import { absolute, go, to } from "../lib/routes.js";
import { session } from "../lib/session.js";
import { plural, when } from "../lib/text.js";
import { Webhooks } from "../lib/webhooks.js";
import { ClaimPage } from "../roster/claim.js";
import { RosterImport } from "../roster/import.js";
import { InvitationLinks } from "../roster/invitations.js";
import { html, useState } from "../vendor/preact.js";
import { SignIn } from "./account.js";

/** @typedef {{club: Api["Club"], reload: () => void}} ClubProps */

/** @param {{id: string, code?: string, onJoined: () => void}} props */
function Join({ id, code, onJoined }) {
  const [signingIn, setSigningIn] = useState(false);
  const { run, busy, error } = useAction();
  const join = () =>
    session.me ? run(() => post(v1`clubs/${id}/join`, { join_code: code }).then(onJoined)) : setSigningIn(true);
  return html`
    <p>Once you have joined, the club's organisers may enter you and your bots in its contests.</p>
    <div class="row">
      <button type="button" class="button primary" disabled=${busy} onClick=${join}>
        ${session.me ? `Join as ${session.me.name}` : "Sign in to join"}
      </button>
      <${Alert} error=${error} />
    </div>
    ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}`;
}

/** @param {{club: Api["Club"]}} props */
function Leave({ club }) {
  const { run, error } = useAction();
  const leave = () => run(() => remove(v1`clubs/${club.id}/members/me`).then(() => go(to`clubs`)));
  const button =
    club.membership?.status === "joined"
      ? html`<${Confirm} label="Leave the club" question="You and your bots are withdrawn from its unfinished contests." onConfirm=${leave} />`
      : html`<button type="button" class="button quiet" onClick=${leave}>Decline</button>`;
  return html`<div class="row">${button}<${Alert} error=${error} /></div>`;
}

/** @param {ClubProps} props */
function JoinLink({ club, reload }) {
  const [code, setCode] = useState("");
  const { run, busy, error } = useAction();
  const path = v1`clubs/${club.id}/join-code`;
  const renew = () => run(async () => setCode((await post(path)).join_code)).then(reload);
  const revoke = () => run(() => remove(path).then(() => setCode(""))).then(reload);
  return html`
    <h2>A link for everybody</h2>
    <p class="muted">Whoever has it may join. It is shown once, and a new one stops the old.</p>
    ${code && html`<${Copyable} label="Join link" text=${absolute(to`clubs/${club.id}?join=${code}`)} />`}
    <div class="row">
      <button type="button" class="button" disabled=${busy} onClick=${renew}>${club.has_join_code ? "Replace the join link" : "Make a join link"}</button>
      ${club.has_join_code && html`<button type="button" class="button quiet" onClick=${revoke}>Revoke it</button>`}
      <${Alert} error=${error} />
    </div>`;
}

/** @param {{club: Api["Club"]}} props */
function ClassList({ club }) {
  const [imports, setImports] = useState(0);
  const path = v1`clubs/${club.id}`;
  return html`
    <${RosterImport} kind="clubs" path=${path} onImported=${() => setImports(imports + 1)} />
    <${InvitationLinks} kind="clubs" path=${path} version=${imports} />
    <div class="section"><${CsvButton} label="Download the list as CSV" name="members" path="${path}/roster" /></div>`;
}

/** @param {ClubProps} props */
function Settings({ club, reload }) {
  const { run, submit, busy, error } = useAction();
  const path = v1`clubs/${club.id}`;
  const save = submit((fields) =>
    request("PATCH", path, { body: { name: fields.name, open_entry: !!fields.open_entry } }).then(reload),
  );
  const erase = () => run(() => remove(path).then(() => go(to`clubs`)));
  return html`
    <form class="stack" onSubmit=${save}>
      <div class="fields">
        <${Field} label="Name"><input name="name" required maxlength="100" defaultValue=${club.name} /><//>
        ${!club.private && html`<${Check} name="open_entry" label="Anyone may join" defaultChecked=${club.open_entry} />`}
      </div>
      <div class="row">
        <button class="button primary" disabled=${busy}>Save</button>
        <${Confirm} label="Delete the club" question="Its list of members and its audit log will be gone for good." onConfirm=${erase} />
        <${Alert} error=${error} />
      </div>
    </form>`;
}

/** @param {{club: Api["Club"]}} props */
function AuditLog({ club }) {
  const { items, more, error } = usePages(v1`clubs/${club.id}/audit`, {});
  /** @param {Api["ClubEvent"]} event */
  const row = ({ id, at, by, text }) =>
    html`<tr key=${id}><td class="muted">${when(at)}</td><td>${by}</td><td>${text}</td></tr>`;
  return html`
    <${Grid} label="Audit log" heads=${["When", "Who", "What"]} class="log">${items?.map(row)}<//>
    <${More} more=${more} /><${Alert} error=${error} />`;
}

/** @param {ClubProps & {query: Open}} props */
function Details({ club, reload, query }) {
  const { membership } = club;
  const joined = membership?.status === "joined";
  const shared = { club, reload };
  const tabs = {
    Members: html`<div class="stack"><${Members} ...${shared} />${organises(club) && html`<${JoinLink} ...${shared} />`}</div>`,
    "Class list": organises(club) && html`<${ClassList} club=${club} />`,
    Contests: html`<${Contests} club=${club} />`,
    "Your team": joined && html`<${OwnTeam} ...${shared} />`,
    Webhooks: organises(club) && html`<${Webhooks} kind="club" id=${club.id} />`,
    "Audit log": organises(club) && html`<${AuditLog} club=${club} />`,
    Settings: joined && membership.role === "owner" && html`<${Settings} ...${shared} />`,
  };
  const facts = [club.private ? "Private" : "Public", plural(club.member_count, "member")];
  if (club.hosting) facts.push("Approved for hosted bots");
  if (membership) facts.push(joined ? `Your role: ${membership.role}` : `You are invited as: ${membership.role}`);
  return html`
    <div class="stack">
      <header class="portrait">
        <img src="art/cabin.svg" alt="" />
        <div><h1><bdi>${club.name}</bdi></h1><p class="muted">${facts.join(" · ")}</p></div>
      </header>
      ${
        !joined &&
        (membership || club.open_entry || query.join) &&
        html`<section class="panel stack"><${Join} id=${club.id} code=${query.join} onJoined=${reload} /></section>`
      }
      ${(joined || !club.private) && html`<section class="panel"><${Tabs} key=${joined} label="Parts of the club" tabs=${tabs} /></section>`}
      ${membership && html`<${Leave} club=${club} />`}
    </div>`;
}

/** @param {{id: string, query: Open}} props */
export const ClubPage = ({ id, query }) =>
  query.claim
    ? html`<${ClaimPage} kind="clubs" id=${id} code=${query.claim} />`
    : html`<${Club} id=${id} query=${query} />`;

/** @param {{id: string, query: Open}} props */
function Club({ id, query }) {
  const { value: club, error, reload } = useLoaded(() => get(v1`clubs/${id}`), [session.me?.id]);
  useTitle(club?.name);
  const hidden = error instanceof Problem && [401, 404].includes(error.status);
  if (hidden && query.join) {
    return html`
      <section class="panel stack narrow"><h1>You are invited to a club</h1><${Join} id=${id} code=${query.join} onJoined=${reload} /></section>`;
  }
  return club && !hidden ? html`<${Details} ...${{ club, reload, query }} />` : html`<${Pending} error=${error} />`;
}
