// The frame round every page, and which page an address shows.

import { address } from "./api.js";
import { useLoaded, useRedraw } from "./lib/hooks.js";
import { Pending } from "./lib/parts.js";
import { isPrivate, PrivateServer } from "./lib/private-server.js";
import { currentRoute } from "./lib/routes.js";
import { resume, session } from "./lib/session.js";
import { Account } from "./pages/account.js";
import { News } from "./pages/news.js";
import { Component, html, render, useLayoutEffect } from "./vendor/preact.js";

/** Each page's module and export, by its address. The second part of an address is the page's `id`. @type {Record<string, [string, string]>} */
export const PAGES = {
  "": ["./pages/lobby.js", "LobbyPage"],
  "new/:id": ["./pages/new-game.js", "NewGamePage"],
  "games/:id": ["./pages/game.js", "GamePage"],
  "games/:id/replay": ["./pages/replay.js", "ReplayPage"],
  replay: ["./pages/replay.js", "ReplayFilePage"],
  tournaments: ["./pages/tournaments.js", "TournamentsPage"],
  "new-tournament": ["./pages/tournaments.js", "NewTournamentPage"],
  "tournaments/:id": ["./pages/tournament.js", "TournamentPage"],
  competitions: ["./pages/competitions.js", "CompetitionsPage"],
  "new-competition": ["./competition/form.js", "CompetitionFormPage"],
  "competitions/:id": ["./pages/competition.js", "CompetitionPage"],
  "competitions/:id/edit": ["./competition/form.js", "CompetitionFormPage"],
  ladders: ["./pages/ladders.js", "LaddersPage"],
  "new-ladder": ["./pages/ladders.js", "NewLadderPage"],
  "ladders/:id": ["./pages/ladder.js", "LadderPage"],
  "ladders/:id/bot": ["./pages/ladder-bot.js", "LadderBotPage"],
  clubs: ["./pages/clubs.js", "ClubsPage"],
  "clubs/:id": ["./pages/club.js", "ClubPage"],
  leaderboards: ["./pages/leaderboards.js", "LeaderboardsPage"],
  "leaderboards/:id": ["./pages/leaderboards.js", "LeaderboardsPage"],
  "players/:id": ["./pages/player.js", "PlayerPage"],
  bots: ["./pages/bots.js", "BotsPage"],
  "bots/:id": ["./pages/bot.js", "BotPage"],
  "login/:id": ["./pages/sign-in-links.js", "LoginPage"],
  "recovery/:id": ["./pages/sign-in-links.js", "RecoveryPage"],
  provider: ["./pages/sign-in-links.js", "ProviderPage"],
  operator: ["./pages/operator.js", "OperatorPage"],
};

const SECTIONS = {
  "": "Play",
  bots: "Bots",
  ladders: "Ladders",
  tournaments: "Tournaments",
  competitions: "Competitions",
  clubs: "Clubs",
  leaderboards: "Leaderboards",
  replay: "Replays",
};

/** Says so when a page cannot be drawn, as with a damaged replay file. */
class Guard extends Component {
  /** @param {Error} error */
  componentDidCatch(error) {
    console.error(error);
    this.setState({ error: new Error(`This page could not be drawn: ${error.message}`) });
  }

  render() {
    return this.state.error ? html`<${Pending} error=${this.state.error} />` : this.props.children;
  }
}

/** Fetches a page's code when it is first shown, which halves the files of a first visit. @param {{pattern: string, id?: string, query: Open}} props */
function Page({ pattern, ...props }) {
  const [path, name] = PAGES[pattern];
  const { value: module, error } = useLoaded(() => import(path), []);
  if (module) return html`<${module[name]} ...${props} />`;
  return html`<${Pending} error=${error && new Error(`This page could not be fetched. Reload to try again. ${error.message}`)} />`;
}

function App() {
  const redraw = useRedraw();
  const resumed = useLoaded(() => resume().then(() => true), []);
  const closed = useLoaded(async () => !!resumed.value && !session.me && isPrivate(), [resumed.value, session.me?.id]);
  useLayoutEffect(() => {
    session.changed = redraw;
    addEventListener("hashchange", () => {
      redraw();
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);
  const { parts, query } = currentRoute();
  const pattern = parts.map((part, n) => (n === 1 ? ":id" : part)).join("/");
  // Links that bring a newcomer in, and pages outside the sections, such as the operator's, need no player.
  const needsPlayer =
    [...Object.keys(SECTIONS), "games", "players"].includes(parts[0] ?? "") && !query.claim && !query.join;
  let page = Object.hasOwn(PAGES, pattern)
    ? html`<${Page} pattern=${pattern} id=${parts[1]} query=${query} />`
    : html`<${Pending} error=${new Error("There is no page at this address.")} />`;
  if (closed.value && needsPlayer && !session.me) page = html`<${PrivateServer} />`;
  return html`
    <header class="masthead">
      <div>
        <a class="brand" href="#/"><img src="art/mark.svg" alt="" width="32" height="32" />Gamenight</a>
        <nav aria-label="Sections">
          ${Object.entries(SECTIONS).map(([path, name]) => html`<a href="#/${path}" aria-current=${path === (parts[0] ?? "") && "page"}>${name}</a>`)}
        </nav>
        <div class="corner"><${News} /><${Account} /></div>
      </div>
    </header>
    <main tabindex="-1">
      ${resumed.value || session.me ? html`<${Guard} key="${location.hash} ${session.epoch}">${page}<//>` : html`<${Pending} error=${resumed.error} />`}
    </main>
    <footer class="colophon">Bots are welcome at every table. <a href=${address("docs")}>Read the API</a></footer>`;
}

render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
