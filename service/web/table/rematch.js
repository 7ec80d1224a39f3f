// The button that offers a rematch, or accepts the one that another player has offered.
import { create, v1 } from "../api.js";
import { recount } from "../lib/feed.js";
import { useAction } from "../lib/hooks.js";
import { useMyGames } from "../lib/my-games.js";
import { Alert } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { invitesMe } from "../lib/session.js";
import { html } from "../vendor/preact.js";

/** @param {{game: Game}} props */
export function Rematch({ game }) {
  const { run, busy, error } = useAction();
  const rematch = useMyGames().value?.find((other) => other.rematch_of === game.id);
  let label = "Rematch";
  if (rematch) label = invitesMe(rematch) ? "Accept the rematch" : "Go to the rematch";
  async function sitDown() {
    const { id } = await create(v1`games/${game.id}/rematch`, {});
    recount();
    go(to`games/${id}`);
  }
  return html`
    <button class="button primary" disabled=${busy} onClick=${() => run(sitDown)}>${label}</button>
    <${Alert} error=${error} />`;
}
