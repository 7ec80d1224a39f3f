// Table talk: the messages of a game, and the form that sends one.
import { SeatName } from "../kit/seats.js";
import { useAction } from "../lib/hooks.js";
import { Alert } from "../lib/parts.js";
import { seatNames } from "../lib/text.js";
import { html, useMemo } from "../vendor/preact.js";
import { Feed } from "./panels.js";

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
