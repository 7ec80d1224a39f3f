// The links of those who have yet to claim their places in a club or a tournament.
import { get, post } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Confirm, Copyable, CsvButton, Grid } from "../lib/parts.js";
import { html } from "../vendor/preact.js";

/** The route that replaces a link, below the club's or the tournament's. */
const RENEWALS = {
  clubs: (/** @type {string} */ id) => `members/${id}/claim-code`,
  tournaments: (/** @type {string} */ id) => `entrants/${id}/claim-codes`,
};

/** They are loaded again when `version` changes. @param {{kind: keyof typeof RENEWALS, path: string, version: unknown}} props */
export function InvitationLinks({ kind, path, version }) {
  // The links lead to these pages, wherever they are served from.
  const query = { base_url: new URL(".", location.href).href };
  const { value, reload } = useLoaded(() => get(`${path}/invitations`, query), [version]);
  const { run, error } = useAction();
  if (!value?.items.length) return null;
  /** @param {Api["Invitation"]} invitation */
  const row = ({ name, email, team, link, claim_code }) => html`
    <tr key=${name}>
      <th scope="row"><bdi>${name}</bdi><small class="muted">${email}</small></th>
      <td><${Copyable} label="Claim link for ${name}" text=${link} /></td>
      <td>
        <${Confirm} label="Replace" question="The link that ${name} was sent will stop working.${kind === "tournaments" && team ? " So will those of the rest of the team." : ""}"
          onConfirm=${() => run(() => post(`${path}/${RENEWALS[kind](claim_code.split("-")[0])}`).then(reload))} />
      </td>
    </tr>`;
  return html`
    <section class="section" aria-label="Invitation links">
      <header class="page-head">
        <h2>Invitation links</h2>
        <${CsvButton} label="Download for a mail merge" name="invitations" path="${path}/invitations" query=${query} />
      </header>
      <p class="muted">Send each person their own. A link works once, and stays the same until you replace it.</p>
      ${value.signup_code_needed && html`<p class="notice">New players also need this server's sign-up code. Its operator has it.</p>`}
      <${Grid} label="Invitation links" class="invitation-links" heads=${["For", "Link", html`<span class="unseen">Actions</span>`]}>
        ${value.items.map(row)}
      <//>
      <${Alert} error=${error} />
    </section>`;
}
