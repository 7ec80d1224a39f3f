// The front page: every game, and the tables that are open, live or the viewer's own.
import { create, get, poll, v1 } from "../api.js";
import { ContestInvitations } from "../club/invitations.js";
import { GameList } from "../lib/game-list.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { botAt, botsFor, chosenLevel, LEVELS, LevelPicker } from "../lib/house-bots.js";
import { MyGames, useMyGames } from "../lib/my-games.js";
import { Alert, Pending } from "../lib/parts.js";
import { Presence } from "../lib/presence.js";
import { go, to } from "../lib/routes.js";
import { allRulesets, pictureOf } from "../lib/rulesets.js";
import { session, somebody } from "../lib/session.js";
import { html, useEffect, useState } from "../vendor/preact.js";

const REFRESH_MS = 5000;
const LISTED = 6;

/** Sits down with these `others`. An open seat that is already waiting is taken first. @param {Ruleset} ruleset @param {Open[]} others */
async function playWith(ruleset, others) {
  const me = await somebody();
  const seats = [{ player: me.name }, ...others];
  const game = await create(v1`games`, { ruleset: ruleset.id, seats, take_open_seat: !!others[0]?.open });
  go(to`games/${game.id}`);
}

/** @param {{ruleset: Ruleset, level: string}} props */
function GameBox({ ruleset, level }) {
  const { run, busy, error } = useAction();
  const rival = botAt(ruleset, level);
  const bots = botsFor(ruleset, level).map((house) => ({ house }));
  return html`
    <article class="game-box" aria-label=${ruleset.title}>
      <img src=${pictureOf(ruleset.id)} alt="" width="320" height="200" />
      <span class="tag">${ruleset.min_seats}–${ruleset.max_seats} players</span>
      <h2>${ruleset.title}</h2>
      <p class="muted">${ruleset.summary}</p>
      ${rival !== level && html`<p class="muted"><small>It has no ${LEVELS[level].name} level, so you play at ${LEVELS[rival].name}.</small></p>`}
      <div class="row">
        <button class="button primary" disabled=${busy} onClick=${() => run(() => playWith(ruleset, bots))}>Play now</button>
        <a class="button quiet" href=${to`new/${ruleset.id}`}>Friends and options</a>
        <${Alert} error=${error} />
      </div>
    </article>`;
}

/** The tables that have a seat for anyone, as they come and go, and a form that asks for a game. @param {{rulesets: Ruleset[]}} props */
function OpenTables({ rulesets }) {
  const [games, setGames] = useState(/** @type {Game[] | undefined} */ (undefined));
  const { submit, busy, error } = useAction();
  useEffect(() => {
    const stop = new AbortController();
    /** @param {{items: Game[], version: string}} tables */
    const update = ({ items, version }) => {
      setGames(items);
      return { after: version };
    };
    poll(v1`open-tables`, { update, pauseMs: 1000 }, stop.signal).catch(() => setGames([]));
    return () => stop.abort();
  }, [session.me?.id]);
  return html`
    <section class="panel" aria-label="Open tables">
      <h2>Open tables</h2>
      <form class="inline-form find-game" onSubmit=${submit(({ game }) => playWith(rulesets[game], Array(rulesets[game].usual_seats - 1).fill({ open: true })))}>
        <select name="game" aria-label="Game to play with anyone">
          ${rulesets.map(({ title, usual_seats }, index) => usual_seats > 1 && html`<option value=${index}>${title}</option>`)}
        </select>
        <button class="button" disabled=${busy}>Play anyone</button>
      </form>
      <${Alert} error=${error} />
      <${GameList} games=${games} rulesets=${rulesets} empty="Nobody is waiting. Be the first." />
    </section>`;
}

/** @param {{title: string, status: string, empty: string, rulesets: Ruleset[]}} props */
function NewestGames({ title, status, empty, rulesets }) {
  const page = useLoaded(() => get(v1`games`, { status, limit: LISTED }), [], REFRESH_MS).value;
  return html`
    <section class="panel" aria-label=${title}>
      <h2>${title}</h2>
      <${GameList} games=${page?.items} rulesets=${rulesets} empty=${empty} />
    </section>`;
}

export function LobbyPage() {
  const { value: rulesets, error } = useLoaded(allRulesets, []);
  const mine = useMyGames();
  const [level, setLevel] = useState(chosenLevel);
  useTitle(null);
  // The page waits for the viewer's games, so that they do not arrive late and push the buttons from under the pointer.
  if (!rulesets || !mine.value) return html`<${Pending} error=${error ?? mine.error} />`;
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
      ${
        mine.value.length > 0 &&
        html`<section class="panel" aria-label="Your games"><h2>Your games</h2><${MyGames} games=${mine.value} rulesets=${rulesets} /></section>`
      }
      <${LevelPicker} level=${level} onChange=${setLevel} />
      <div class="shelf">${rulesets.map((ruleset) => html`<${GameBox} key=${ruleset.id} ruleset=${ruleset} level=${level} />`)}</div>
      <div class="columns">
        <div class="stack"><${OpenTables} rulesets=${rulesets} /><${Presence} /></div>
        <${NewestGames} title="Live now" status="active" empty="All is quiet." rulesets=${rulesets} />
        <${NewestGames} title="Just finished" status="finished" empty="The night is young." rulesets=${rulesets} />
      </div>
    </div>`;
}
