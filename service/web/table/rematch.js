// A rematch is an ordinary new game that names the same players, each of whom then accepts their seat.
import { create, get, post, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { invitesMe } from "../lib/session.js";
import { html } from "../vendor/preact.js";

const LOOK_EVERY_MS = 3000;

/** @param {Game} game */
const company = (game) => JSON.stringify([game.ruleset, game.seats.map((seat) => seat.house ?? seat.name).sort()]);

/** A new game that somebody at this table has already offered to the same company. @param {Game} game @returns {Promise<Game | undefined>} */
async function offered(game) {
  if (game.seats.every((seat, number) => seat.house || game.my_seats.includes(number))) return;
  const { items } = await get(v1`games`, { ruleset: game.ruleset, player: "me", status: "waiting" });
  return items.find((/** @type {Game} */ other) => invitesMe(other) && company(other) === company(game));
}

/** @param {Game} game @returns {Promise<Game>} */
async function rematch(game) {
  const offer = await offered(game);
  if (offer) return post(v1`games/${offer.id}/seats`, {});
  const seats = game.seats.map(({ house, name }) => (house ? { house } : { player: name }));
  // The next side leads, and teams that sit side by side stay together.
  const [first] = game.sides;
  const inBlocks = game.sides.flat().every((seat, place) => seat === place);
  if (first && inBlocks) seats.push(...seats.splice(0, first.length));
  const { ruleset, options, clock } = game;
  const rated = game.rated || !!game.rating;
  return create(v1`games`, { ruleset, seats, options, clock: clock ?? undefined, rated, private: game.private });
}

/** @param {{game: Game}} props */
export function Rematch({ game }) {
  const { run, busy, error } = useAction();
  const offer = useLoaded(() => offered(game), [game.id], LOOK_EVERY_MS);
  const begin = () => run(async () => go(to`games/${(await rematch(game)).id}`));
  return html`
    <button class="button primary" disabled=${busy} onClick=${begin}>${offer.value ? "Accept the rematch" : "Rematch"}</button>
    <${Alert} error=${error} />`;
}
