// The operator's panel for taking games out of the ratings.
import { v1 } from "../api.js";
import { html } from "../vendor/preact.js";
import { useAction, useLoaded } from "./hooks.js";
import { Alert, Confirm, Field, Grid } from "./parts.js";

const REFRESH_MS = 2000;

/** @param {{send: (method: string, path: string) => Promise<any>}} props `send` has the operator's token. */
export function Voids({ send }) {
  const { value: voids, error, reload } = useLoaded(() => send("GET", v1`voids`), [], REFRESH_MS);
  const action = useAction();
  /** @param {string} label @param {string} button @param {(subject: string) => string} path */
  const form = (label, button, path) => html`
    <form onSubmit=${action.submit(({ subject }) => send("POST", path(subject.trim())).then(reload))}>
      <${Field} label=${label}>
        <span class="inline-form">
          <input name="subject" required autocomplete="off" />
          <button class="button" disabled=${action.busy}>${button}</button>
        </span>
      <//>
    </form>`;
  /** @param {Open} entry */
  const row = ({ id, kind, name, at }) => html`
    <tr key=${id}>
      <th scope="row">${name}</th><td>${kind}</td><td>${new Date(at).toLocaleString()}</td>
      <td>
        <${Confirm} label="Lift" question="These games will count again."
          onConfirm=${() => action.run(() => send("DELETE", kind === "player" ? v1`players/${name}/void` : v1`tournaments/${id}/void`).then(reload))} />
      </td>
    </tr>`;
  return html`
    <section class="panel stack" aria-label="Voided games">
      <h2>Voided games</h2>
      <p class="muted">A voided game changes nobody's rating. You can lift a void again.</p>
      ${form("A player's name", "Void their games so far", (name) => v1`players/${name}/void`)}
      ${form("A tournament's id", "Void its games", (id) => v1`tournaments/${id}/void`)}
      ${voids?.recomputing.length > 0 && html`<p class="notice" role="status">Ratings are being worked out again.</p>`}
      ${voids?.items.length > 0 && html`<${Grid} label="Voids" heads=${["Name", "Kind", "Since", "Action"]}>${voids.items.map(row)}<//>`}
      <${Alert} error=${error ?? action.error} />
    </section>`;
}
