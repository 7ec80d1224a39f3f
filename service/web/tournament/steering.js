// What an organiser does to a tournament as a whole.
import { hasEnded, post, request, v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Check, Confirm, Dialog, Field } from "../lib/parts.js";
import { listOf } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";
import { isKnockout } from "./terms.js";

const NAMES_IN_A_QUESTION = 8;

/** A time as a `datetime-local` input holds it. @param {string | null} time */
function localInput(time) {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {{tournament: Tournament, onClose: () => void}} props */
function EditTerms({ tournament, onClose }) {
  const { submit, busy, error } = useAction();
  const time = localInput(tournament.starts_at);
  const save = submit(async ({ name, starts_at, rounds, open_entry }) => {
    /** @type {Open} */
    const body = { name, rounds: rounds ? Number(rounds) : null, open_entry: !!open_entry };
    // A time that was left alone is not sent, since one that has passed would be refused.
    if (starts_at !== time) body.starts_at = starts_at ? new Date(starts_at).toISOString() : null;
    await request("PATCH", v1`tournaments/${tournament.id}`, { body });
    onClose();
  });
  return html`
    <${Dialog} title="Edit the tournament" onClose=${onClose}>
      <form class="stack" onSubmit=${save}>
        <${Field} label="Name"><input name="name" required maxlength="100" defaultValue=${tournament.name} /><//>
        <${Field} label="Starts at" hint="Leave it empty to start it yourself."><input type="datetime-local" name="starts_at" defaultValue=${time} /><//>
        ${
          !isKnockout(tournament) &&
          html`
          <${Field} label="Rounds" hint="By default as many as the format needs.">
            <input type="number" name="rounds" min="1" placeholder="Default" defaultValue=${tournament.rounds} />
          <//>`
        }
        <${Check} name="open_entry" label="Anyone may join" defaultChecked=${tournament.open_entry} />
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Save</button></div>
      </form>
    <//>`;
}

/** What "Start" asks when it would drop these entrants. @param {Tournament} tournament @param {Entrant[]} waiting */
function startQuestion(tournament, waiting) {
  const names = waiting.slice(0, NAMES_IN_A_QUESTION).map((entrant) => entrant.name);
  if (waiting.length > names.length) names.push(`${waiting.length - names.length} more`);
  const later = isKnockout(tournament) ? "A knockout takes nobody late." : "You can bring them back for later rounds.";
  return `${listOf(names)} ${waiting.length > 1 ? "have" : "has"} not accepted, and will be dropped. ${later}`;
}

/** @param {{tournament: Tournament, entrants: Entrant[], erase: () => Promise<void>}} props */
export function Steering({ tournament, entrants, erase }) {
  const { run, busy, error } = useAction();
  const [editing, setEditing] = useState(false);
  const { status, progress } = tournament;
  const path = v1`tournaments/${tournament.id}`;
  /** @param {string} command */
  const order = (command) => () => run(() => post(`${path}/${command}`));
  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick, look = "") =>
    html`<button class="button ${look}" disabled=${busy} onClick=${onClick}>${label}</button>`;
  const waiting = entrants.filter((entrant) => entrant.status === "invited");
  const start = waiting.length
    ? html`<${Confirm} label="Start" look="primary" question=${startQuestion(tournament, waiting)} onConfirm=${order("start")} />`
    : button("Start", order("start"), "primary");
  const isIdle =
    tournament.format === "manual" && progress.matches > 0 && progress.matches_finished === progress.matches;
  return html`
    ${status === "scheduled" && [start, button("Edit", () => setEditing(true))]}
    ${status === "running" && isIdle && button("Finish", order("finish"), "primary")}
    ${status === "running" && button("Pause", order("pause"))}
    ${status === "paused" && button("Resume", order("resume"), "primary")}
    ${
      !hasEnded(tournament) &&
      html`<${Confirm} label="Call it off" question="No more games will start, and this cannot be undone." onConfirm=${order("cancel")} />`
    }
    ${
      (hasEnded(tournament) || status === "scheduled") &&
      html`
      <${Confirm} label="Delete it" onConfirm=${() => run(erase)}
        question="The tournament and all its games will be gone for good. Ratings and players' records stay." />`
    }
    <${Alert} error=${error} />
    ${editing && html`<${EditTerms} tournament=${tournament} onClose=${() => setEditing(false)} />`}`;
}
