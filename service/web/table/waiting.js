// A game whose seats are not all taken.
import { post, v1 } from "../api.js";
import { SeatName } from "../kit/seats.js";
import { describeClock } from "../lib/clocks.js";
import { recount } from "../lib/feed.js";
import { useAction } from "../lib/hooks.js";
import { describeOptions } from "../lib/options.js";
import { Alert, Copyable } from "../lib/parts.js";
import { absolute, to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { session, somebody } from "../lib/session.js";
import { seatNames } from "../lib/text.js";
import { html } from "../vendor/preact.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** @type {Record<string, string>} */
const STATES = { seated: "is ready", invited: "is invited", open: "for anyone", reserved: "kept for a friend" };

/** What a player agrees to by sitting down. @param {{game: Game, ruleset: Ruleset}} props */
function GameTerms({ game, ruleset }) {
  const options = describeOptions(ruleset, game.options);
  const terms = [["Clock", describeClock(game.clock)], ...(options.length ? options : [["Options", "The usual."]])];
  return html`<dl class="game-terms">${terms.map(([name, text]) => html`<dt>${name}</dt><dd>${text}</dd>`)}</dl>`;
}

/**
 * `seated` is called when the viewer has taken a seat. `children` follow the seats.
 * @param {{game: Game, ruleset: Ruleset, invite?: string, seated: () => void, children?: Children}} props
 */
export function Waiting({ game, ruleset, invite, seated, children }) {
  const { run, error, busy } = useAction();
  const names = seatNames(game.seats);
  const link = to`games/${game.id}`;
  const watching = !game.my_seats.length;
  /** @param {Open} body @param {string} label */
  const offer = (body, label, look = "primary") => {
    const sit = async () => {
      await somebody();
      await post(v1`games/${game.id}/seats`, body);
      recount();
      seated();
    };
    return html`<button class="button ${look}" disabled=${busy} onClick=${() => run(sit)}>${label}</button>`;
  };
  /** @param {Seat} held @param {number} seat */
  const choices = ({ status, name, invite_code }, seat) => {
    if (invite_code && status === "reserved") {
      return html`<${Copyable} label="Invitation link" text=${absolute(`${link}?invite=${invite_code}`)} />`;
    }
    if (status === "invited" && name === session.me?.name) {
      return html`<div class="row">${offer({ seat }, "Accept")}${offer({ seat, decline: true }, "Decline", "")}</div>`;
    }
    if (status !== "open") return null;
    return watching
      ? offer({ seat }, "Take this seat")
      : html`<${Copyable} label="Link to this table" text=${absolute(link)} />`;
  };
  return html`
    <section class="panel waiting">
      <img src=${pictureOf(game.ruleset)} alt="" />
      <h2>${invite && watching ? "A seat has been kept for you" : "Waiting for players"}</h2>
      <${GameTerms} game=${game} ruleset=${ruleset} />
      ${
        invite && watching
          ? offer({ invite_code: invite }, "Take my seat")
          : html`<p class="muted">The game begins as soon as every seat is taken.</p>`
      }
      <ul>
        ${game.seats.map(
          (held, seat) => html`
          <li>
            <span><${SeatName} seat=${seat} names=${names} /> <span class="muted">${STATES[held.status ?? "open"]}</span></span>
            ${choices(held, seat)}
          </li>`,
        )}
      </ul>
      ${
        (!watching || game.created_by_me) &&
        LOOPBACK.test(location.hostname) &&
        html`
        <p class="muted"><small>
          A link to ${location.hostname} works only on this computer. For friends elsewhere, serve with <code>--host 0.0.0.0</code> and open this computer's address.
        </small></p>`
      }
      <${Alert} error=${error} />
      ${children}
    </section>`;
}
