import { html } from "../vendor/preact.js";
import { to } from "./routes.js";
import { pictureOf } from "./rulesets.js";
import { invitesMe } from "./session.js";
import { listOf, plural, seatNames } from "./text.js";

/** @param {Game} game @returns {[string | null, boolean]} What to say of it, and whether it needs the viewer. */
function stateOf(game) {
  if (game.status === "waiting") {
    const open = game.seats.filter((seat) => seat.status === "open").length;
    return invitesMe(game) ? ["Invited", true] : [open ? `${plural(open, "seat")} free` : "Waiting", false];
  }
  if (game.status !== "active")
    return [{ finished: null, expired: "Expired", aborted: "Called off" }[game.status], false];
  return game.my_seats.some((seat) => game.to_move.includes(seat)) ? ["Your turn", true] : [`Turn ${game.turn}`, false];
}

/** Who plays, or who beat whom. @param {Game} game */
function companyOf({ seats, result }) {
  const names = seatNames(seats);
  const winners = names.filter((_, seat) => result?.winners.includes(seat));
  const others = names.filter((_, seat) => seats[seat].name && !result?.winners.includes(seat));
  if (winners.length && others.length) return `${listOf(winners)} beat ${listOf(others)}`;
  return winners.length > 1 ? `${listOf(winners)} drew` : listOf([...winners, ...others]);
}

/**
 * Links to games, or to their replays. `tag` is said of each in place of its state.
 * @param {{games?: Game[], rulesets: Ruleset[], empty?: string, tag?: string, replays?: boolean}} props
 */
export function GameList({ games, rulesets, empty, tag, replays }) {
  if (!games?.length) return html`<p class="muted">${games ? empty : "Looking…"}</p>`;
  /** @param {Game} game */
  const item = (game) => {
    const [state, urgent] = tag ? [tag, true] : stateOf(game);
    return html`
      <li key=${game.id}>
        <a href=${replays ? to`games/${game.id}/replay` : to`games/${game.id}`}>
          <img src=${pictureOf(game.ruleset)} alt="" />
          <span>
            <b>${rulesets.find((ruleset) => ruleset.id === game.ruleset)?.title}</b>
            <small>${companyOf(game)}</small>
          </span>
          ${state && html`<span class="tag ${urgent ? "live" : ""}">${state}</span>`}
        </a>
      </li>`;
  };
  return html`<ul class="links">${games.map(item)}</ul>`;
}
