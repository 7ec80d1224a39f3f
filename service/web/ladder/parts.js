// What the pages of ladders share: following one live, its state in words, and a rating's interval as a bar.
import { get, sleep, v1 } from "../api.js";
import { useLoaded } from "../lib/hooks.js";
import { when } from "../lib/text.js";
import { html, useEffect, useState } from "../vendor/preact.js";

const WAIT_SECONDS = 30;
const PAUSE_MS = 1000;

/** The ladder, kept up to date by long-polls. A busy one changes many times a second, so they are spaced out. @param {string} id */
export function useLadder(id) {
  const { value: first, error } = useLoaded(() => get(v1`ladders/${id}`), [id]);
  const [latest, setLatest] = useState(/** @type {Api["Ladder"] | null} */ (null));
  useEffect(() => {
    const stop = new AbortController();
    /** @param {Api["Ladder"]} ladder */
    async function follow(ladder) {
      while (ladder.status !== "ended" && !stop.signal.aborted) {
        const query = { after: ladder.version, wait: WAIT_SECONDS };
        ladder = await get(v1`ladders/${id}`, query, stop.signal).catch(() => ladder);
        setLatest(ladder);
        await sleep(PAUSE_MS);
      }
    }
    if (first) follow(first);
    return () => stop.abort();
  }, [first]);
  return { ladder: /** @type {Api["Ladder"] | undefined} */ (latest ?? first), error };
}

/** @param {{ladder: Api["Ladder"]}} props */
export function LadderTag({ ladder: { status, games_in_play, entrants } }) {
  const open = games_in_play ? "Playing" : entrants ? "Resting" : "Open for entries";
  const text = { open, closing: "Final games", ended: "Ended" }[status];
  return html`<span class="tag ${games_in_play ? "live" : ""}">${text}</span>`;
}

/** @param {Api["Ladder"]} ladder */
export const endOf = ({ status, ends_at }) =>
  ends_at && `Versions ${status === "open" ? "freeze" : "froze"} ${when(ends_at)}`;

/** @typedef {{rating: number, low: number, high: number}} Rated */

/** @param {{rated: Rated}} props */
export const Elo = ({ rated: { rating, high } }) =>
  html`<b>${Math.round(rating)}</b> <small class="muted">±\u00a0${Math.round(high - rating)}</small>`;

/** A function that draws any of these intervals as a bar, all on one scale. @param {Rated[]} all */
export function intervalBars(all) {
  const least = Math.min(...all.map(({ low }) => low));
  const span = Math.max(...all.map(({ high }) => high)) - least || 1;
  /** @param {number} value */
  const at = (value) => `${(100 * (value - least)) / span}%`;
  return (/** @type {Rated} */ { rating, low, high }) => html`
    <span class="interval" role="img" aria-label="From ${Math.round(low)} to ${Math.round(high)}"
      style=${{ "--low": at(low), "--high": at(high), "--rating": at(rating) }} />`;
}

/** The share of the points, with a draw as a half. @param {Api["LadderScore"]} score */
export function shareOf({ wins, draws, losses }) {
  const total = wins + draws + losses;
  return total ? (wins + draws / 2) / total : null;
}
