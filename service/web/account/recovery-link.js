// The button with which the operator or an organiser makes a recovery link.
import { useAction } from "../lib/hooks.js";
import { Alert, Copyable, Dialog } from "../lib/parts.js";
import { absolute } from "../lib/routes.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{make: () => Promise<Open>}} props */
export function RecoveryLink({ make }) {
  const { run, busy, error } = useAction();
  const [link, setLink] = useState(/** @type {Open | null} */ (null));
  return html`
    <button type="button" class="button quiet" disabled=${busy} onClick=${() => run(() => make().then(setLink))}>Make a recovery link</button>
    <${Alert} error=${error} />
    ${
      link &&
      html`
      <${Dialog} title="A way back in for ${link.player}" onClose=${() => setLink(null)}>
        <p>Give it to them alone. It works once, within a day. This is logged, and they are told.</p>
        <${Copyable} label="Recovery link" text=${absolute(link.page)} />
      <//>`
    }`;
}
