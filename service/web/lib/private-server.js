// What a visitor who is not signed in sees of a private server.
import { get, v1 } from "../api.js";
import { SignIn } from "../pages/account.js";
import { html, useState } from "../vendor/preact.js";

/** Whether the server refuses those who are not signed in. */
export const isPrivate = () =>
  get(v1`clubs`, { limit: 1 }).then(
    () => false,
    (error) => error.status === 401,
  );

export function PrivateServer() {
  const [signingIn, setSigningIn] = useState(false);
  return html`
    <div class="panel astray">
      <img src="art/mark.svg" alt="" width="72" height="72" />
      <h1>This server is private</h1>
      <p>Its games, contests and players are shown only to those who are signed in.</p>
      <button type="button" class="button primary" onClick=${() => setSigningIn(true)}>Sign in to enter</button>
      ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}
    </div>`;
}
