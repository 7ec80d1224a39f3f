// Laying a table: who sits where, the clock and the options.
import { create, v1 } from "../api.js";
import { seatColour } from "../kit/seats.js";
import { ClockFields, readClock } from "../lib/clocks.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { botAt, chosenLevel, houseBotOptions } from "../lib/house-bots.js";
import { OptionFields, readOptions } from "../lib/options.js";
import { Alert, Check, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { loadRuleset, pictureOf } from "../lib/rulesets.js";
import { somebody } from "../lib/session.js";
import { RulesButton } from "../table/panels.js";
import { html, useState } from "../vendor/preact.js";

const PEOPLE = { me: "Me", invite: "A friend, by link", open: "Anyone who comes", player: "A player, by name" };

/** @param {{id: string}} props */
export function NewGamePage({ id }) {
  const { value: ruleset, error } = useLoaded(() => loadRuleset(id), []);
  useTitle(ruleset?.title);
  return ruleset ? html`<${Form} ruleset=${ruleset} />` : html`<${Pending} error=${error} />`;
}

/** @param {{ruleset: Ruleset}} props */
function Form({ ruleset }) {
  const rival = botAt(ruleset, chosenLevel());
  const [kinds, setKinds] = useState(
    ["me", "invite", ...Array(ruleset.max_seats).fill(rival)].slice(0, ruleset.usual_seats),
  );
  const { submit, busy, error } = useAction();
  const onSubmit = submit(async (fields) => {
    const [options, clock] = [readOptions(ruleset, fields), readClock(fields)];
    const me = await somebody();
    const seats = kinds.map((kind, seat) => {
      if (kind === "me" || kind === "player")
        return { player: kind === "me" ? me.name : fields[`name.${seat}`].trim() };
      return kind in PEOPLE ? { [kind]: true } : { house: kind };
    });
    const terms = { ruleset: ruleset.id, seats, options, clock, private: !!fields.private, rated: !!fields.rated };
    // Somebody who wants to play anyone joins a table that is already waiting on the same terms, if there is one.
    const playsAnyone =
      kinds.includes("me") && kinds.includes("open") && !kinds.includes("invite") && !kinds.includes("player");
    const game = await create(v1`games`, { ...terms, take_open_seat: playsAnyone });
    go(to`games/${game.id}`);
  });
  /** @param {string} kind @param {number} seat */
  const chair = (kind, seat) => html`
    <div class="chair" style=${{ "--seat": seatColour(seat) }}>
      <span class="avatar" aria-hidden="true">${seat + 1}</span>
      <select aria-label="Seat ${seat + 1}" value=${kind}
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => setKinds(kinds.with(seat, event.currentTarget.value))}>
        ${Object.entries(PEOPLE).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
        ${houseBotOptions(ruleset.house_bots)}
      </select>
      ${kind === "player" && html`<input name="name.${seat}" aria-label="Name for seat ${seat + 1}" placeholder="Their name" required />`}
    </div>`;
  return html`
    <div class="setup">
      <aside class="game-box">
        <img src=${pictureOf(ruleset.id)} alt="" width="320" height="200" />
        <h1>${ruleset.title}</h1>
        <p>${ruleset.summary}</p>
        <p class="muted"><small>${ruleset.credit}</small></p>
        <div class="row"><${RulesButton} ruleset=${ruleset} /></div>
      </aside>
      <form class="panel stack" onSubmit=${onSubmit}>
        <fieldset>
          <legend>Who is playing?</legend>
          <div class="fields">${kinds.map(chair)}</div>
          <div class="row">
            <button type="button" class="button" disabled=${kinds.length >= ruleset.max_seats}
              onClick=${() => setKinds([...kinds, rival])}>Add a seat</button>
            <button type="button" class="button" disabled=${kinds.length <= ruleset.min_seats}
              onClick=${() => setKinds(kinds.slice(0, -1))}>Remove a seat</button>
          </div>
        </fieldset>
        <fieldset>
          <legend>The table</legend>
          <div class="fields">
            <${ClockFields} />
          </div>
          <div class="fields">
            <${Check} name="private" label="Private" hint="Only its players can watch." />
            <${Check} name="rated" label="Rated" hint="Needs named players, a clock and the default options." />
          </div>
        </fieldset>
        <details><summary>Options</summary><${OptionFields} ruleset=${ruleset} /></details>
        <div class="row"><${Alert} error=${error} /><button class="button primary" disabled=${busy}>Lay the table</button></div>
      </form>
    </div>`;
}
