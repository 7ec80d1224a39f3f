// The unfinished games of the player at this browser.
import { getAll, v1 } from "../api.js";
import { html } from "../vendor/preact.js";
import { GameList, waitsForMe } from "./game-list.js";
import { useFeed, useLoaded } from "./hooks.js";
import { to } from "./routes.js";
import { session } from "./session.js";

const OTHERS_LISTED = 6;

/** @returns {Promise<Game[]>} */
const loadMyGames = async () =>
  session.me ? getAll(v1`games`, { player: "me", status: "waiting,active", limit: 200 }) : [];

/** They are loaded again whenever the feed has news. */
export const useMyGames = () => useLoaded(loadMyGames, [session.me?.id, useFeed().revision]);

/** Every game that waits for the player, the oldest first, and then the newest of the others. @param {{games?: Game[], rulesets: Ruleset[]}} props */
export function MyGames({ games, rulesets }) {
  const others = games?.filter((game) => !waitsForMe(game)) ?? [];
  const listed = games && [...games.filter(waitsForMe).reverse(), ...others.slice(0, OTHERS_LISTED)];
  const left = others.length - OTHERS_LISTED;
  return html`
    <${GameList} games=${listed} rulesets=${rulesets} empty="No game is waiting for you." />
    ${left > 0 && html`<a href=${to`players/${session.me?.name}`}>And ${left} more, in which others are to move</a>`}`;
}
