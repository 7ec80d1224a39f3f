import { v1 } from "../api.js";
import { useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { Alert, Grid, More, Pending, Rank } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { allRulesets, pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { fixed } from "../lib/text.js";
import { html } from "../vendor/preact.js";

/** @param {{id: string}} props */
function Leaderboard({ id }) {
  const { items, more, error } = usePages(v1`leaderboards/${id}`, {});
  if (!items) return html`<${Alert} error=${error} />`;
  if (!items.length) {
    return html`
      <div class="vacancy">
        <img src="art/cup.svg" alt="" width="96" height="96" />
        <h3>First place is there for the taking</h3>
        <p class="muted">Ratings come from rated games between named players.</p>
        <a class="button primary" href=${to`new/${id}`}>Lay a table</a>
      </div>`;
  }
  /** @param {Rating} rating */
  const row = ({ rank, name, ordinal, mu, sigma, games }) => html`
    <tr key=${name} class=${name === session.me?.name ? "own" : ""}>
      <td><${Rank} rank=${rank} medal /></td>
      <th scope="row"><a href=${to`players/${name}`}>${name}</a></th>
      <td><b>${fixed(ordinal, 1)}</b></td><td class="muted">${mu.toFixed(1)} ± ${sigma.toFixed(1)}</td><td>${games}</td>
    </tr>`;
  return html`
    <${Grid} label="Leaderboard" class="ranking" heads=${["Place", "Player", "Rating", "Skill", "Games"]}>${items.map(row)}<//>
    <${More} more=${more} />
    <p class="muted"><small>A rating is the estimated skill less three times its uncertainty, so luck cannot top the board.</small></p>`;
}

/** @param {{id?: string}} props */
export function LeaderboardsPage({ id }) {
  const { value: rulesets, error } = useLoaded(allRulesets, []);
  useTitle("Leaderboards");
  if (!rulesets) return html`<${Pending} error=${error} />`;
  const current = id ?? rulesets[0].id;
  return html`
    <h1>Leaderboards</h1>
    <div class="setup boards">
      <nav aria-label="Games">
        <ul class="links">
          ${rulesets.map(
            (ruleset) => html`
            <li>
              <a href=${to`leaderboards/${ruleset.id}`} aria-current=${ruleset.id === current && "page"}>
                <img src=${pictureOf(ruleset.id)} alt="" /><span><b>${ruleset.title}</b></span>
              </a>
            </li>`,
          )}
        </ul>
      </nav>
      <section class="panel">
        <h2>${rulesets.find((ruleset) => ruleset.id === current)?.title}</h2>
        <${Leaderboard} id=${current} />
      </section>
    </div>`;
}
