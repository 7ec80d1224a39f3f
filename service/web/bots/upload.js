// Uploading a version of a bot: drop a file, and follow its build and its trial game.
import { get, post, v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { html, useState } from "../vendor/preact.js";

const WAIT_SECONDS = 20;

/** @param {Api["BotVersion"]} version */
export const isPending = ({ status }) => status === "building" || status === "trial";

/** What became of a version, in the compiler's and the bot's own words. @param {{version: Api["BotVersion"]}} props */
export function Verdict({ version }) {
  const { bot, status, error, build_log, trial_game } = version;
  const news = {
    building: "is being built…",
    trial: "is playing its trial game…",
    ready: version.current ? "is ready, and now plays for the bot." : "is ready.",
    failed: "failed, so nothing has changed.",
  }[status];
  return html`
    <div class="verdict" role="status">
      <p>
        <b>Version ${version.version} of <a href=${to`bots/${bot}`}><bdi>${bot}</bdi></a> ${news ?? `is ${status}.`}</b>
        ${trial_game && !isPending(version) && html` <a href=${to`games/${trial_game}/replay`}>Watch its trial game</a>`}
      </p>
      ${[build_log, error].map((text) => text && html`<pre tabindex="0">${text}</pre>`)}
    </div>`;
}

/** Without `bot` it asks for a name. @param {{bot?: string, onChange: () => void}} props */
export function Upload({ bot, onChange }) {
  const [version, setVersion] = useState(/** @type {Api["BotVersion"] | null} */ (null));
  const [name, setName] = useState("");
  const [label, setLabel] = useState("");
  const { run, busy, error } = useAction();

  /** @param {File} file */
  async function send(file) {
    setVersion(null);
    // A dropped folder looks like a file, but cannot be read.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read. If it is a folder, zip it first.`);
    });
    const path = v1`bots/${bot ?? (name.trim() || file.name.replace(/\.[^.]*$/, ""))}/versions`;
    let latest = await post(path, new Blob([bytes]), { filename: file.name, label });
    while (true) {
      setVersion(latest);
      onChange();
      if (!isPending(latest)) return;
      latest = await get(`${path}/${latest.version}`, { wait: WAIT_SECONDS });
    }
  }
  /** @param {File | undefined} file */
  const take = (file) => file && run(() => send(file));
  /** Clearing the input lets a mended file be chosen again. @param {{currentTarget: HTMLInputElement}} event */
  const onChosen = async ({ currentTarget: input }) => {
    await take(input.files?.[0]);
    input.value = "";
  };
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer?.files[0]);
  };
  /** @param {(text: string) => void} set */
  const typed = (set) => (/** @type {{currentTarget: HTMLInputElement}} */ event) => set(event.currentTarget.value);
  return html`
    <section class="panel stack" aria-label="Upload">
      <h2>${bot ? "Upload a new version" : "Upload a bot"}</h2>
      <div class="fields">
        ${
          !bot &&
          html`<${Field} label="The bot's name" hint="By default the file's."><input value=${name} onInput=${typed(setName)} autocomplete="off" /><//>`
        }
        <${Field} label="Label" hint="What is new in this version? Anyone can read it.">
          <input value=${label} onInput=${typed(setLabel)} maxlength="100" autocomplete="off" />
        <//>
      </div>
      <label class="panel drop" onDragOver=${onDrag} onDrop=${onDrag}>
        <b>Drop your bot here</b>
        <span class="muted">One source file, or a zip. Its source stays private.</span>
        <span class="button">Choose a file</span>
        <input class="unseen" type="file" aria-label="Bot file" disabled=${busy} onChange=${onChosen} />
      </label>
      <${Alert} error=${error} />
      ${version && html`<${Verdict} version=${version} />`}
    </section>`;
}
