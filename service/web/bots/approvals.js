// On the operator's page: letting a player upload bots.
import { v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert } from "../lib/parts.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{send: import("../pages/operator.js").Send}} props */
export function Approvals({ send }) {
  const [news, setNews] = useState("");
  const { submit, busy, error } = useAction();
  const onSubmit = submit(async ({ name, method }) => {
    setNews("");
    const answer = await send(method, v1`players/${name.trim()}/approval`);
    setNews(`${answer.name} ${answer.approved ? "may now upload bots" : "is no longer approved"}.`);
  });
  return html`
    <section class="panel">
      <h2>Hosting</h2>
      <form class="inline-form" onSubmit=${onSubmit}>
        <input name="name" aria-label="Player to approve" placeholder="A player's name" required autocomplete="off" />
        <button class="button" name="method" value="PUT" disabled=${busy}>Approve</button>
        <button class="button quiet" name="method" value="DELETE" disabled=${busy}>Withdraw approval</button>
      </form>
      <p role="status">${news}</p>
      <${Alert} error=${error} />
    </section>`;
}
