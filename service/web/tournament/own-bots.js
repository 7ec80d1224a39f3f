// The viewer's hosted bots in a tournament: entering one, accepting for it and withdrawing it.
import { create, getAll, hasEnded, post, remove, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Confirm, Dialog, Field } from "../lib/parts.js";
import { session } from "../lib/session.js";
import { html, useState } from "../vendor/preact.js";
import { isIn, takesEntries } from "./entrants.js";

/** @param {{path: string, bots: Api["Bot"][], onClose: () => void}} props */
function Entering({ path, bots, onClose }) {
  const { submit, busy, error } = useAction();
  const enter = submit(async ({ player, version }) => {
    await create(path, { player, version: Number(version) || undefined });
    onClose();
  });
  return html`
    <${Dialog} title="Enter a bot" onClose=${onClose}>
      <form class="stack" onSubmit=${enter}>
        <div class="fields">
          <${Field} label="Bot"><select name="player">${bots.map(({ name }) => html`<option value=${name}>${name}</option>`)}</select><//>
          <${Field} label="Version" hint="By default the one that is current at the start.">
            <input type="number" name="version" min="1" placeholder="Current" />
          <//>
        </div>
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Enter it</button></div>
      </form>
    <//>`;
}

/** @param {{tournament: Tournament, entrants: Entrant[], organising: boolean}} props */
export function OwnBots({ tournament, entrants, organising }) {
  const mayAct = !!session.me && !session.me.guest && !hasEnded(tournament);
  /** @type {Api["Bot"][]} */
  const bots = useLoaded(async () => (mayAct ? getAll(v1`bots`) : []), [session.me?.id, mayAct]).value ?? [];
  const [entering, setEntering] = useState(false);
  const { run, busy, error } = useAction();
  const path = v1`tournaments/${tournament.id}/entrants`;
  /** @param {Entrant} entrant @param {Api["Bot"]} bot */
  const asMember = ({ members }, bot) => members.find(({ name, house }) => !house && name === bot.name);
  /** @param {Api["Bot"]} bot */
  const entryOf = (bot) => entrants.find((entrant) => isIn(entrant) && asMember(entrant, bot));
  /** @param {Api["Bot"]} bot */
  function actions(bot) {
    const entry = entryOf(bot);
    if (!entry) return null;
    const accept = () => run(() => post(`${path}/${entry.id}/acceptance`, {}));
    return html`
      ${!asMember(entry, bot)?.accepted && html`<button class="button primary" disabled=${busy} onClick=${accept}>Accept for ${bot.name}</button>`}
      <${Confirm} label="Withdraw ${bot.name}" question="Matches that are paired are forfeited."
        onConfirm=${() => run(() => remove(`${path}/${entry.id}`))} />`;
  }
  const isOpen = organising ? takesEntries(tournament) : tournament.open_entry && tournament.status === "scheduled";
  const free = bots.filter((bot) => bot.hosted && [null, tournament.ruleset].includes(bot.ruleset) && !entryOf(bot));
  return html`
    ${isOpen && free.length > 0 && html`<button class="button" onClick=${() => setEntering(true)}>Enter a bot</button>`}
    ${bots.map(actions)}
    <${Alert} error=${error} />
    ${entering && html`<${Entering} path=${path} bots=${free} onClose=${() => setEntering(false)} />`}`;
}
