// One bot: its versions and games, and for its owner its faults, its challengers and a place to upload.
import { create, get, request, v1 } from "../api.js";
import { Upload } from "../bots/upload.js";
import { Versions } from "../bots/versions.js";
import { GameHistory } from "../lib/game-history.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Field, Grid, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { somebody } from "../lib/session.js";
import { initialOf, when, words } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";

const CHALLENGERS = { anyone: "Anyone", named: "Named players, but no guests", listed: "Only me and those listed" };

/** @param {{bot: Api["Bot"]}} props */
function Faults({ bot }) {
  const { value, error } = useLoaded(() => get(v1`bots/${bot.name}/faults`), [bot]);
  /** @param {Api["RecentFault"]} fault */
  const row = ({ game, turn, version, kind, message, at }) => html`
    <tr>
      <th scope="row"><a href=${`${to`games/${game}/replay`}?turn=${turn}`}>${when(at)}, turn ${turn}</a></th>
      <td>${version ?? "remote"}</td><td>${words(kind)}</td><td>${message.trim().split("\n").at(-1)}</td>
    </tr>`;
  const list = value?.items.length
    ? html`<${Grid} label="Recent faults" class="wordy" heads=${["Game", "Version", "Fault", "Message"]}>${value.items.map(row)}<//>`
    : value && html`<p class="muted">None so far.</p>`;
  return html`<section class="panel"><h2>Recent faults</h2>${list}<${Alert} error=${error} /></section>`;
}

/** @param {{bot: Api["Bot"]}} props */
function Challengers({ bot }) {
  const [saved, setSaved] = useState(false);
  const { submit, busy, error } = useAction();
  const onSubmit = submit(async ({ challengers, listed }) => {
    const names = listed.split("\n").map((/** @type {string} */ name) => name.trim());
    await request("PATCH", v1`bots/${bot.name}`, { body: { challengers, listed: names.filter(Boolean) } });
    setSaved(true);
  });
  return html`
    <form class="panel stack" onSubmit=${onSubmit} onInput=${() => setSaved(false)}>
      <h2>Who may challenge it</h2>
      <div class="fields">
        <${Field} label="Challengers">
          <select name="challengers">
            ${Object.entries(CHALLENGERS).map(([value, text]) => html`<option value=${value} defaultSelected=${value === bot.challengers}>${text}</option>`)}
          </select>
        <//>
        <${Field} label="Players who always may" hint="One name on each line.">
          <textarea name="listed" rows="2" defaultValue=${bot.listed?.join("\n")} />
        <//>
      </div>
      <div class="row"><button class="button" disabled=${busy}>Save</button><span role="status">${saved && "Saved."}</span></div>
      <${Alert} error=${error} />
    </form>`;
}

/** Starts a game in which the bot has every seat but the visitor's. @param {{bot: Api["Bot"], rulesets: Ruleset[]}} props */
function Challenge({ bot, rulesets }) {
  const { submit, busy, error } = useAction();
  const playable = rulesets.filter(({ id }) => !bot.ruleset || id === bot.ruleset);
  const onSubmit = submit(async ({ ruleset }) => {
    const { usual_seats } = playable.find(({ id }) => id === ruleset) ?? playable[0];
    const seats = [
      { player: (await somebody()).name },
      ...Array(Math.max(1, usual_seats - 1)).fill({ player: bot.name }),
    ];
    go(to`games/${(await create(v1`games`, { ruleset, seats })).id}`);
  });
  return html`
    <form class="row" onSubmit=${onSubmit}>
      <span class="inline-form">
        <select name="ruleset" aria-label="Game to play">${playable.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}</select>
        <button class="button primary" disabled=${busy}>Play against it</button>
      </span>
      <${Alert} error=${error} />
    </form>`;
}

/** @param {{id: string}} props */
export function BotPage({ id }) {
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(() => Promise.all([get(v1`bots/${id}`), allRulesets()]), [changes]);
  useTitle(value?.[0].name);
  if (!value) return html`<${Pending} error=${error} />`;
  const [bot, rulesets] = value;
  const changed = () => setChanges((count) => count + 1);
  return html`
    <div class="stack">
      <header class="portrait">
        <span class="avatar" aria-hidden="true">${initialOf(bot.name)}</span>
        <div>
          <h1><bdi>${bot.name}</bdi></h1>
          <p class="muted">
            ${bot.hosted ? "A hosted bot" : "A bot"} by <a href=${to`players/${bot.owner}`}><bdi>${bot.owner}</bdi></a>
            ${" · "}<a href=${to`players/${bot.name}`}>Its record and ratings</a>
          </p>
        </div>
        ${bot.hosted && html`<${Challenge} bot=${bot} rulesets=${rulesets} />`}
      </header>
      ${bot.versions > 0 && html`<${Versions} key=${changes} bot=${bot} onChange=${changed} />`}
      ${bot.mine && html`<${Upload} key="upload" bot=${bot.name} onChange=${changed} /><${Faults} bot=${bot} /><${Challengers} bot=${bot} />`}
      <section class="panel" aria-label="Games"><${GameHistory} scope=${{ player: bot.name }} rulesets=${rulesets} /></section>
    </div>`;
}
