// The panel in which those who run a club or a contest manage its webhooks.
import { create, get, post, remove, v1 } from "../api.js";
import { html } from "../vendor/preact.js";
import { useAction, useLoaded } from "./hooks.js";
import { Alert, Confirm, Copyable, Field, Grid } from "./parts.js";

const REFRESH_MS = 2000;
const DELIVERIES_SHOWN = 10;

/** @param {Api["WebhookDelivery"]} delivery */
const deliveryRow = ({ at, type, detail }) =>
  html`<tr><td>${new Date(at).toLocaleString()}</td><td>${type}</td><td>${detail}</td></tr>`;

/** @param {{webhook: Api["Webhook"], changed: () => void}} props */
function Webhook({ webhook, changed }) {
  const { id, url, format, secret, stopped } = webhook;
  const log = useLoaded(() => get(v1`webhooks/${id}/deliveries`), [id], REFRESH_MS);
  const { run, error, busy } = useAction();
  const deliveries = log.value?.items.slice(0, DELIVERIES_SHOWN) ?? [];
  return html`
    <div class="stack">
      <h2>${new URL(url).host} <small class="muted">${format}</small></h2>
      ${stopped && html`<p class="notice">It has stopped. ${stopped} A test starts it again.</p>`}
      ${format === "standard" && html`<${Copyable} label="Signing secret" text=${secret} />`}
      <p>
        <button type="button" class="button" disabled=${busy} onClick=${() => run(() => post(v1`webhooks/${id}/test`).then(changed))}>Send a test</button>
        <${Confirm} label="Delete" question="Nothing more will be sent to this address." onConfirm=${() => run(() => remove(v1`webhooks/${id}`).then(changed))} />
      </p>
      <${Alert} error=${error} />
      ${deliveries.length > 0 && html`<${Grid} label="Deliveries" heads=${["When", "What", "How it went"]}>${deliveries.map(deliveryRow)}<//>`}
    </div>`;
}

/** @param {{kind: Api["WebhookSubject"]["kind"], id: string}} props */
export function Webhooks({ kind, id }) {
  const subject = { kind, subject: id };
  const { value: page, error, reload } = useLoaded(() => get(v1`webhooks`, subject), [id]);
  const adding = useAction();
  /** @param {Open} fields @param {HTMLFormElement} form */
  async function add({ url }, form) {
    await create(v1`webhooks`, { ...subject, url: url.trim() });
    form.reset();
    reload();
  }
  return html`
    <div class="stack">
      ${page?.items.map((/** @type {Api["Webhook"]} */ webhook) => html`<${Webhook} key=${webhook.id} webhook=${webhook} changed=${reload} />`)}
      <form onSubmit=${adding.submit(add)}>
        <${Field} label="Webhook address" hint="Paste the address of a Slack or Discord webhook, or of a server of your own. It is told what happens here.">
          <span class="inline-form">
            <input name="url" type="url" required placeholder="https://" />
            <button class="button primary" disabled=${adding.busy}>Add webhook</button>
          </span>
        <//>
      </form>
      <${Alert} error=${error ?? adding.error} />
    </div>`;
}
