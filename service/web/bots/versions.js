// A bot's versions, and what its owner can do with each.
import { address, get, post, remove, request, v1 } from "../api.js";
import { useAction, usePages } from "../lib/hooks.js";
import { Alert, Confirm, Dialog, Grid, More } from "../lib/parts.js";
import { when } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { isPending, Verdict } from "./upload.js";

const REFRESH_MS = 10_000;

/** Give it a new `key` to have it load again. @param {{bot: Api["Bot"], onChange: () => void}} props */
export function Versions({ bot, onChange }) {
  const path = v1`bots/${bot.name}/versions`;
  const { items, more, error } = usePages(path, {}, REFRESH_MS);
  const [opened, setOpened] = useState(/** @type {Api["BotVersion"] | null} */ (null));
  const action = useAction();
  /** @param {() => Promise<unknown>} change */
  const act = (change) => action.run(() => change().then(onChange));
  /** A link cannot send a token, so it carries a ticket. @param {number} version */
  async function save(version) {
    const { token: ticket } = await post(v1`tokens`, { kind: "ticket" });
    location.assign(address(`${path}/${version}/source`, { ticket }));
  }
  /** @param {Api["BotVersion"]} each */
  const tools = (each) => html`
    <td class="version-tools">
      <button type="button" class="button quiet" onClick=${() => action.run(async () => setOpened(await get(`${path}/${each.version}`)))}>Details</button>
      <button type="button" class="button quiet" onClick=${() => action.run(() => save(each.version))}>Download</button>
      ${
        each.status === "ready" &&
        !each.current &&
        html`<button type="button" class="button quiet"
          onClick=${() => act(() => request("PATCH", v1`bots/${bot.name}`, { body: { current_version: each.version } }))}>Make current</button>`
      }
      ${
        each.status === "ready" &&
        html`<${Confirm} label="Retire" question="It finishes its games and tournaments, and then never plays again."
          onConfirm=${() => act(() => remove(`${path}/${each.version}`))} />`
      }
    </td>`;
  /** @param {Api["BotVersion"]} each */
  const row = (each) => html`
    <tr key=${each.version}>
      <th scope="row">${each.version}</th>
      <td>${each.current ? html`<span class="tag">Current</span>` : `${each.status}${isPending(each) ? "…" : ""}`}</td>
      <td><bdi>${each.label}</bdi></td><td>${each.language}</td><td class="muted">${when(each.created_at)}</td>
      ${bot.mine && tools(each)}
    </tr>`;
  const heads = ["Version", "Status", "Label", "Language", "Uploaded"];
  const relabel = action.submit(({ label }) =>
    request("PATCH", `${path}/${opened?.version}`, { body: { label } }).then(onChange),
  );
  return html`
    <section class="panel">
      <h2>Versions</h2>
      <${Grid} label="Versions" class="wordy" heads=${bot.mine ? [...heads, html`<span class="unseen">Actions</span>`] : heads}>${items?.map(row)}<//>
      <${More} more=${more} />
      <${Alert} error=${error ?? action.error} />
      ${
        opened &&
        html`
        <${Dialog} wide title="Version ${opened.version}" onClose=${() => setOpened(null)}>
          <${Verdict} version=${opened} />
          <form class="inline-form" onSubmit=${relabel}>
            <input name="label" aria-label="This version's label" defaultValue=${opened.label} maxlength="100" autocomplete="off" />
            <button class="button">Save the label</button>
          </form>
        <//>`
      }
    </section>`;
}
