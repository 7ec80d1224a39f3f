// A ladder's standings, and its grid of who beats whom.
import { get, getAll, v1 } from "../api.js";
import { DownloadLink } from "../lib/download-link.js";
import { useLoaded } from "../lib/hooks.js";
import { Alert, Grid, Rank } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { session } from "../lib/session.js";
import { heading, perCent } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { Elo, intervalBars, shareOf } from "./parts.js";

const GRID_SIZE = 20;
const NOTES = { house: "House", placing: "Placing", benched: "Benched", placed: null };

/** @param {{ladder: Api["Ladder"]}} props */
export function LadderStandings({ ladder: { id, version, anchor, status, games } }) {
  const { value, error } = useLoaded(() => getAll(v1`ladders/${id}/standings`, { limit: 2000 }), [version]);
  /** @type {Api["LadderStanding"][] | undefined} */
  const lines = value;
  if (!lines) return html`<${Alert} error=${error} />`;
  const bar = intervalBars(lines);
  /** @param {Api["LadderStanding"]} line */
  const row = (line) => {
    const { name, rank, owner, too_close_to } = line;
    const note = NOTES[line.status];
    return html`
      <tr key=${`${line.status === "house"} ${name}`} class=${owner && owner === session.me?.name ? "own" : ""}>
        <td>${rank && line.games > 0 && html`<${Rank} rank=${rank} medal=${status === "ended"} />`}</td>
        <th scope="row">
          ${line.status === "house" ? heading(name) : html`<a href=${to`ladders/${id}/bot?name=${name}`}><bdi>${name}</bdi></a>`}
          ${line.version && html` <small class="muted">v${line.version}</small>`}
          ${note && html` <span class="tag">${note}</span>`}
          ${status === "ended" && owner && too_close_to && html`<small class="muted doubt">Cannot be told from <bdi>${too_close_to}</bdi></small>`}
        </th>
        <td><${Elo} rated=${line} /></td>
        <td class="bar">${bar(line)}</td>
        <td>${line.games}</td>
      </tr>`;
  };
  return html`
    ${!games && status === "open" && html`<p class="muted">No games yet. Play begins when a bot enters, and the house bots then find their places too.</p>`}
    <${Grid} label="Standings" class="ranking" heads=${["Place", "Bot", "Rating", "Interval", "Games"]}>${lines.map(row)}<//>
    <div class="page-head">
      <small class="muted">Ratings are in Elo, with 95% intervals and ${heading(anchor)} at 1000.</small>
      <${DownloadLink} path=${v1`ladders/${id}/standings`} query=${{ format: "csv" }}>Download as CSV<//>
    </div>`;
}

/** @param {Api["LadderScore"]} score @param {boolean} isSelf */
function cell(score, isSelf) {
  const share = shareOf(score);
  if (share === null) return html`<td class=${isSelf ? "self" : ""} />`;
  const title = `${score.wins} won, ${score.draws} drawn, ${score.losses} lost`;
  return html`<td class="share" title=${title} style=${{ "--share": `${100 * share}%` }}>${perCent(share)}</td>`;
}

/** @param {{ladder: Api["Ladder"]}} props */
export function HeadToHead({ ladder: { id, version } }) {
  const [skip, setSkip] = useState(0);
  const load = () => get(v1`ladders/${id}/head-to-head`, { cursor: skip, limit: GRID_SIZE });
  const { value, error } = useLoaded(load, [version, skip]);
  /** @type {Api["HeadToHead"] | undefined} */
  const grid = value;
  if (!grid) return html`<${Alert} error=${error} />`;
  const heads = grid.names.map((name, n) => html`<abbr title=${name}>${skip + n + 1}</abbr>`);
  /** @param {string} label @param {number} step */
  const pager = (label, step) =>
    html`<button type="button" class="button quiet" onClick=${() => setSkip(skip + step)}>${label}</button>`;
  return html`
    <${Grid} label="Head to head" class="cross" heads=${["Bot", ...heads]}>
      ${grid.names.map(
        (name, row) => html`
        <tr>
          <th scope="row"><span class="muted">${skip + row + 1}</span> <bdi>${name}</bdi></th>
          ${grid.scores[row].map((score, column) => cell(score, row === column))}
        </tr>`,
      )}
    <//>
    <p class="muted"><small>Each row's share of the points against each column, in their current versions.</small></p>
    <div class="row">${skip > 0 && pager("Higher", -GRID_SIZE / 2)}${grid.next && pager("Lower", GRID_SIZE / 2)}</div>`;
}
