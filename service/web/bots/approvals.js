// On the operator's page: letting a player, or all the members of a club, upload bots.
import { v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert } from "../lib/parts.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{send: import("../pages/operator.js").Send}} props */
export function Approvals({ send }) {
  const [news, setNews] = useState("");
  const { submit, busy, error } = useAction();
  const approvePlayer = submit(async ({ name, method }) => {
    setNews("");
    const answer = await send(method, v1`players/${name.trim()}/approval`);
    setNews(`${answer.name} ${answer.approved ? "may now upload bots" : "is no longer approved"}.`);
  });
  const approveClub = submit(async ({ club, method }) => {
    setNews("");
    const id = club.trim().replace(/^.*\/clubs\/(\w+).*$/, "$1");
    const answer = await send(method, v1`clubs/${id}/hosting`);
    setNews(
      answer.hosting ? `The members of ${answer.name} may now upload bots.` : `${answer.name} is no longer approved.`,
    );
  });
  /** @param {string} kind */
  const buttons = (kind) => html`
    <button class="button" name="method" value="PUT" disabled=${busy}>Approve ${kind}</button>
    <button class="button quiet" name="method" value="DELETE" disabled=${busy}>Withdraw ${kind}'s approval</button>`;
  return html`
    <section class="panel">
      <h2>Hosting</h2>
      <div class="stack">
        <form class="inline-form" onSubmit=${approvePlayer}>
          <input name="name" aria-label="Player to approve" placeholder="A player's name" required autocomplete="off" />
          ${buttons("player")}
        </form>
        <form class="inline-form" onSubmit=${approveClub}>
          <input name="club" aria-label="Club to approve" placeholder="A club's id or link" required autocomplete="off" />
          ${buttons("club")}
        </form>
      </div>
      <p role="status">${news}</p>
      <${Alert} error=${error} />
    </section>`;
}
