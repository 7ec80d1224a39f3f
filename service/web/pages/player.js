// A player: ratings, record and games, and on their own page their account.
import { AccountSettings, SignOut } from "../account/settings.js";
import { Tokens } from "../account/tokens.js";
import { get, v1 } from "../api.js";
import { GameHistory } from "../lib/game-history.js";
import { useLoaded, useTitle } from "../lib/hooks.js";
import { Grid, Pending } from "../lib/parts.js";
import { RatingChart } from "../lib/rating-chart.js";
import { go, to } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { day, fixed, initialOf, ordinal, plural } from "../lib/text.js";
import { PlayerTournaments } from "../tournament/list.js";
import { html, useState } from "../vendor/preact.js";
import { SignIn } from "./account.js";

const CHARTED_GAMES = 500;

/** @param {{rating: Rating, title: string}} props */
function RatingPanel({ rating: { name, ruleset, rank, games, ordinal: value }, title }) {
  const steps = useLoaded(() => get(v1`players/${name}/ratings/${ruleset}`, { limit: CHARTED_GAMES }), []).value?.items;
  return html`
    <section class="panel" aria-label="Rating in ${title}">
      <header class="page-head"><h2>${title}</h2><b class="big-figure">${fixed(value, 1)}</b></header>
      <p class="muted"><a href=${to`leaderboards/${ruleset}`}>${ordinal(rank)} on the leaderboard</a> after ${plural(games, "rated game")}</p>
      ${steps?.length > 0 && html`<${RatingChart} steps=${steps.toReversed()} />`}
    </section>`;
}

/** A deleted player's stand-in name still appears in games, and links here. @param {string} name */
async function playerNamed(name) {
  if (name.startsWith("deleted/")) throw new Error("This player has deleted their account.");
  return get(v1`players/${name}`);
}

/** @param {{id: string}} props */
export function PlayerPage({ id }) {
  const { value, error } = useLoaded(() => Promise.all([playerNamed(id), allRulesets()]), []);
  const [signingIn, setSigningIn] = useState(false);
  useTitle(value?.[0].name);
  if (!value) return html`<${Pending} error=${error} />`;
  const [player, rulesets] = value;
  const own = player.id === session.me?.id;
  const title = (/** @type {string} */ ruleset) => rulesets.find((known) => known.id === ruleset)?.title;
  const signedIn = () => {
    setSigningIn(false);
    go(to`players/${session.me?.name}`);
  };
  return html`
    <div class="stack">
      <header class="portrait">
        <span class="avatar" aria-hidden="true">${initialOf(player.name)}</span>
        <div>
          <h1><bdi>${player.name}</bdi></h1>
          <p class="muted">${player.guest ? "A guest" : "Playing"} since ${day(player.created_at)}${player.suspended && " · suspended"}</p>
        </div>
        ${
          own &&
          html`
          <div class="row">
            ${player.guest && html`<button class="button primary" onClick=${() => setSigningIn(true)}>Sign up or sign in</button>`}
            <${SignOut} />
          </div>`
        }
      </header>
      <div class="columns">
        ${player.ratings.map((/** @type {Rating} */ rating) => html`<${RatingPanel} rating=${rating} title=${title(rating.ruleset)} />`)}
        <section class="panel">
          <h2>Record</h2>
          ${
            player.record.length
              ? html`
            <${Grid} label="Record" heads=${["Game", "Won", "Drawn", "Lost"]}>
              ${player.record.map(
                (/** @type {Open} */ { ruleset, wins, draws, losses }) =>
                  html`<tr><th scope="row">${title(ruleset)}</th><td>${wins}</td><td>${draws}</td><td>${losses}</td></tr>`,
              )}
            <//>`
              : html`<p class="muted">No game has been finished yet.</p>`
          }
        </section>
      </div>
      <${PlayerTournaments} name=${player.name} rulesets=${rulesets} />
      <section class="panel" aria-label="Games"><${GameHistory} scope=${{ player: id }} rulesets=${rulesets} /></section>
      ${own && html`<${AccountSettings} /><${Tokens} />`}
      ${signingIn && html`<${SignIn} onClose=${signedIn} />`}
    </div>`;
}
