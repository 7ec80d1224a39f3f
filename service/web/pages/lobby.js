// The front page: every game, and the tables that are open, live or the viewer's own.
import { create, get, v1 } from "../api.js";
import { ContestInvitations } from "../club/invitations.js";
import { GameList } from "../lib/game-list.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { allRulesets, pictureOf } from "../lib/rulesets.js";
import { session, somebody } from "../lib/session.js";
import { html } from "../vendor/preact.js";
import { usualRival } from "./new-game.js";

const REFRESH_MS = 5000;
const LISTED = 6;

/** @param {Ruleset} ruleset */
async function playNow(ruleset) {
  const me = await somebody();
  const rivals = Array(ruleset.usual_seats - 1).fill({ house: usualRival(ruleset) });
  const game = await create(v1`games`, { ruleset: ruleset.id, seats: [{ player: me.name }, ...rivals] });
  go(to`games/${game.id}`);
}

/** @param {{ruleset: Ruleset}} props */
function GameBox({ ruleset }) {
  const { run, busy, error } = useAction();
  return html`
    <article class="game-box" aria-label=${ruleset.title}>
      <img src=${pictureOf(ruleset.id)} alt="" width="320" height="200" />
      <span class="tag">${ruleset.min_seats}–${ruleset.max_seats} players</span>
      <h2>${ruleset.title}</h2>
      <p class="muted">${ruleset.summary}</p>
      <div class="row">
        <button class="button primary" disabled=${busy} onClick=${() => run(() => playNow(ruleset))}>Play now</button>
        <a class="button quiet" href=${to`new/${ruleset.id}`}>Friends and options</a>
        <${Alert} error=${error} />
      </div>
    </article>`;
}

async function loadTables() {
  /** @param {Open} query @returns {Promise<Game[]>} */
  const games = async (query) => (await get(v1`games`, { ...query, limit: LISTED })).items;
  const player = session.me?.name;
  const [open, live, ended, active, waiting] = await Promise.all([
    games({ open: true }),
    games({ status: "active" }),
    games({ status: "finished" }),
    player ? games({ player, status: "active" }) : [],
    player ? games({ player, status: "waiting" }) : [],
  ]);
  return { open, live, ended, mine: [...waiting, ...active] };
}

export function LobbyPage() {
  // Loaded together, so that the viewer's games do not arrive late and push the buttons from under the pointer.
  const { value, error } = useLoaded(() => Promise.all([allRulesets(), loadTables()]), [], REFRESH_MS);
  useTitle(null);
  if (!value) return html`<${Pending} error=${error} />`;
  const [rulesets, tables] = value;
  /** @param {string} title @param {Game[]} games @param {string} [empty] */
  const list = (title, games, empty) => html`
    <section class="panel" aria-label=${title}><h2>${title}</h2><${GameList} ...${{ games, rulesets, empty }} /></section>`;
  return html`
    <section class="hero">
      <div>
        <h1>Come in from the cold.</h1>
        <p>The kettle is on and the table is laid. Play the house bots, invite your friends, or bring a bot of your own.</p>
      </div>
      <img src="art/cabin.svg" alt="" width="640" height="260" />
    </section>
    <div class="stack">
      <${ContestInvitations} />
      ${tables.mine.length > 0 && list("Your games", tables.mine)}
      <div class="shelf">${rulesets.map((ruleset) => html`<${GameBox} key=${ruleset.id} ruleset=${ruleset} />`)}</div>
      <div class="columns">
        ${list("Open tables", tables.open, "Nobody is waiting. Lay a table with “Friends and options”.")}
        ${list("Live now", tables.live, "All is quiet.")}
        ${list("Just finished", tables.ended, "The night is young.")}
      </div>
    </div>`;
}
