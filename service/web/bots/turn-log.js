// Beside a replay: what the visitor's own bots logged in the turn that is shown.
import { get, v1 } from "../api.js";
import { useLoaded } from "../lib/hooks.js";
import { session } from "../lib/session.js";
import { words } from "../lib/text.js";
import { html } from "../vendor/preact.js";

/** Asking only when there may be logs spares most visitors a refused request. @param {Replay} replay */
async function ownLogs({ id, seats }) {
  if (!session.me) return [];
  const bots = (await get(v1`bots`)).items;
  const names = [session.me.name, ...bots.map((/** @type {Api["Bot"]} */ bot) => bot.name)];
  const isOwn = seats.some((seat) => !seat.house && names.includes(seat.name));
  return isOwn ? (await get(v1`games/${id}/logs`)).items : [];
}

/** @param {{replay: Replay, turn: number, seek: (turn: number) => void}} props */
export function TurnLog({ replay, turn, seek }) {
  /** @type {Api["TurnLog"][] | undefined} */
  const turns = useLoaded(() => ownLogs(replay), [replay.id]).value;
  if (!turns?.length) return null;
  const shown = turns.filter((entry) => entry.turn === turn);
  const next = turns.find((entry) => entry.turn > turn);
  /** @param {Api["TurnLog"]} entry */
  const report = ({ seat, cpu_seconds, log, fault }) => html`
    <p>
      <b><bdi>${replay.seats[seat].name}</bdi></b>, turn ${turn}
      ${cpu_seconds != null && html`<span class="muted"> · ${(cpu_seconds * 1000).toFixed(1)} ms of CPU time</span>`}
    </p>
    ${fault && html`<p class="alert">Fault: ${words(fault.kind)}</p><pre tabindex="0">${fault.message}</pre>`}
    ${log && html`<pre tabindex="0">${log}</pre>`}
    <p class="muted"><small>Try it at home: <code>gamenight bot replay FILE ${replay.id} --turn ${turn}</code></small></p>`;
  return html`
    <section class="panel turn-log" aria-label="Your bot's log">
      <h2>Your bot's log</h2>
      ${shown.length ? shown.map(report) : html`<p class="muted">Nothing in this turn.</p>`}
      <div class="row">
        ${next && html`<button type="button" class="button quiet" onClick=${() => seek(next.turn)}>Its next turn</button>`}
        ${turns
          .filter((entry) => entry.fault)
          .slice(0, 5)
          .map(
            (entry) =>
              html`<button type="button" class="button quiet" onClick=${() => seek(entry.turn)}>Fault in turn ${entry.turn}</button>`,
          )}
      </div>
    </section>`;
}
