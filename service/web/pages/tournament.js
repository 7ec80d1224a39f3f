// One tournament, followed live.
import { followTournament, get, getAll, hasEnded, remove, v1 } from "../api.js";
import { EnterMembers, HeldBy, useHolder } from "../club/contests.js";
import { GameHistory } from "../lib/game-history.js";
import { GameList } from "../lib/game-list.js";
import { useLoaded, useTitle } from "../lib/hooks.js";
import { ChosenOptions } from "../lib/options.js";
import { Dropped, Grid, Pending, Tabs } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { loadRuleset, pictureOf } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { listOf, when } from "../lib/text.js";
import { Webhooks } from "../lib/webhooks.js";
import { ClaimPage } from "../roster/claim.js";
import { Bracket } from "../tournament/bracket.js";
import { Entrants, OwnPlace } from "../tournament/entrants.js";
import { OwnBots } from "../tournament/own-bots.js";
import { CrossTable, Matches, Standings } from "../tournament/results.js";
import { Steering } from "../tournament/steering.js";
import { isKnockout, StatusTag, termsOf } from "../tournament/terms.js";
import { html, useEffect, useMemo, useState } from "../vendor/preact.js";

const LARGEST_CROSS_TABLE = 40;
const LATEST_EVENTS = 200;

/** @param {{id: string, query: Open}} props */
export const TournamentPage = ({ id, query }) =>
  query.claim ? html`<${ClaimPage} kind="tournaments" id=${id} code=${query.claim} />` : html`<${Followed} id=${id} />`;

/** @param {{id: string}} props */
function Followed({ id }) {
  // Following stops when the tournament ends, so a correction or a new match after that has to start it again.
  const [refreshes, setRefreshes] = useState(0);
  const [latest, setLatest] = useState(/** @type {Tournament | null} */ (null));
  const [connected, connection] = useState(true);
  const [refusal, setRefusal] = useState(null);
  const stop = useMemo(() => new AbortController(), [refreshes]);
  useEffect(() => {
    followTournament(id, setLatest, connection, stop.signal).catch(setRefusal);
    return () => stop.abort();
  }, [stop]);
  const { value, error } = useLoaded(
    async () => latest && loadDetails(latest),
    [latest?.version, connected, session.me?.id],
  );
  if (refusal || !value) return html`<${Pending} error=${refusal ?? error} />`;
  const refresh = () => setRefreshes((count) => count + 1);
  /** Following stops first, or else the page would say for a moment that the tournament cannot be found. */
  async function erase() {
    stop.abort();
    await remove(v1`tournaments/${id}`).catch((problem) => {
      refresh();
      throw problem;
    });
    go(to`tournaments`);
  }
  return html`${!connected && html`<${Dropped} />`}<${Details} ...${{ ...value, refresh, erase }} />`;
}

/** @param {Tournament} tournament */
async function loadDetails(tournament) {
  const { id, status } = tournament;
  /** @param {Open} query @returns {Promise<Game[]>} */
  const games = async (query) =>
    status === "scheduled"
      ? []
      : (await get(v1`games`, { tournament: id, status: "active", limit: 9, ...query })).items;
  const [ruleset, entrants, standings, live, own] = await Promise.all([
    loadRuleset(tournament.ruleset),
    getAll(v1`tournaments/${id}/entrants`),
    status === "scheduled" ? [] : getAll(v1`tournaments/${id}/standings`),
    games({}),
    session.me ? games({ player: "me" }) : [],
  ]);
  return { tournament, ruleset, entrants, standings, live, own: own.filter((game) => game.my_seats.length) };
}

/** @param {{tournament: Tournament}} props */
function Log({ tournament: { id, version } }) {
  const load = () => getAll(v1`tournaments/${id}/events`, { after: Math.max(0, version - LATEST_EVENTS) });
  return html`
    <${Grid} label="Latest events" class="log" heads=${["When", "What"]}>
      ${useLoaded(load, [version])
        .value?.toReversed()
        .map((event) => html`<tr key=${event.id}><td class="muted">${when(event.at)}</td><td>${event.text}</td></tr>`)}
    <//>`;
}

/** @param {{tournament: Tournament, standings: Standing[]}} props */
function Progress({ tournament, standings }) {
  const { status, outlook, progress, next_round_at, starts_at, start_refused, warnings } = tournament;
  if (status === "scheduled") {
    const missed =
      start_refused &&
      starts_at &&
      `It could not start at ${when(starts_at)}, and waits for the organiser to start it or set a new time. `;
    return html`<p class="notice">${missed}${outlook}</p>${warnings?.map((warning) => html`<p class="notice"><b>Warning.</b> ${warning}</p>`)}`;
  }
  const champions = standings.filter((line) => line.rank === 1).map((line) => line.name);
  if (status === "finished" && champions.length) {
    return html`
      <section class="outcome champion" aria-label="Result">
        <img src="art/cup.svg" alt="" width="72" height="72" />
        <h2>${listOf(champions)} ${champions.length > 1 ? "share" : "takes"} the cup.</h2>
      </section>`;
  }
  return html`
    <p class="progress muted">
      <progress max=${progress.matches || 1} value=${progress.matches_finished} aria-label="Matches over" />
      ${progress.matches_finished} of ${progress.matches} paired matches are over.
      ${next_round_at && status === "running" && ` The next round is due ${when(next_round_at)}.`}
    </p>`;
}

/** @param {Awaited<ReturnType<typeof loadDetails>> & {refresh: () => void, erase: () => Promise<void>}} props */
function Details({ tournament, ruleset, entrants, standings, live, own, refresh, erase }) {
  useTitle(own.length ? `Your game is on · ${tournament.name}` : tournament.name);
  const { club, organising } = useHolder(tournament);
  const shown = { tournament, ruleset, entrants, standings, organising, refresh };
  const [drawn, knockout] = [standings.length > 0, isKnockout(tournament)];
  const tabs = {
    Standings: drawn && html`<${Standings} ...${shown} />`,
    Bracket: drawn && knockout && html`<${Bracket} ...${shown} />`,
    "Cross-table": drawn && !knockout && standings.length <= LARGEST_CROSS_TABLE && html`<${CrossTable} ...${shown} />`,
    Entrants: html`<${Entrants} ...${shown} />`,
    Matches: (drawn || tournament.format === "manual") && html`<${Matches} ...${shown} />`,
    Games: drawn && html`<${GameHistory} scope=${{ tournament: tournament.id }} rulesets=${[ruleset]} />`,
    Log: html`<${Log} tournament=${tournament} />`,
    Webhooks: organising && html`<${Webhooks} kind="tournament" id=${tournament.id} />`,
  };
  /** @param {string} title @param {Game[]} games @param {string} [tag] */
  const list = (title, games, tag) =>
    games.length > 0 &&
    html`
    <section class="panel" aria-label=${title}><h2>${title}</h2><${GameList} games=${games} rulesets=${[ruleset]} tag=${tag} /></section>`;
  return html`
    <div class="stack tournament" data-status=${tournament.status}>
      <header class="portrait">
        <img src=${pictureOf(ruleset.id)} alt="" />
        <div>
          <h1><bdi>${tournament.name}</bdi> <${StatusTag} tournament=${tournament} /></h1>
          <p class="muted">${ruleset.title} · ${termsOf(tournament)}</p>
          <${ChosenOptions} ruleset=${ruleset} options=${tournament.options} />
          <p class="muted">Organised by <a href=${to`players/${tournament.organiser}`}>${tournament.organiser}</a><${HeldBy} club=${club} contest=${tournament} /></p>
        </div>
      </header>
      <div class="row">
        <${OwnPlace} ...${{ tournament, entrants, organising }} />
        <${OwnBots} ...${{ tournament, entrants, organising }} />
        ${organising && html`<${Steering} ...${{ tournament, entrants, erase }} />`}
      </div>
      ${club && organising && !hasEnded(tournament) && html`<${EnterMembers} kind="tournaments" id=${tournament.id} />`}
      <${Progress} tournament=${tournament} standings=${standings} />
      ${list("Your games", own, "Play")}
      <section class="panel"><${Tabs} label="Parts of the tournament" tabs=${tabs} /></section>
      ${list("Live now", live, "Watch")}
    </div>`;
}
