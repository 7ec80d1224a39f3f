// How a tournament stands: the standings, the cross-table, the bracket and the matches.
import { address, create, getAll, hasEnded, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Field, Grid, Rank } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { heading, when } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { figure } from "./terms.js";

/** @typedef {{tournament: Tournament, standings: Standing[], entrants: Entrant[], organising: boolean}} Shown */

/** @type {Record<string, string>} */
const TIEBREAKS = { sonneborn_berger: "Sonneborn–Berger" };
const BRACKETS = { winners: "Winners' bracket", losers: "Losers' bracket", final: "Final" };
/** @type {Record<string, string>} */
const DECISIONS = { bye: "Bye", forfeit: "By forfeit", seed: "By seed", organiser: "By the organiser" };

/** @param {Tournament} tournament */
export const isKnockout = ({ format }) => format.endsWith("knockout");

/** @param {Tournament} tournament @param {number} [round] @returns {Match[]} */
function useMatches({ id, version }, round) {
  return useLoaded(() => getAll(v1`tournaments/${id}/matches`, { round }), [version, round]).value ?? [];
}

/** @param {{id: string, part: string}} props */
const CsvLink = ({ id, part }) =>
  html`<a class="button quiet" href=${address(v1`tournaments/${id}/${part}`, { format: "csv" })}>Download as CSV</a>`;

/** @param {Shown} props */
export function Standings({ tournament, standings }) {
  const knockout = isKnockout(tournament);
  const tiebreaks = tournament.tiebreaks.filter((name) => name !== "wins");
  const extra = knockout ? ["Out in round"] : tiebreaks.map((name) => TIEBREAKS[name] ?? heading(name));
  const points = tournament.format === "league" ? "Devil Points" : "Points";
  return html`
    <${Grid} label="Standings" class="ranking" heads=${["Place", "Entrant", points, "Won", "Drawn", "Lost", ...extra]}>
      ${standings.map(
        (line) => html`
        <tr key=${line.entrant}>
          <td><${Rank} rank=${line.rank} medal=${tournament.status === "finished"} /></td>
          <th scope="row"><bdi>${line.name}</bdi> ${line.status !== "active" && html`<span class="tag">${heading(line.status)}</span>`}</th>
          <td><b>${figure(line.points)}</b></td>
          <td>${line.wins}</td><td>${line.draws}</td><td>${line.losses}</td>
          ${knockout ? html`<td>${line.out_in_round}</td>` : tiebreaks.map((name) => html`<td class="muted">${figure(line.tiebreaks[name])}</td>`)}
        </tr>`,
      )}
    <//>
    <${CsvLink} id=${tournament.id} part="standings" />`;
}

/** How one entrant did against another at their table. @param {Match} match @param {Standing} own @param {Standing} other */
function meeting(match, own, other) {
  const rank = (/** @type {Standing} */ { entrant }) => match.result?.ranks[match.entrants.indexOf(entrant)] ?? 0;
  const [mark, look, said] = match.result
    ? [
        ["1", "won", "beat"],
        ["½", "drawn", "drew with"],
        ["0", "lost", "lost to"],
      ][Math.sign(rank(own) - rank(other)) + 1]
    : ["…", "live", "is playing"];
  const title = `Round ${match.round}: ${own.name} ${said} ${other.name}`;
  if (!match.games.length) return match.result && html`<span class="mark ${look}" title=${title}>${mark}</span>`;
  return html`<a class="mark ${look}" href=${to`games/${match.games.at(-1) ?? ""}`} title=${title} aria-label=${title}>${mark}</a>`;
}

/** @param {Shown} props */
export function CrossTable({ tournament, standings }) {
  const matches = useMatches(tournament);
  /** @param {Standing} own @param {number} place */
  const row = (own, place) => {
    const played = matches.filter((match) => match.entrants.includes(own.entrant));
    /** @param {Standing} other */
    const cell = (other) =>
      other === own
        ? html`<td class="self" />`
        : html`<td>${played.filter((match) => match.entrants.includes(other.entrant)).map((match) => meeting(match, own, other))}</td>`;
    return html`
      <tr key=${own.entrant}>
        <th scope="row"><span class="muted">${place + 1}</span> <bdi>${own.name}</bdi></th>
        ${standings.map(cell)}
        <td><b>${figure(own.points)}</b></td>
      </tr>`;
  };
  const heads = standings.map((line, place) => html`<abbr title=${line.name}>${place + 1}</abbr>`);
  return html`<${Grid} label="Cross-table" class="cross" heads=${["Entrant", ...heads, "Points"]}>${standings.map(row)}<//>`;
}

/** @param {{match: Match}} props */
function MatchCard({ match }) {
  const { result, games, status } = match;
  const ahead = (/** @type {number} */ place) => result && result.ranks[place] <= (match.advancing ?? 1);
  const waiting = match.starts_at ? when(match.starts_at) : "To be played";
  const note = result
    ? DECISIONS[result.decided_by]
    : ({ running: "Live", cancelled: "Cancelled" }[/** @type {string} */ (status)] ?? waiting);
  return html`
    <div class="match ${status}">
      ${match.names.map(
        (name, place) => html`
        <p class=${ahead(place) ? "ahead" : ""}>
          <bdi title=${name}>${name}</bdi>${result && games.length > 0 && html`<span>${figure(result.game_points[place])}</span>`}
        </p>`,
      )}
      <footer>
        ${note && html`<span>${note}</span>`}
        ${games.map((game, n) => html`<a href=${to`games/${game}`}>Game ${n + 1}</a>`)}
      </footer>
    </div>`;
}

/** One column a round. With `toCome`, a draw in pairs goes on to its final in empty places. @param {Match[]} matches @param {boolean} paired @param {boolean} toCome */
function tree(matches, paired, toCome) {
  /** @type {{round: number, ties: (Match | null)[]}[]} */
  const columns = [...Map.groupBy(matches, (match) => match.round)].map(([round, ties]) => ({ round, ties }));
  for (let last = columns[columns.length - 1]; paired && toCome && last.ties.length > 1; columns.push(last)) {
    last = { round: last.round + 1, ties: Array(Math.ceil(last.ties.length / 2)).fill(null) };
  }
  return html`
    <div class="scrolls bracket" tabindex="0" role="group" aria-label="Bracket">
      ${columns.map(
        ({ round, ties }, n) => html`
        <section class=${paired && columns[n + 1]?.ties.length * 2 === ties.length ? "halves" : ""}>
          <p class="round">Round ${round}</p>
          ${ties.map(
            (match) => html`
            <div class="tie">${match ? html`<${MatchCard} match=${match} />` : html`<div class="match empty">To be decided</div>`}</div>`,
          )}
        </section>`,
      )}
    </div>`;
}

/** @param {Shown} props */
export function Bracket({ tournament }) {
  const matches = useMatches(tournament);
  const paired = tournament.entrants_per_table === 2;
  if (tournament.format === "knockout") return matches.length > 0 && tree(matches, paired, !hasEnded(tournament));
  return Object.entries(BRACKETS).map(([bracket, title]) => {
    const own = matches.filter((match) => match.bracket === bracket);
    return own.length > 0 && html`<h2 class="part">${title}</h2>${tree(own, paired && bracket === "winners", false)}`;
  });
}

/** @param {Shown} props */
function Schedule({ tournament, entrants }) {
  const { submit, busy, error } = useAction();
  const places = Array.from({ length: tournament.entrants_per_table }, (_, n) => `Entrant ${n + 1}`);
  const onSubmit = submit(async (fields, form) => {
    const starts_at = fields.starts_at ? new Date(fields.starts_at).toISOString() : undefined;
    const match = { entrants: places.map((place) => fields[place]).filter(Boolean), starts_at };
    await create(v1`tournaments/${tournament.id}/matches`, { matches: [match] });
    form.reset();
  });
  const choices = entrants.filter(({ status }) => status === "active");
  return html`
    <form class="section" onSubmit=${onSubmit}>
      <h2>Schedule a match</h2>
      <div class="fields">
        ${places.map(
          (place, n) => html`
          <${Field} label=${place}>
            <select name=${place} required=${n < 2}>
              <option value="">Nobody</option>${choices.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
            </select>
          <//>`,
        )}
        <${Field} label="Starts at" hint="Empty for as soon as they are free."><input type="datetime-local" name="starts_at" /><//>
      </div>
      <div class="row"><${Alert} error=${error} /><button class="button" disabled=${busy}>Schedule</button></div>
    </form>`;
}

/** Every match and game, a round at a time. @param {Shown} props */
export function Matches(props) {
  const { tournament, organising } = props;
  const [chosen, choose] = useState(0);
  const round = chosen || tournament.round || 1;
  const matches = useMatches(tournament, round);
  return html`
    <div class="page-head">
      <select aria-label="Round" value=${round}
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => choose(Number(event.currentTarget.value))}>
        ${Array.from({ length: tournament.round || 1 }, (_, n) => html`<option value=${n + 1}>Round ${n + 1}</option>`)}
      </select>
      <${CsvLink} id=${tournament.id} part="matches" />
    </div>
    <div class="matches">${matches.map((match) => html`<${MatchCard} key=${match.id} match=${match} />`)}</div>
    ${organising && tournament.format === "manual" && !hasEnded(tournament) && html`<${Schedule} ...${props} />`}`;
}
