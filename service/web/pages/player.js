// A player: ratings, record and games, and on their own page their tokens.
import { get, post, remove, v1 } from "../api.js";
import { GameHistory } from "../lib/game-history.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Confirm, Copyable, Grid, Pending } from "../lib/parts.js";
import { RatingChart } from "../lib/rating-chart.js";
import { go, to } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { session, signOut } from "../lib/session.js";
import { day, fixed, initialOf, ordinal, plural, when } from "../lib/text.js";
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

function Tokens() {
  const { value, reload } = useLoaded(() => get(v1`tokens`), []);
  const { run, submit, busy, error } = useAction();
  const [secret, setSecret] = useState("");
  const make = submit(async ({ label }, form) => {
    setSecret((await post(v1`tokens`, { label })).token);
    form.reset();
    reload();
  });
  /** @param {Open} token */
  const row = ({ id, label, created_at, current }) => html`
    <tr key=${id}>
      <th scope="row">${label || "No label"}</th><td class="muted">${when(created_at)}</td>
      <td>${
        current
          ? html`<span class="tag">This browser</span>`
          : html`
        <${Confirm} label="Revoke" question="Whatever uses this token will be locked out."
          onConfirm=${() => run(() => remove(v1`tokens/${id}`).then(reload))} />`
      }
      </td>
    </tr>`;
  return html`
    <section class="panel tokens" aria-label="Your tokens">
      <h2>Your tokens</h2>
      <p class="muted">A token signs you in on another device, or lets a bot play under your name.</p>
      <${Grid} label="Tokens" heads=${["Label", "Made", html`<span class="unseen">Actions</span>`]}>${value?.items.map(row)}<//>
      ${secret && html`<div class="notice"><p>Copy it now: it is not shown again.</p><${Copyable} label="New token" text=${secret} /></div>`}
      <form class="inline-form" onSubmit=${make}>
        <input name="label" aria-label="Label" placeholder="What is it for?" maxlength="100" autocomplete="off" />
        <button class="button" disabled=${busy}>Make a token</button>
      </form>
      <${Alert} error=${error} />
    </section>`;
}

/** @param {{id: string}} props */
export function PlayerPage({ id }) {
  const { value, error } = useLoaded(() => Promise.all([get(v1`players/${id}`), allRulesets()]), []);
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
  const leave = () => {
    signOut();
    go("#/");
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
            <${Confirm} label="Sign out" question="To come back you will need one of your tokens. Have you kept one?" onConfirm=${leave} />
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
      <section class="panel" aria-label="Games"><${GameHistory} scope=${{ player: id }} rulesets=${rulesets} /></section>
      ${own && html`<${Tokens} />`}
      ${signingIn && html`<${SignIn} onClose=${signedIn} />`}
    </div>`;
}
