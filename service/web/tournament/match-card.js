// One match, and the organiser's way to correct its result.
import { request, v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Dialog, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { ordinal, when } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { figure } from "./terms.js";

/** @typedef {{match: Match, tournament: Tournament, organising: boolean, refresh: () => void}} MatchProps */

/** @type {Record<string, string>} */
const DECISIONS = { bye: "Bye", forfeit: "By forfeit", seed: "By seed", organiser: "By the organiser" };

/** @param {MatchProps & {onClose: () => void}} props */
function Correction({ match, tournament, refresh, onClose }) {
  const { submit, busy, error } = useAction();
  const save = submit(async (fields) => {
    const body = { ranks: match.entrants.map((id) => Number(fields[id])), reason: fields.reason || undefined };
    await request("PUT", v1`tournaments/${tournament.id}/matches/${match.id}/result`, { body });
    refresh();
    onClose();
  });
  /** @param {string} id @param {number} place */
  const menu = (id, place) => html`
    <${Field} label=${match.names[place]}>
      <select name=${id}>
        ${match.entrants.map((_, n) => html`<option value=${n + 1} defaultSelected=${n + 1 === match.result?.ranks[place]}>${ordinal(n + 1)}</option>`)}
      </select>
    <//>`;
  return html`
    <${Dialog} title="Set the result" onClose=${onClose}>
      <form class="stack" onSubmit=${save}>
        <p class="muted">It changes the standings, and not the games or ratings. ${!match.advancing && "Give the same place for a draw."}</p>
        <div class="fields">${match.entrants.map(menu)}</div>
        <${Field} label="Reason" hint="It goes into the log, which the entrants can read."><input name="reason" maxlength="500" /><//>
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Save</button></div>
      </form>
    <//>`;
}

/**
 * What stands beside a name. Between two it is the games won. That share means little at a bigger table, and nothing
 * after a correction, so then it is the place and the points earned.
 * @param {Match} match @param {Tournament} tournament @param {number} place
 */
function outcome({ result, entrants, games, advancing }, { format }, place) {
  if (!result || entrants.length === 1) return "";
  if (entrants.length === 2 && format !== "league" && result.decided_by !== "organiser") {
    return games.length ? figure(result.game_points[place]) : "";
  }
  const [rank, points] = [ordinal(result.ranks[place]), result.points[place]];
  return advancing ? rank : `${rank} · ${format === "league" && points > 0 ? "+" : ""}${figure(points)}`;
}

/** @param {Match} match */
function noteOf({ result, status, starts_at, struck_out }) {
  if (struck_out?.length) return "Struck out";
  if (result) return DECISIONS[result.decided_by];
  if (status === "scheduled") return starts_at ? when(starts_at) : "To be played";
  return status === "running" ? "Live" : "Cancelled";
}

/** @param {MatchProps} props */
export function MatchCard(props) {
  const { match, tournament, organising } = props;
  const { result, games, status, names, advancing } = match;
  const [correcting, setCorrecting] = useState(false);
  const places = names.map((_, place) => place);
  if (result && names.length > 2) places.sort((one, other) => result.ranks[one] - result.ranks[other]);
  const isBuiltOn = advancing && match.round < tournament.round;
  const correctable =
    organising && names.length > 1 && status !== "running" && tournament.status !== "cancelled" && !isBuiltOn;
  /** @param {number} place */
  const line = (place) => {
    const name = match.struck_out?.includes(match.entrants[place]) ? html`<s>${names[place]}</s>` : names[place];
    return html`
      <p class=${result && result.ranks[place] <= (advancing ?? 1) ? "ahead" : ""}>
        <bdi title=${names[place]}>${name}</bdi><span>${outcome(match, tournament, place)}</span>
      </p>`;
  };
  return html`
    <div class="match ${status}">
      ${places.map(line)}
      <footer>
        ${noteOf(match) && html`<span>${noteOf(match)}</span>`}
        ${games.map((game, n) => html`<a href=${to`games/${game}`}>Game ${n + 1}</a>`)}
        ${correctable && html`<button type="button" onClick=${() => setCorrecting(true)}>${result ? "Correct" : "Set the result"}</button>`}
      </footer>
    </div>
    ${correcting && html`<${Correction} ...${props} onClose=${() => setCorrecting(false)} />`}`;
}
