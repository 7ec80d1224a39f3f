// The list of a player's own tokens.
import { get, post, remove, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Check, Confirm, Copyable, Grid } from "../lib/parts.js";
import { when } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";

export function Tokens() {
  const { value, reload } = useLoaded(() => get(v1`tokens`), []);
  const { run, submit, busy, error } = useAction();
  const [secret, setSecret] = useState("");
  const make = submit(async ({ label, playOnly }, form) => {
    setSecret((await post(v1`tokens`, { label, scope: playOnly ? "play" : "full" })).token);
    form.reset();
    reload();
  });
  /** @param {Open} token */
  const row = ({ id, label, scope, created_at, current }) => html`
    <tr key=${id}>
      <th scope="row">${label || "No label"} ${scope === "play" && html`<span class="tag">Only plays</span>`}</th>
      <td class="muted">${when(created_at)}</td>
      <td>${
        current
          ? html`<span class="tag">This browser</span>`
          : html`
        <${Confirm} label="Revoke" question="Whatever uses this token will be locked out."
          onConfirm=${() => run(() => remove(v1`tokens/${id}`).then(reload))} />`
      }
      </td>
    </tr>`;
  return html`
    <section class="panel tokens" aria-label="Your tokens">
      <h2>Your tokens</h2>
      <p class="muted">A token signs you in on another device, or lets a bot play under your name.</p>
      <${Grid} label="Tokens" heads=${["Label", "Made", html`<span class="unseen">Actions</span>`]}>${value?.items.map(row)}<//>
      ${secret && html`<div class="notice"><p>Copy it now: it is not shown again.</p><${Copyable} label="New token" text=${secret} /></div>`}
      <form class="stack" onSubmit=${make}>
        <${Check} name="playOnly" label="Limit it to playing" hint="For a bot. It cannot change your account or run your contests." />
        <span class="inline-form">
          <input name="label" aria-label="Label" placeholder="What is it for?" maxlength="100" autocomplete="off" />
          <button class="button" disabled=${busy}>Make a token</button>
        </span>
      </form>
      <${Alert} error=${error} />
    </section>`;
}
