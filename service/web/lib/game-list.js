// A list of links to games.
import { html } from "../vendor/preact.js";
import { to } from "./routes.js";
import { pictureOf } from "./rulesets.js";
import { invitesMe } from "./session.js";
import { listOf, plural, seatNames } from "./text.js";

/** @param {Game} game */
const isMyTurn = (game) => game.my_seats.some((seat) => game.to_move.includes(seat));

/** Whether the viewer is to move, or to answer an invitation. @param {Game} game */
export const waitsForMe = (game) => (game.status === "waiting" ? invitesMe(game) : isMyTurn(game));

/** A word or two on where a game stands. @param {Game} game */
function stateOf(game) {
  if (game.status === "active") return isMyTurn(game) ? "Your turn" : `Turn ${game.turn}`;
  if (game.status !== "waiting") return { finished: null, expired: "Expired", aborted: "Called off" }[game.status];
  if (invitesMe(game)) return game.rematch_of ? "Rematch" : "Invited";
  const open = game.seats.filter((seat) => seat.status === "open").length;
  return open ? `${plural(open, "seat")} free` : "Waiting";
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
    const [state, urgent] = tag ? [tag, true] : [stateOf(game), waitsForMe(game)];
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
