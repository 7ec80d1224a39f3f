// A knockout's brackets, with a column for each round.
import { hasEnded } from "../api.js";
import { html } from "../vendor/preact.js";
import { MatchCard } from "./match-card.js";
import { useMatches } from "./results.js";

/** @typedef {import("./results.js").Shown} Shown */
/** @typedef {{round: number, slots: (Match | "to come" | undefined)[]}} Column A slot is empty where two byes met. */

/**
 * A column for each round. With `sizeOf`, the nth has that many slots, and each match is in its own.
 * @param {Match[]} matches @param {(n: number) => number} [sizeOf] @returns {Column[]}
 */
function columnsOf(matches, sizeOf) {
  return [...Map.groupBy(matches, (match) => match.round)].map(([round, played], n) => ({
    round,
    slots: sizeOf
      ? Array.from({ length: sizeOf(n) }, (_, slot) => played.find((match) => match.position === slot + 1))
      : played,
  }));
}

/** Adds the rounds that lead on to the final. @param {Column[]} columns @returns {Column[]} */
function withRoundsToCome(columns) {
  const last = columns[columns.length - 1];
  if (last.slots.length === 1) return columns;
  const next = { round: last.round + 1, slots: Array(Math.ceil(last.slots.length / 2)).fill("to come") };
  return withRoundsToCome([...columns, next]);
}

/** With `joined`, lines lead from each match to the one that its winner plays next. @param {{columns: Column[], joined: boolean, shown: Shown}} props */
function Tree({ columns, joined, shown }) {
  /** @param {number} n */
  const linesAfter = (n) => {
    if (!joined || !columns[n + 1]) return "";
    return columns[n + 1].slots.length < columns[n].slots.length ? "halves" : "level";
  };
  /** @param {Column["slots"][number]} slot */
  const tie = (slot) => {
    if (!slot) return html`<div class="tie vacant" />`;
    if (slot === "to come") return html`<div class="tie"><div class="match empty">To be decided</div></div>`;
    return html`<div class="tie" key=${slot.id}><${MatchCard} ...${shown} match=${slot} /></div>`;
  };
  return html`
    <div class="scrolls bracket" tabindex="0" role="group" aria-label="Bracket">
      ${columns.map(({ round, slots }, n) => html`<section class=${linesAfter(n)}><p class="round">Round ${round}</p>${slots.map(tie)}</section>`)}
    </div>`;
}

/** @param {Shown} shown */
export function Bracket(shown) {
  const { tournament } = shown;
  const matches = useMatches(tournament);
  if (!matches.length) return null;
  const paired = tournament.entrants_per_table === 2;
  /** @param {string} title @param {Column[]} columns */
  const part = (title, columns) =>
    columns.length > 0 &&
    html`${title && html`<h2 class="part">${title}</h2>`}<${Tree} columns=${columns} joined=${paired} shown=${shown} />`;
  if (tournament.format === "knockout") {
    const columns = columnsOf(matches.filter((match) => !match.third_place));
    return [
      part("", paired && !hasEnded(tournament) ? withRoundsToCome(columns) : columns),
      part("Third place", columnsOf(matches.filter((match) => match.third_place))),
    ];
  }
  /** @param {string} bracket */
  const of = (bracket) => matches.filter((match) => match.bracket === bracket);
  // The losers' bracket starts half as high as the winners', and halves in every second round.
  const firstRound = matches.filter((match) => match.round === 1).length;
  const losersSize = (/** @type {number} */ n) => firstRound / 2 ** (1 + Math.floor(n / 2));
  return [
    part("Winners' bracket", columnsOf(of("winners"))),
    part("Losers' bracket", columnsOf(of("losers"), paired ? losersSize : undefined)),
    part("Final", columnsOf(of("final"))),
  ];
}
