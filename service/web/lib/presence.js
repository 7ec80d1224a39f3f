// Who is at the server now, and the viewer's choice to stay out of that list.
import { get, request, v1 } from "../api.js";
import { html } from "../vendor/preact.js";
import { useAction, useLoaded, usePages } from "./hooks.js";
import { Alert, Check, More } from "./parts.js";
import { to } from "./routes.js";
import { session } from "./session.js";

const REFRESH_MS = 5000;

export function Presence() {
  const { items, more, reload } = usePages(v1`presence`, { limit: 30 }, REFRESH_MS);
  const isNamed = session.me && !session.me.guest;
  const setting = useLoaded(async () => (isNamed ? get(v1`presence/me`) : null), [session.me?.id]);
  const { run, error } = useAction();
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget: { checked } }) =>
    run(async () => {
      await request("PUT", v1`presence/me`, { body: { listed: checked } });
      reload();
    });
  return html`
    <section class="panel" aria-label="Here now">
      <h2>Here now</h2>
      ${items?.length === 0 && html`<p class="muted">Nobody with a name is about.</p>`}
      <ul class="present">
        ${items?.map(({ name }) => html`<li key=${name}><a href=${to`players/${name}`}><bdi>${name}</bdi></a></li>`)}
      </ul>
      <${More} more=${more} />
      ${setting.value && html`<${Check} label="Show that I am here" defaultChecked=${setting.value.listed} onChange=${onChange} />`}
      <${Alert} error=${error} />
    </section>`;
}
