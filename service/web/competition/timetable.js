// A competition's stages, as planned or as they stand.
import { to } from "../lib/routes.js";
import { plural } from "../lib/text.js";
import { html } from "../vendor/preact.js";

/** A time in this browser's zone, which it names. @param {string} time RFC 3339. */
export const localTime = (time) =>
  new Date(time).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** @param {Api["StagePart"]} part */
export const linkTo = ({ ladder, tournament }) =>
  ladder ? to`ladders/${ladder}` : to`tournaments/${tournament ?? ""}`;

/** @type {Record<string, string>} */
const STATUSES = {
  waiting: "To come",
  play_off: "Play-off",
  running: "Playing",
  provisional: "To be confirmed",
  confirmed: "Confirmed",
};

/** @param {Open} stage */
function timesOf({ when, starts_at, ends_at, started_at, ended_at }) {
  const start = started_at
    ? `Started ${localTime(started_at)}`
    : when + (starts_at ? `, from ${localTime(starts_at)}` : "");
  if (ended_at) return `${start}, ended ${localTime(ended_at)}`;
  return ends_at ? `${start}, until ${localTime(ends_at)}` : start;
}

/** @param {{stages: Open[], actions?: (stage: Open) => Children}} props */
export function Timetable({ stages, actions }) {
  /** @param {Open} stage */
  const line = (stage) => html`
    <li key=${stage.id}>
      <h3>${stage.name} ${stage.status && html`<span class="tag ${stage.status === "running" ? "live" : ""}">${STATUSES[stage.status]}</span>`}</h3>
      <p>${stage.rules}</p>
      <p class="muted">${timesOf(stage)}${stage.games > 0 && ` · ${plural(stage.entrants, "entrant")}, about ${plural(stage.games, "game")}`}</p>
      ${stage.obstacle && html`<p class="alert">${stage.obstacle}</p>`}
      <div class="row">
        ${[...(stage.play_offs ?? []), ...(stage.parts ?? [])].map((part) => html`<a class="button" href=${linkTo(part)}>${part.name}</a>`)}
        ${actions?.(stage)}
      </div>
    </li>`;
  return html`<ol class="timetable">${stages.map(line)}</ol>`;
}
