// A tournament's terms and state, in words.
import { describeCpuSeconds } from "../lib/clocks.js";
import { plural, when } from "../lib/text.js";
import { html } from "../vendor/preact.js";

/** @type {Record<Tournament["format"], [string, string]>} */
export const FORMATS = {
  round_robin: ["Round robin", "Everyone meets everyone."],
  swiss: ["Swiss", "A few rounds, each pairing entrants of like score."],
  knockout: ["Knockout", "Lose once and you are out."],
  double_knockout: ["Double knockout", "Lose twice and you are out."],
  league: ["League", "Everyone meets everyone, for Devil Points."],
  manual: ["By hand", "You schedule each match."],
};

/** Points, to at most two decimal places. @param {number} value */
export const figure = (value) => String(Math.round(value * 100) / 100).replace("-", "−");

/** @param {Tournament} tournament */
export const isKnockout = ({ format }) => format.endsWith("knockout");

/** @param {Tournament} tournament */
export function termsOf({ format, entrant_count, entrants_per_table, games_per_match, clock, cpu_seconds, rated }) {
  return [
    FORMATS[format][0],
    plural(entrant_count, "entrant"),
    entrants_per_table > 2 && `tables of ${entrants_per_table}`,
    games_per_match > 1 && `${games_per_match} games a match`,
    `${clock.move_seconds}\u00a0s\u00a0a\u00a0move`,
    cpu_seconds && describeCpuSeconds(cpu_seconds),
    rated && "rated",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{tournament: Tournament}} props */
export function StatusTag({ tournament: { status, starts_at, start_refused, round, rounds, open_entry } }) {
  let scheduled = open_entry ? "Open for entries" : "By invitation";
  if (starts_at) scheduled = start_refused ? "Waiting for the organiser" : `Starts ${when(starts_at)}`;
  const text = {
    scheduled,
    running: round ? `Round ${round}${rounds ? ` of ${rounds}` : ""}` : "Under way",
    paused: "Paused",
    finished: "Finished",
    cancelled: "Cancelled",
  };
  return html`<span class="tag ${status === "running" ? "live" : ""}">${text[status]}</span>`;
}
