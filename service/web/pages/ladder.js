// One ladder, followed live.
import { getAll, post, remove, v1 } from "../api.js";
import { EnterMembers, HeldBy, LadderGuests, useHolder } from "../club/contests.js";
import { endOf, LadderTag, useLadder } from "../ladder/parts.js";
import { HeadToHead, LadderStandings } from "../ladder/standings.js";
import { describeCpuSeconds } from "../lib/clocks.js";
import { GameHistory } from "../lib/game-history.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { ChosenOptions } from "../lib/options.js";
import { Alert, Confirm, Copyable, Field, Pending, Tabs } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { loadRuleset, pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { plural } from "../lib/text.js";
import { Webhooks } from "../lib/webhooks.js";
import { html } from "../vendor/preact.js";

/** @param {{ladder: Api["Ladder"]}} props */
function Entry({ ladder: { id } }) {
  const { submit, busy, error } = useAction();
  const bots = useLoaded(async () => (session.me ? getAll(v1`bots`) : []), [session.me?.id]).value;
  const onSubmit = submit(async ({ player }) => {
    const { name } = await post(v1`ladders/${id}/entrants`, { player });
    go(to`ladders/${id}/bot?name=${name}`);
  });
  return html`
    <section class="panel entering" aria-label="Enter a bot">
      <h2>Enter a bot</h2>
      <p>Upload one from your terminal, or run it on your own computer:</p>
      <${Copyable} label="Command to upload a bot" text="gamenight bot submit bot.py --url ${location.origin} --ladder ${id}" />
      <${Copyable} label="Command to run a bot" text="gamenight bot run bot.py --url ${location.origin} --ladder ${id}" />
      ${
        session.me &&
        html`
        <form class="row" onSubmit=${onSubmit}>
          <${Field} label="Or a bot that you have uploaded"><input name="player" list="own-bots" required maxlength="200" placeholder="Its name" /><//>
          <datalist id="own-bots">${bots?.map(({ name }) => html`<option value=${name} />`)}</datalist>
          <button class="button primary" disabled=${busy}>Enter it</button>
          <${Alert} error=${error} />
        </form>`
      }
    </section>`;
}

/** @param {{ladder: Api["Ladder"]}} props */
function Steering({ ladder: { id, status } }) {
  const { run, error } = useAction();
  const end = () => run(() => post(v1`ladders/${id}/end`));
  const erase = () => run(() => remove(v1`ladders/${id}`).then(() => go("#/ladders")));
  return html`
    <div class="row">
      ${status === "open" && html`<${Confirm} label="End the ladder" question="The versions are frozen, and the final games begin." onConfirm=${end} />`}
      <${Confirm} label="Delete the ladder" question="Its ratings are lost. Its games stay." onConfirm=${erase} />
      <${Alert} error=${error} />
    </div>`;
}

/** @param {{id: string}} props */
export function LadderPage({ id }) {
  const { ladder, error } = useLadder(id);
  const { value: ruleset, error: failure } = useLoaded(async () => ladder && loadRuleset(ladder.ruleset), [!ladder]);
  const { club, organising } = useHolder(ladder ?? { organiser: null });
  useTitle(ladder?.name);
  if (!ladder || !ruleset) return html`<${Pending} error=${error ?? failure} />`;
  const facts = [
    ladder.organiser ? `${ruleset.title}, organised by ${ladder.organiser}` : "Public ladder",
    ladder.entrants_per_table > 2 && `tables of ${ladder.entrants_per_table}`,
    plural(ladder.entrants, "bot"),
    plural(ladder.games, "game"),
    ladder.cpu_seconds && describeCpuSeconds(ladder.cpu_seconds),
    endOf(ladder),
  ];
  const tabs = {
    Standings: html`<${LadderStandings} ladder=${ladder} />`,
    "Head to head": html`<${HeadToHead} ladder=${ladder} />`,
    Games: html`<${GameHistory} scope=${{ ladder: id }} rulesets=${[ruleset]} />`,
    Webhooks: organising && html`<${Webhooks} kind="ladder" id=${id} />`,
  };
  return html`
    <div class="stack ladder" data-status=${ladder.status}>
      <header class="portrait">
        <img src=${pictureOf(ladder.ruleset)} alt="" />
        <div>
          <h1><bdi>${ladder.name}</bdi> <${LadderTag} ladder=${ladder} /></h1>
          <p class="muted">${facts.filter(Boolean).join(" · ")}<${HeldBy} club=${club} contest=${ladder} /></p>
          <${ChosenOptions} ruleset=${ruleset} options=${ladder.options} />
        </div>
      </header>
      ${organising && html`<${Steering} ladder=${ladder} />`}
      ${organising && ladder.status === "open" && club && html`<${EnterMembers} kind="ladders" id=${id} />`}
      ${organising && ladder.private && !ladder.club && html`<${LadderGuests} id=${id} />`}
      <section class="panel"><${Tabs} label="Parts of the ladder" tabs=${tabs} /></section>
      ${ladder.status === "open" && html`<${Entry} ladder=${ladder} />`}
    </div>`;
}
