import { verdict } from "../table/panels.js";
import { html } from "../vendor/preact.js";
import { to } from "./routes.js";
import { pictureOf } from "./rulesets.js";
import { listOf, plural, seatNames } from "./text.js";

/** @param {Game} game @returns {[string, boolean]} What to say of it, and whether it needs the viewer. */
function stateOf(game) {
  if (game.status === "waiting") {
    const open = game.seats.filter((seat) => seat.status === "open").length;
    return [open ? `${plural(open, "seat")} free` : "Waiting", false];
  }
  if (game.status !== "active")
    return [game.result ? "Finished" : game.status === "expired" ? "Expired" : "Called off", false];
  return game.my_seats.some((seat) => game.to_move.includes(seat)) ? ["Your turn", true] : [`Turn ${game.turn}`, false];
}

/** Links to games. `tag` is said of each in place of its state. @param {{games?: Game[], rulesets: Ruleset[], empty?: string, tag?: string}} props */
export function GameList({ games, rulesets, empty, tag }) {
  if (!games?.length) return html`<p class="muted">${games ? empty : "Looking…"}</p>`;
  /** @param {Game} game */
  const item = (game) => {
    const [state, urgent] = tag ? [tag, true] : stateOf(game);
    const names = seatNames(game.seats).filter((_, seat) => game.seats[seat].name);
    return html`
      <li key=${game.id}>
        <a href=${to`games/${game.id}`}>
          <img src=${pictureOf(game.ruleset)} alt="" />
          <span>
            <b>${rulesets.find((ruleset) => ruleset.id === game.ruleset)?.title}</b>
            <small>${game.result && `${verdict(game)} · `}${listOf(names)}</small>
          </span>
          <span class="tag ${urgent ? "live" : ""}">${state}</span>
        </a>
      </li>`;
  };
  return html`<ul class="links">${games.map(item)}</ul>`;
}
