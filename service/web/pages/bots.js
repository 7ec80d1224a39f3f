// The visitor's own bots, a place to upload one, and what this server offers them.
import { get, v1 } from "../api.js";
import { Upload } from "../bots/upload.js";
import { useLoaded, useTitle } from "../lib/hooks.js";
import { Grid, Pending } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { session } from "../lib/session.js";
import { listOf } from "../lib/text.js";
import { html } from "../vendor/preact.js";

/** Why the visitor cannot upload, or null if they can. @param {Api["Hosting"]} hosting */
function obstacle({ available, reason, remedy, account }) {
  if (!available)
    return html`This server hosts no bots. ${reason} <span class="muted">For the operator: ${remedy}</span>`;
  if (!session.me || session.me.guest) return "Sign up with a name, or sign in, to upload a bot.";
  if (account?.approved) return null;
  return html`Ask the operator to approve you, with <code>gamenight approve ${session.me.name}</code>.`;
}

/** @param {{hosting: Api["Hosting"]}} props */
function Offer({ hosting: { languages, limits, account } }) {
  const used = account ? `, of which you have used ${Math.round(account.cpu_seconds)}` : "";
  const lines = {
    Languages: listOf(languages.map(({ title, version }) => `${title} ${version}`)),
    "A turn": `${limits.turn_cpu_seconds} s of CPU time, unless a contest sets its own. ${limits.faults_to_forfeit} faults forfeit a game.`,
    "A process": `${limits.memory_mb} MB of memory, ${limits.threads} threads, ${limits.disk_mb} MB in /tmp, and no network.`,
    "An upload": `${limits.upload_bytes / 1e6} MB and ${limits.upload_files} files.`,
    "An owner": `${limits.bots} bots, ${limits.uploads_per_hour} uploads an hour, and ${limits.cpu_seconds_per_day} s of CPU time a day${used}.`,
  };
  return html`
    <section class="panel">
      <h2>Languages and limits</h2>
      <dl class="offer">${Object.entries(lines).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>
    </section>`;
}

export function BotsPage() {
  const { value, error, reload } = useLoaded(
    () => Promise.all([get(v1`hosting`), session.me && get(v1`bots`)]),
    [session.me?.id],
  );
  useTitle("Bots");
  if (!value) return html`<${Pending} error=${error} />`;
  const [hosting, page] = value;
  const why = obstacle(hosting);
  /** @param {Api["Bot"]} bot */
  const row = ({ name, current_version, ruleset }) => html`
    <tr key=${name}>
      <th scope="row"><a href=${to`bots/${name}`}><bdi>${name}</bdi></a></th>
      <td>${current_version ?? "none"}</td><td>${current_version && (ruleset ?? "any")}</td>
    </tr>`;
  return html`
    <div class="stack">
      <header>
        <h1>Bots</h1>
        <p class="lede">Upload a bot, and it plays while your laptop is shut. <code>gamenight bot new criteria</code> writes one to start from.</p>
      </header>
      ${
        page?.items.length > 0 &&
        html`<section class="panel"><h2>Yours</h2><${Grid} label="Your bots" class="wordy" heads=${["Bot", "Current version", "Game"]}>${page.items.map(row)}<//></section>`
      }
      ${why ? html`<p class="notice">${why}</p>` : html`<${Upload} onChange=${reload} />`}
      ${hosting.available && html`<${Offer} hosting=${hosting} />`}
    </div>`;
}
