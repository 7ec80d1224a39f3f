// One bot on a ladder: its versions, its results by rival and by seat, and its losses.
import { get, post, remove, v1 } from "../api.js";
import { Elo, intervalBars, shareOf, useLadder } from "../ladder/parts.js";
import { GameList } from "../lib/game-list.js";
import { useAction, useLoaded, usePages, useTitle } from "../lib/hooks.js";
import { Alert, Confirm, Grid, More, Pending } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { allRulesets, pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { heading, listOf, perCent } from "../lib/text.js";
import { html } from "../vendor/preact.js";

const LOSSES_REFRESH_MS = 5000;

/** @param {{title: string, head: string, rows: [Children, Api["LadderScore"]][]}} props */
function Scores({ title, head, rows }) {
  /** @param {[Children, Api["LadderScore"]]} row */
  const line = ([name, score]) => {
    const share = shareOf(score);
    return html`
      <tr>
        <th scope="row">${name}</th><td>${score.wins}</td><td>${score.draws}</td><td>${score.losses}</td>
        <td><b>${share !== null && perCent(share)}</b></td>
      </tr>`;
  };
  return html`
    <section class="panel">
      <h2>${title}</h2>
      <${Grid} label=${title} heads=${[head, "Won", "Drawn", "Lost", "Share"]}>${rows.map(line)}<//>
    </section>`;
}

/** @param {{versions: Api["LadderVersion"][], current: number}} props */
function Versions({ versions, current }) {
  const bar = intervalBars(versions);
  /** @param {Api["LadderVersion"]} one */
  const line = (one) => html`
    <tr class=${one.version === current ? "own" : ""}>
      <td>${one.version}</td><td><${Elo} rated=${one} /></td><td class="bar">${bar(one)}</td><td>${one.games}</td>
    </tr>`;
  return html`
    <section class="panel">
      <h2>Versions</h2>
      <${Grid} label="Versions" class="ranking" heads=${["Version", "Rating", "95% interval", "Games"]}>${versions.toReversed().map(line)}<//>
    </section>`;
}

/** @param {{ladder: string, name: string}} props */
function Losses({ ladder, name }) {
  const { value: rulesets = [] } = useLoaded(allRulesets, []);
  const { items, more } = usePages(v1`games`, { ladder, player: name, outcome: "loss", limit: 12 }, LOSSES_REFRESH_MS);
  return html`
    <section class="panel" aria-label="Losses">
      <h2>Latest losses</h2>
      <${GameList} games=${items} rulesets=${rulesets} empty="None so far." replays /><${More} more=${more} />
    </section>`;
}

/** @param {{entrant: Api["LadderEntrant"]}} props */
function OwnersButtons({ entrant: { ladder, name, status } }) {
  const { run, busy, error } = useAction();
  const enter = () => run(() => post(v1`ladders/${ladder}/entrants`, { player: name }));
  const withdraw = () => run(() => remove(v1`ladders/${ladder}/entrants/${name}`));
  return html`
    <div class="row">
      ${
        status === "active"
          ? html`<${Confirm} label="Withdraw it" question="It has its games again if it comes back." onConfirm=${withdraw} />`
          : html`<button type="button" class="button primary" disabled=${busy} onClick=${enter}>Enter it again</button>`
      }
      <${Alert} error=${error} />
    </div>`;
}

/** @param {{id: string, query: Open}} props */
export function LadderBotPage({ id, query }) {
  const { ladder, error } = useLadder(id);
  const { value, error: failure } = useLoaded(() => get(v1`ladders/${id}/entrants/${query.name}`), [ladder?.version]);
  /** @type {Api["LadderEntrant"] | undefined} */
  const entrant = value;
  useTitle(entrant?.name);
  if (!ladder || !entrant) return html`<${Pending} error=${error ?? failure} />`;
  const rivals = entrant.by_rival.map(({ name, version, score }) => [
    version ? html`<bdi>${name}</bdi> <small class="muted">v${version}</small>` : heading(name),
    score,
  ]);
  const seats = entrant.by_seat.map(({ seats, score }) => [listOf(seats.map(String)), score]);
  return html`
    <div class="stack ladder">
      <header class="portrait">
        <img src=${pictureOf(ladder.ruleset)} alt="" />
        <div>
          <h1><bdi>${entrant.name}</bdi></h1>
          <p class="muted">On <a href=${to`ladders/${id}`}>${ladder.name}</a> · by <a href=${to`players/${entrant.owner}`}>${entrant.owner}</a></p>
        </div>
      </header>
      <p class=${entrant.status === "benched" ? "alert" : "notice"}>${entrant.summary}</p>
      ${ladder.status === "open" && entrant.owner === session.me?.name && html`<${OwnersButtons} entrant=${entrant} />`}
      <${Versions} versions=${entrant.versions} current=${entrant.version} />
      <div class="ladder-results">
        <${Scores} title="By rival" head="Rival" rows=${rivals} />
        <${Scores} title="By seat" head="Seat" rows=${seats} />
      </div>
      <${Losses} ladder=${id} name=${entrant.name} />
    </div>`;
}
