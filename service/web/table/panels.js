// Beside the table: the play-by-play, the score sheet, the rules, the talk and the result.
import { SeatName } from "../kit/seats.js";
import { useAction } from "../lib/hooks.js";
import { Markdown } from "../lib/markdown.js";
import { Alert, Dialog, Grid } from "../lib/parts.js";
import { listOf, ordinal, seatNames } from "../lib/text.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";

const STORY_LINES = 200;

/** A list that keeps its newest line in sight, unless the reader has scrolled back. @param {{label: string, empty: string, lines: Children[]}} props */
function Feed({ label, empty, lines }) {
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

/** @param {{log: GameEvent[], game: Position, say?: (text: string, to: string | number) => Promise<unknown>}} props */
export function Talk({ log, game, say }) {
  const { submit, error } = useAction();
  const names = seatNames(game.seats);
  const lines = useMemo(
    () =>
      log
        .filter((event) => event.type === "message")
        .map(
          ({ id, seat, to, text }) => html`
      <p key=${id}>
        <${SeatName} seat=${seat} names=${names} />${" "}
        ${to !== "all" && html`<i class="muted">whispers to ${to === "side" ? "the team" : names[to]}</i> `}
        <bdi>${text}</bdi>
      </p>`,
        ),
    [log],
  );
  const send = submit(async ({ text, to = "all" }, form) => {
    await say?.(text, /^\d+$/.test(to) ? Number(to) : to);
    /** @type {HTMLInputElement} */ (form.elements.namedItem("text")).value = "";
  });
  const teamed = game.status === "active" && game.sides.some((side) => side.length > 1);
  return html`
    <section class="panel talk">
      <h2>Table talk</h2>
      <${Feed} label="Table talk" empty="Nobody has said anything." lines=${lines} />
      ${
        say &&
        html`
        <form onSubmit=${send}>
          <input name="text" aria-label="Message" placeholder="Say something…" autocomplete="off" required />
          ${
            names.length > 2 &&
            html`
            <select name="to" aria-label="Who hears it">
              <option value="all">To everyone</option>
              ${teamed && html`<option value="side">To my team</option>`}
              ${names.map((name, seat) => seat !== game.seat && html`<option value=${seat}>To ${name}</option>`)}
            </select>`
          }
          <button class="button">Send</button>
        </form>
        <${Alert} error=${error} />`
      }
    </section>`;
}

/** One sentence on how a game ended. @param {Pick<Position, "status" | "seats" | "sides" | "result">} game @param {number | null} me */
function verdict({ status, seats, sides, result }, me) {
  if (!result) return status === "expired" ? "The game was left idle, and has expired." : "The game was called off.";
  const winners = result.winners.map((seat) => (seat === me ? "You" : seatNames(seats)[seat]));
  if (!winners.length) return me === null ? "Nobody wins." : "Not this time.";
  if (winners.length === seats.length && sides.length > 1) return "Honours are shared.";
  const ending = me !== null && result.winners.includes(me) ? "win!" : winners.length > 1 ? "win." : "wins.";
  return `${listOf(winners)} ${ending}`;
}

const REASONS = { completed: "", resignation: "Decided by a resignation.", timeout: "Decided on time." };

/**
 * `children` are what to do next. With them, the result comes into view and takes the focus.
 * @param {{game: Position, me: number | null, renderer: LoadedRenderer, children?: Children}} props
 */
export function Outcome({ game, me, renderer, children }) {
  const { result } = game;
  const [names, format] = [seatNames(game.seats), renderer.formatScore];
  const order = names.map((_, seat) => seat).sort((a, b) => (result ? result.ranks[a] - result.ranks[b] : 0));
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!children) return;
    card.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  return html`
    <section ref=${card} class="outcome" aria-label="Result" tabindex="-1">
      <div>
        <h2>${verdict(game, me)}</h2>
        ${result && REASONS[result.reason] && html`<p>${REASONS[result.reason]}</p>`}
        <div class="row">${children}</div>
      </div>
      ${
        result &&
        html`
        <${Grid} label="Ranks" heads=${["Place", "Player", "Score"]}>
          ${order.map(
            (seat) => html`
            <tr class=${result.winners.includes(seat) ? "winner" : ""}>
              <td>${ordinal(result.ranks[seat])}</td>
              <td><${SeatName} seat=${seat} names=${names} /></td>
              <td>${format(result.scores[seat])}</td>
            </tr>`,
          )}
        <//>`
      }
    </section>`;
}
