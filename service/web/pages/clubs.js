// The list of clubs, and the form for a new one.
import { create, getAll, v1 } from "../api.js";
import { useAction, useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { Alert, Check, Field, More, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { session } from "../lib/session.js";
import { plural } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { SignIn } from "./account.js";

/** @param {{title: string, clubs: Api["Club"][]}} props */
function ClubList({ title, clubs }) {
  /** @param {Api["Club"]} club */
  const item = ({ id, name, member_count, membership, private: hidden }) => html`
    <li key=${id}>
      <a href=${to`clubs/${id}`}>
        <img src="art/cabin.svg" alt="" />
        <span><b>${name}</b><small>${hidden ? "Private" : "Public"} · ${plural(member_count, "member")}</small></span>
        ${membership && html`<span class="tag">${membership.status === "joined" ? membership.role : "invited"}</span>`}
      </a>
    </li>`;
  return (
    clubs.length > 0 &&
    html`<section class="panel" aria-label=${title}><h2>${title}</h2><ul class="links wide">${clubs.map(item)}</ul></section>`
  );
}

function NewClub() {
  const [signingIn, setSigningIn] = useState(false);
  const { submit, busy, error } = useAction();
  const onSubmit = submit(async (fields) => {
    if (!session.me || session.me.guest) return setSigningIn(true);
    const club = await create(v1`clubs`, { name: fields.name, private: !!fields.private });
    go(to`clubs/${club.id}`);
  });
  return html`
    <form class="panel stack" onSubmit=${onSubmit}>
      <h2>Start a club</h2>
      <p class="muted">A club is a class or a league. It holds tournaments and ladders, and several people can run it.</p>
      <div class="fields">
        <${Field} label="Name"><input name="name" required maxlength="100" placeholder="Algorithms 101" /><//>
        <${Check} name="private" label="Private" hint="Only members see it, its contests and their games. This cannot be changed." />
      </div>
      <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Create the club</button></div>
    </form>
    ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}`;
}

export function ClubsPage() {
  const { items, more, error } = usePages(v1`clubs`, {});
  const { value: own } = useLoaded(async () => (session.me ? getAll(v1`clubs`, { mine: true }) : []), [session.me?.id]);
  useTitle("Clubs");
  if (!items || !own) return html`<${Pending} error=${error} />`;
  return html`
    <div class="stack">
      <header class="page-head"><h1>Clubs</h1></header>
      <${ClubList} title="Yours" clubs=${own} />
      <${NewClub} />
      <${ClubList} title="Public clubs" clubs=${items.filter(({ id }) => !own.some((club) => club.id === id))} />
      <${More} more=${more} />
    </div>`;
}
