// The invitations to clubs and tournaments that wait for the player at this browser.
import { get, v1 } from "../api.js";
import { useLoaded } from "../lib/hooks.js";
import { to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { html } from "../vendor/preact.js";

const REFRESH_MS = 10_000;

async function load() {
  if (!session.me) return [];
  /** @type {[Api["Turns"], Api["ClubPage"]]} */
  const [turns, clubs] = await Promise.all([get(v1`turns`), get(v1`clubs`, { mine: true })]);
  return [
    ...turns.tournament_invitations.map(({ tournament: { id, name, ruleset, organiser } }) => ({
      link: to`tournaments/${id}`,
      picture: pictureOf(ruleset),
      name,
      what: `A tournament organised by ${organiser}`,
    })),
    ...clubs.items
      .filter(({ membership }) => membership?.status === "invited")
      .map(({ id, name }) => ({ link: to`clubs/${id}`, picture: "art/cabin.svg", name, what: "A club" })),
  ];
}

export function ContestInvitations() {
  const invitations = useLoaded(load, [session.me?.id], REFRESH_MS).value ?? [];
  /** @param {Open} invitation */
  const item = ({ link, picture, name, what }) => html`
    <li key=${link}>
      <a href=${link}><img src=${picture} alt="" /><span><b>${name}</b><small>${what}</small></span><span class="tag">Answer</span></a>
    </li>`;
  return (
    invitations.length > 0 &&
    html`
    <section class="panel" aria-label="You are invited">
      <h2>You are invited</h2>
      <ul class="links wide">${invitations.map(item)}</ul>
    </section>`
  );
}
