// The operator's page. The operator is no player, so their token is kept only for as long as this page is open.

import { Accounts } from "../account/operator.js";
import { request, v1 } from "../api.js";
import { Approvals } from "../bots/approvals.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Confirm, Field, Grid } from "../lib/parts.js";
import { Voids } from "../lib/voids.js";
import { html, useState } from "../vendor/preact.js";

const REFRESH_MS = 5000;

/** @typedef {(method: string, path: string, body?: Open) => Promise<any>} Send A request with the operator's token. */

/** @param {{send: Send}} props */
function SetAside({ send }) {
  const { value: page, error, reload } = useLoaded(() => send("GET", v1`failures`), [], REFRESH_MS);
  const action = useAction();
  /** @param {string} method @param {string} path */
  const act = (method, path) => action.run(() => send(method, path).then(reload));
  /** @param {Open} failure */
  const row = ({ id, queue, subject, error }) => html`
    <tr key=${id}>
      <th scope="row">${queue}</th><td>${subject}</td><td>${error}</td>
      <td>
        <button type="button" class="button" onClick=${() => act("POST", v1`failures/${id}/retry`)}>Retry</button>
        <${Confirm} label="Discard" question="This work will never be done." onConfirm=${() => act("DELETE", v1`failures/${id}`)} />
      </td>
    </tr>`;
  const list = page?.items.length
    ? html`<${Grid} label="Work that is set aside" heads=${["Kind", "About", "Last error", "Action"]}>${page.items.map(row)}<//>`
    : page && html`<p class="muted">No work is set aside.</p>`;
  return html`
    <section class="panel">
      <h2>Work that kept failing</h2>
      ${list}
      <${Alert} error=${error ?? action.error} />
    </section>`;
}

export function OperatorPage() {
  const [token, setToken] = useState("");
  const { submit, error, busy } = useAction();
  useTitle("Operator");
  /** @param {string} bearer @returns {Send} */
  const sender = (bearer) => (method, path, body) =>
    request(method, path, { body, headers: { Authorization: `Bearer ${bearer}` } });
  /** @param {Open} fields */
  async function open(fields) {
    await sender(fields.token.trim())("GET", v1`failures`);
    setToken(fields.token.trim());
  }
  if (token)
    return html`<h1>Operator</h1><div class="stack"><${SetAside} send=${sender(token)} /><${Approvals} send=${sender(token)} /><${Voids} send=${sender(token)} /><${Accounts} send=${sender(token)} /></div>`;
  return html`
    <h1>Operator</h1>
    <form class="panel" onSubmit=${submit(open)}>
      <${Field} label="The operator's token" hint="It is in the file operator-token, in the server's data folder.">
        <span class="inline-form">
          <input name="token" type="password" required autocomplete="off" />
          <button class="button primary" disabled=${busy}>Open</button>
        </span>
      <//>
      <${Alert} error=${error} />
    </form>`;
}
