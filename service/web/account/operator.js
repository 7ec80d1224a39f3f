// The operator's panel for other people's accounts.
import { v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Confirm, Field } from "../lib/parts.js";
import { html, useState } from "../vendor/preact.js";
import { RecoveryLink } from "./recovery-link.js";

/** @param {{send: import("../pages/operator.js").Send}} props */
export function Accounts({ send }) {
  const { run, submit, busy, error } = useAction();
  const [typed, setTyped] = useState("");
  const [done, setDone] = useState("");
  const name = typed.trim();
  const rename = submit(async (fields) => {
    const renamed = await send("PATCH", v1`players/${name}`, { name: fields.name });
    setDone(`${name} is now called ${renamed.name}.`);
  });
  const erase = () => run(() => send("DELETE", v1`players/${name}`).then(() => setDone(`${name} is deleted.`)));
  return html`
    <section class="panel stack" aria-label="Accounts">
      <h2>Accounts</h2>
      <${Field} label="Whose account?">
        <input autocomplete="off" onInput=${(/** @type {Open} */ event) => setTyped(event.target.value)} />
      <//>
      ${
        name &&
        html`
        <form class="inline-form" onSubmit=${rename}>
          <input name="name" aria-label="Their new name" placeholder="Their new name" required autocomplete="off" />
          <button class="button" disabled=${busy}>Rename</button>
        </form>
        <div class="row">
          <${RecoveryLink} make=${() => send("POST", v1`players/${name}/recovery-link`)} />
          <${Confirm} label="Delete the account" question="${name} and their bots will be deleted for good." onConfirm=${erase} />
        </div>`
      }
      ${done && html`<p role="status">${done}</p>`}
      <${Alert} error=${error} />
    </section>`;
}
