// How a tournament stands: the standings, the cross-table and the matches.
import { create, getAll, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, CsvButton, Field, Grid, Rank } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { heading, ordinal } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { isMe } from "./entrants.js";
import { MatchCard } from "./match-card.js";
import { figure, isKnockout } from "./terms.js";

/** @typedef {{tournament: Tournament, standings: Standing[], entrants: Entrant[], organising: boolean, refresh: () => void}} Shown */

/** @type {Record<string, string>} */
const TIEBREAKS = { sonneborn_berger: "Sonneborn–Berger" };

/** @param {Tournament} tournament @param {number} [round] @returns {Match[]} */
export function useMatches({ id, version }, round) {
  return useLoaded(() => getAll(v1`tournaments/${id}/matches`, { round }), [version, round]).value ?? [];
}

/** @param {{id: string, part: string}} props */
const CsvLink = ({ id, part }) => html`<${CsvButton} name=${part} path=${v1`tournaments/${id}/${part}`} />`;

/** The figures after an entrant's points, by heading. @param {Tournament} tournament @param {Standing[]} standings */
function standingColumns(tournament, standings) {
  /** @type {Record<string, (line: Standing) => Children>} */
  const columns = {};
  if (tournament.entrants_per_table > 2) {
    // Second of four is no defeat, so bigger tables count places.
    for (let n = 0; n < tournament.entrants_per_table; n++) columns[ordinal(n + 1)] = (line) => line.places?.[n];
  } else {
    columns.Won = (line) => line.wins;
    columns.Drawn = (line) => line.draws;
    columns.Lost = (line) => line.losses;
  }
  if (standings.some((line) => line.byes)) columns.Byes = (line) => line.byes;
  if (isKnockout(tournament)) columns["Out in round"] = (line) => line.out_in_round;
  for (const name of tournament.tiebreaks.filter((name) => name !== "wins")) {
    columns[TIEBREAKS[name] ?? heading(name)] = (line) =>
      html`<span class="muted">${figure(line.tiebreaks[name])}</span>`;
  }
  return columns;
}

/** @param {Shown} props */
export function Standings({ tournament, standings, entrants }) {
  const columns = standingColumns(tournament, standings);
  const points = tournament.format === "league" ? "Devil Points" : "Points";
  const own = new Set(entrants.filter(({ members }) => members.some(isMe)).map(({ id }) => id));
  /** @param {Standing} line */
  const tags = ({ entrant, status, struck_out }) =>
    [own.has(entrant) && "You", struck_out ? "Struck out" : status !== "active" && heading(status)].map(
      (tag) => tag && html` <span class="tag">${tag}</span>`,
    );
  /** @param {Standing} line */
  const row = (line) => html`
    <tr key=${line.entrant} class=${own.has(line.entrant) ? "own" : ""}>
      <td><${Rank} rank=${line.rank} medal=${tournament.status === "finished"} /></td>
      <th scope="row"><bdi>${line.name}</bdi>${tags(line)}</th>
      <td><b>${figure(line.points)}</b></td>
      ${Object.values(columns).map((cell) => html`<td>${cell(line)}</td>`)}
    </tr>`;
  return html`
    <${Grid} label="Standings" class="ranking" heads=${["Place", "Entrant", points, ...Object.keys(columns)]}>${standings.map(row)}<//>
    <${CsvLink} id=${tournament.id} part="standings" />`;
}

/** How one entrant did against another at their table. @param {Match} match @param {Standing} own @param {Standing} other */
function meeting(match, own, other) {
  if ([own, other].some((line) => line.struck_out)) return null;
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
  return html`<a class="mark ${look}" href=${to`games/${match.games.at(-1) ?? ""}`} title=${title} aria-label="${mark} · ${title}">${mark}</a>`;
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

/** @param {Shown} props */
function Schedule({ tournament, entrants, refresh }) {
  const { submit, busy, error } = useAction();
  const places = Array.from({ length: tournament.entrants_per_table }, (_, n) => `Entrant ${n + 1}`);
  const onSubmit = submit(async (fields, form) => {
    const starts_at = fields.starts_at ? new Date(fields.starts_at).toISOString() : undefined;
    const match = { entrants: places.map((place) => fields[place]).filter(Boolean), starts_at };
    await create(v1`tournaments/${tournament.id}/matches`, { matches: [match] });
    form.reset();
    refresh();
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
    <div class="matches">${matches.map((match) => html`<${MatchCard} key=${match.id} ...${props} match=${match} />`)}</div>
    ${organising && tournament.format === "manual" && tournament.status !== "cancelled" && html`<${Schedule} ...${props} />`}`;
}
