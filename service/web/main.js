// The frame round every page, and which page an address shows.

import { address } from "./api.js";
import { CompetitionFormPage } from "./competition/form.js";
import { useLoaded, useRedraw } from "./lib/hooks.js";
import { Pending } from "./lib/parts.js";
import { isPrivate, PrivateServer } from "./lib/private-server.js";
import { currentRoute } from "./lib/routes.js";
import { resume, session } from "./lib/session.js";
import { Account } from "./pages/account.js";
import { BotPage } from "./pages/bot.js";
import { BotsPage } from "./pages/bots.js";
import { ClubPage } from "./pages/club.js";
import { ClubsPage } from "./pages/clubs.js";
import { CompetitionPage } from "./pages/competition.js";
import { CompetitionsPage } from "./pages/competitions.js";
import { GamePage } from "./pages/game.js";
import { LadderPage } from "./pages/ladder.js";
import { LadderBotPage } from "./pages/ladder-bot.js";
import { LaddersPage, NewLadderPage } from "./pages/ladders.js";
import { LeaderboardsPage } from "./pages/leaderboards.js";
import { LobbyPage } from "./pages/lobby.js";
import { NewGamePage } from "./pages/new-game.js";
import { News } from "./pages/news.js";
import { OperatorPage } from "./pages/operator.js";
import { PlayerPage } from "./pages/player.js";
import { ReplayFilePage, ReplayPage } from "./pages/replay.js";
import { LoginPage, ProviderPage, RecoveryPage } from "./pages/sign-in-links.js";
import { TournamentPage } from "./pages/tournament.js";
import { NewTournamentPage, TournamentsPage } from "./pages/tournaments.js";
import { Component, html, render, useLayoutEffect } from "./vendor/preact.js";

/** By address, in which the second part is the page's `id`. @type {Record<string, (props: any) => Children>} */
export const PAGES = {
  "": LobbyPage,
  "new/:id": NewGamePage,
  "games/:id": GamePage,
  "games/:id/replay": ReplayPage,
  replay: ReplayFilePage,
  tournaments: TournamentsPage,
  "new-tournament": NewTournamentPage,
  "tournaments/:id": TournamentPage,
  competitions: CompetitionsPage,
  "new-competition": CompetitionFormPage,
  "competitions/:id": CompetitionPage,
  "competitions/:id/edit": CompetitionFormPage,
  ladders: LaddersPage,
  "new-ladder": NewLadderPage,
  "ladders/:id": LadderPage,
  "ladders/:id/bot": LadderBotPage,
  clubs: ClubsPage,
  "clubs/:id": ClubPage,
  leaderboards: LeaderboardsPage,
  "leaderboards/:id": LeaderboardsPage,
  "players/:id": PlayerPage,
  bots: BotsPage,
  "bots/:id": BotPage,
  "login/:id": LoginPage,
  "recovery/:id": RecoveryPage,
  provider: ProviderPage,
  operator: OperatorPage,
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
    ? html`<${PAGES[pattern]} id=${parts[1]} query=${query} />`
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
