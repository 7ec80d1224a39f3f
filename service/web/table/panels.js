// Beside the table: the play-by-play, the score sheet and the rules.
import { SeatName } from "../kit/seats.js";
import { Markdown } from "../lib/markdown.js";
import { Dialog } from "../lib/parts.js";
import { seatNames, words } from "../lib/text.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";

const STORY_LINES = 200;

/** A list that keeps its newest line in sight, unless the reader has scrolled back. @param {{label: string, empty: string, lines: Children[]}} props */
export function Feed({ label, empty, lines }) {
  const feed = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) feed.current?.scrollTo(0, feed.current.scrollHeight);
  }, [lines]);
  /** @param {{currentTarget: HTMLElement}} event */
  const onScroll = ({ currentTarget: box }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  };
  return html`
    <div ref=${feed} class="feed" role="log" aria-label=${label} tabindex="0" onScroll=${onScroll}>
      ${lines.length ? lines : html`<p class="muted">${empty}</p>`}
    </div>`;
}

/** @param {GameEvent} event @param {string[]} names */
function refereeSays(event, names) {
  const name = names[event.seat];
  switch (event.type) {
    case "seat_taken":
      return `${name} sits down.`;
    case "game_started":
      return "The game begins.";
    case "move_played":
      if (event.fallback) return `${name} failed to choose (${words(event.fallback)}), so a fallback move is played.`;
      return event.by === "timeout" ? `${name} ran out of time, so the default move is played.` : null;
    case "seat_forfeited":
      return event.reason === "resignation" ? `${name} resigns.` : `${name} forfeits on time.`;
    case "game_ended":
      return "The game is over.";
  }
}

/** @param {{log: GameEvent[], seats: Seat[], renderer: LoadedRenderer}} props */
export function Story({ log, seats, renderer }) {
  const lines = useMemo(() => {
    const names = seatNames(seats);
    return log
      .flatMap((event) => {
        const text = [refereeSays(event, names), renderer.describe(event, names)].filter(Boolean).join(" ");
        return text ? [html`<p key=${event.id}>${text}</p>`] : [];
      })
      .slice(-STORY_LINES);
  }, [log]);
  return html`<${Feed} label="Play-by-play" empty="Nothing has happened yet." lines=${lines} />`;
}

/** @param {{sheet?: ScoreSheet, seats: Seat[], renderer: LoadedRenderer}} props */
export function Sheet({ sheet, seats, renderer }) {
  return useMemo(() => {
    if (!sheet) return html`<p class="feed muted">There is no score yet.</p>`;
    const [names, format] = [seatNames(seats), renderer.formatScore];
    const who = (/** @type {number} */ seat) => html`<${SeatName} seat=${seat} names=${names} /> `;
    const named = (/** @type {string} */ text) => text.replace(/\bseat (\d+)/gi, (all, seat) => names[seat] ?? all);
    const sections = [...Map.groupBy(sheet.lines, (line) => line.section)];
    return html`
      <div class="feed sheet" tabindex="0" role="group" aria-label="Score sheet">
        <table>
          ${sections.map(
            ([section, lines]) => html`
            <tbody>
              <tr><th colspan="3" scope="rowgroup">${named(section)}</th></tr>
              ${lines.map(
                (line) => html`
                <tr class=${line.counts ? "" : "muted"}>
                  <td>${line.seats.map(who)}</td><td>${named(line.label)}</td>
                  <td>${line.counts ? format(line.points) : `(${format(line.points)})`}</td>
                </tr>`,
              )}
            </tbody>`,
          )}
          <tfoot>
            <tr><th colspan="3">Total · ${sheet.lowest_wins ? "lowest" : "highest"} wins</th></tr>
            ${sheet.totals.map((total, seat) => html`<tr><td colspan="2">${who(seat)}</td><td>${format(total)}</td></tr>`)}
          </tfoot>
        </table>
      </div>`;
  }, [sheet]);
}

/** @param {{ruleset: Ruleset}} props */
export function RulesButton({ ruleset }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="button quiet" onClick=${() => setOpen(true)}>Rules</button>
    ${
      open &&
      html`
      <${Dialog} wide title=${ruleset.title} onClose=${() => setOpen(false)}>
        <p class="lede">${ruleset.summary}</p>
        <${Markdown} text=${ruleset.rules} />
        <p class="muted">${ruleset.credit}</p>
      <//>`
    }`;
}
