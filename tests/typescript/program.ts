// A program on the installed SDK. test_sdk.py compiles it, and runs it in Node and in a browser.

import { Client, type Context, GamenightError, Runner, type ViewOf } from "gamenight-client";

const ME = { player: "me" };
const GREEDY = { house: "greedy" };

/** Spoils the network. The first answer on each path is lost, one is silent, and streams break off mid-message. */
function spoilFetch(): void {
  const realFetch = globalThis.fetch;
  const seen = new Set<string>();
  let turnRequests = 0;
  globalThis.fetch = async (url, init) => {
    const response = await realFetch(url, init);
    const { pathname } = new URL(String(url));
    if (!seen.has(`${init?.method} ${pathname}`)) {
      seen.add(`${init?.method} ${pathname}`);
      throw new TypeError("The answer was lost.");
    }
    if (pathname === "/v1/turns" && ++turnRequests === 3) {
      await new Promise((_, reject) => init?.signal?.addEventListener("abort", reject));
    }
    if (!pathname.endsWith("/stream") || response.status !== 200) return response;
    return new Response((await response.text()).slice(0, 4000), response);
  };
}

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/** Never run: these lines must not compile. */
export async function mistakes(client: Client) {
  // @ts-expect-error There is no such operation.
  await client.send("get_gaem", { id: "1" });
  // @ts-expect-error The id is missing.
  await client.send("get_game");
  // @ts-expect-error The body is missing.
  await client.send("create_game", {});
  // @ts-expect-error There is no such outcome.
  await client.send("list_games", { outcome: "tie" });
  // @ts-expect-error A profile has no moves.
  (await client.send("get_me")).moves;
  // @ts-expect-error Criteria has no such option.
  await client.createGame("criteria", [ME], { options: { shake: 0 } });
  // @ts-expect-error That move is another game's.
  new Runner(client, () => ({ type: "duck" }), { ruleset: "criteria" });
}

async function playGames(client: Client) {
  const games = [
    await client.createGame("criteria", [ME, GREEDY], { clock: { move_seconds: 2, bank_seconds: 600 } }),
    await client.createGame("criteria", [ME, ME]),
  ];
  const eventIds: number[] = [];
  const endedSeats: unknown[] = [];
  async function choose(view: ViewOf<"criteria">, { game, events, memory }: Context) {
    if (game.id === games[0].id) eventIds.push(...events.map((event) => event.id));
    memory.seat = view.seat;
    if (game.id === games[1].id && game.turn === 1) throw new Error("A fault.");
    if (game.id === games[1].id && game.turn === 2) return { type: "play", card: 999 } as const;
    return view.legal_moves[0];
  }
  const onEnd = ({ game, events, memory }: Context) => {
    if (game.id === games[0].id) eventIds.push(...events.map((event) => event.id));
    else endedSeats.push(memory.seat);
  };
  const runner = new Runner(client, choose, { ruleset: "criteria", onEnd, log: () => {} });
  const ended = await runner.run(games);
  const streamed = await all(client.events(games[0].id));
  const everyId = String(Array.from({ length: ended[0].version }, (_, index) => index + 1));
  return {
    reasons: ended.map((game) => game.result?.reason),
    faults: runner.faults,
    endedSeats: endedSeats.sort(),
    everyEventOnce: [String(eventIds) === everyId, String(streamed.map((event) => event.id)) === everyId],
    gamesListed: (await all(client.items("list_games", { player: "me", limit: 1 }))).length,
  };
}

/** A bot with room for one game gets two invitations, and a third that it declines. */
async function inviteABot(host: Client) {
  const guest = new Client({ url: host.url });
  const seats = [{ player: (await guest.signUp(`guest ${Math.random()}`)).name }, ME];
  const first = await host.createGame("criteria", seats);
  const second = await host.createGame("criteria", seats);
  const unwanted = await host.createGame("criteria", seats, { private: true });
  const runner = new Runner(guest, (view) => view.legal_moves[0], { accept: (game) => !game.private, maxGames: 1 });
  const running = runner.run();
  await host.game(first.id, { after: first.version, wait: 60 });
  const statuses = [(await host.game(second.id)).status, (await host.game(unwanted.id)).status];
  await host.resign(first.id);
  statuses.push((await host.game(second.id, { after: second.version, wait: 60 })).status);
  runner.stop();
  await running;
  return statuses;
}

/** The news of a game that is resigned, and of its rematch, for the player who was invited to it. */
async function followTheFeed(host: Client) {
  const friend = new Client({ url: host.url });
  const { name } = await friend.signUp(`friend ${Math.random()}`);
  const { cursor } = await friend.send("get_feed");
  const { id } = await host.createGame("criteria", [ME, { player: name }]);
  const types = [];
  for await (const notice of friend.feed({ after: cursor })) {
    types.push(notice.type);
    if (notice.game !== id) break;
    if (notice.type === "game_ended") await host.rematch(id);
    else await friend.takeSeat(id).then(() => host.resign(id));
  }
  return types;
}

async function useOtherOperations(client: Client) {
  const { id } = await client.send("create_tournament", {
    body: { name: "Cup", ruleset: "criteria", format: "swiss" },
  });
  await client.send("import_roster", { id, body: new Blob(["name\nZoë & co\n"]) });
  const entrants = await all(client.items("list_entrants", { id }));
  const csv = await (await client.fetch("get_standings", { id, format: "csv" })).text();
  await client.send("cancel_tournament", { id });
  const last = (await all(client.stream("stream_tournament_events", { id }))).at(-1);
  const refusal = await client.game("no such game").catch((error) => error);
  return {
    entrants: entrants.map((entrant) => entrant.name),
    csv: csv.includes("rank"),
    streamed: last !== undefined,
    refusal: refusal instanceof GamenightError && refusal.status,
  };
}

export async function main(url: string) {
  spoilFetch();
  const client = new Client({ url });
  const { name } = await client.signUp(`typed ${Math.random()}`);
  return {
    signedUp: (await client.send("get_me")).name === name,
    ...(await playGames(client)),
    news: await followTheFeed(client),
    invitations: await inviteABot(client),
    ...(await useOtherOperations(client)),
  };
}
