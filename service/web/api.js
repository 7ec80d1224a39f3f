// All that talks to the server. It needs nothing but config.js, so another front end can take it as it is.
import { SERVER } from "./config.js";

const TOKEN_KEY = `gamenight.token ${SERVER}`;
const RETRY_MS = [300, 1000, 2000, 4000];
const QUIET_MS = 30_000;
/** A browser keeps six connections to a server for all its tabs, so a hidden tab holds none, and asks this often. */
const HIDDEN_MS = 3000;
const WAIT_SECONDS = 25;

/** Dispatches `reconnected` when the server can be reached again. */
export const network = new EventTarget();
const announceReconnection = () => network.dispatchEvent(new Event("reconnected"));
addEventListener("online", announceReconnection);

/** A refusal by the server, or the code `offline` when there was no answer. */
export class Problem extends Error {
  /** @param {number} status @param {Open} body */
  constructor(status, body) {
    super(body.detail ?? `The server answered ${status}.`);
    this.status = status;
    /** @type {string} */
    this.code = body.code ?? "unknown";
    this.body = body;
  }

  /** Whether asking again may help. */
  get passing() {
    return this.status === 0 || this.status >= 502;
  }
}

export const token = {
  get: () => localStorage.getItem(TOKEN_KEY),
  /** @param {string | null} value */
  set: (value) => (value ? localStorage.setItem(TOKEN_KEY, value) : localStorage.removeItem(TOKEN_KEY)),
  /** Called when the server no longer knows the token. Whatever replaces this must also forget it. */
  refused: () => localStorage.removeItem(TOKEN_KEY),
};

/** @param {string} path @param {Open} query Null and undefined are left out. */
export function address(path, query = {}) {
  const url = new URL(path, SERVER);
  for (const [name, value] of Object.entries(query)) if (value != null) url.searchParams.set(name, value);
  return url.href;
}

/** A path under /v1 whose interpolated parts are escaped. @param {TemplateStringsArray} text @param {...(string | number)} parts */
export const v1 = (text, ...parts) => `v1/${String.raw(text, ...parts.map(encodeURIComponent))}`;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Sleeps, but no longer than the tab is hidden. @param {number} ms @returns {Promise<void>} */
function doze(ms) {
  return new Promise((resolve) => {
    const wake = () => {
      document.removeEventListener("visibilitychange", wake);
      resolve();
    };
    document.addEventListener("visibilitychange", wake);
    setTimeout(wake, ms);
  });
}

/**
 * @typedef {{query?: Open, body?: Open | Blob, headers?: Record<string, string>, signal?: AbortSignal}} Asking
 * @param {string} method @param {string} path @param {Asking} asking A Blob is sent as CSV, and CSV comes back as text.
 * @returns {Promise<any>}
 */
export async function request(method, path, { query, body, headers, signal } = {}) {
  const bearer = token.get();
  const csv = body instanceof Blob;
  const init = {
    method,
    signal,
    body: csv ? body : body && JSON.stringify(body),
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(body && { "Content-Type": csv ? "text/csv" : "application/json" }),
      ...headers,
    },
  };
  let response;
  let text;
  try {
    response = await fetch(address(path, query), init);
    text = await response.text();
  } catch {
    throw new Problem(0, { code: "offline", detail: "The server cannot be reached. Check your connection." });
  }
  if (response.ok && response.headers.get("Content-Type")?.startsWith("text/csv")) return text;
  const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : {};
  // Another request may have replaced the token meanwhile, and one that names its own says nothing of this one.
  if (answer.code === "invalid_token" && bearer && bearer === token.get() && !headers?.Authorization) {
    token.refused();
    if (method === "GET") return request(method, path, { query, headers, signal });
    throw new Problem(401, { code: "unauthorized", detail: "You have been signed out. Sign in again." });
  }
  if (!response.ok) throw new Problem(response.status, answer);
  return answer;
}

/** @param {string} path @param {Open} [query] @param {AbortSignal} [signal] */
export const get = (path, query, signal) => request("GET", path, { query, signal });

/** @param {string} path @param {Open | Blob} [body] @param {Open} [query] */
export const post = (path, body, query) => request("POST", path, { body, query });

/** @param {string} path */
export const remove = (path) => request("DELETE", path);

/** Every item of a paged list. @param {string} path @param {Open} [query] @returns {Promise<any[]>} */
export async function getAll(path, query) {
  const items = [];
  let cursor = null;
  do {
    const page = await get(path, { ...query, cursor });
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** Sends a request that is safe to repeat until there is an answer. @param {() => Promise<any>} send */
async function insist(send) {
  for (const pause of RETRY_MS) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Problem && error.passing)) throw error;
      await sleep(pause);
    }
  }
  return send();
}

/** An idempotency key that is long and random enough to be a secret. */
export const newKey = () => crypto.getRandomValues(new Uint8Array(20)).join("-");

/** Creates a thing once, however often the request has to be sent. @param {string} path @param {Open} body */
export function create(path, body, key = newKey()) {
  const headers = { "Idempotency-Key": key };
  return insist(() => request("POST", path, { body, headers }));
}

/** `turn` makes a move safe to repeat. @param {Game} game @param {Move} move */
export const playMove = ({ id, turn, seat }, move) => insist(() => post(v1`games/${id}/moves`, { turn, seat, move }));

/** A game's events after one version and up to another. @param {string} id @param {number} after @param {number} version @param {Open} query */
async function eventsBetween(id, after, version, query) {
  /** @type {GameEvent[]} */
  const events = [];
  while (after + events.length < version) {
    const { items } = await get(v1`games/${id}/events`, { ...query, after: after + events.length });
    if (!items.length) break;
    events.push(...items);
  }
  return events.filter((event) => event.id <= version);
}

/** @param {Position} game */
export const isOver = (game) => game.status !== "waiting" && game.status !== "active";

/**
 * Follows a game until it ends or `signal` aborts, through dropped connections. Rejects if the server refuses.
 * @param {string} id
 * @param {{seat?: number | null, invite_code?: string | null}} query
 * @param {object} listener
 * @param {(game: Game, log: GameEvent[]) => void} listener.reset The game and its whole log, on each connection.
 * @param {(game: Game, events: GameEvent[]) => void} listener.update The game and the events that led to it.
 * @param {(connected: boolean) => void} listener.connection
 * @param {AbortSignal} signal
 */
export async function followGame(id, query, listener, signal) {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      /** @type {Game} */
      let game = await get(v1`games/${id}`, query);
      const log = await eventsBetween(id, 0, game.version, query);
      if (signal.aborted) return;
      listener.reset(game, log);
      listener.connection(true);
      if (failures) announceReconnection();
      /** @type {typeof listener.update} */
      const update = (latest, events) => {
        failures = 0;
        game = latest;
        listener.update(latest, events);
      };
      for (let sound = true; sound && !isOver(game); ) {
        sound = await (document.hidden ? glance : stream)(game, query, signal, update);
      }
      if (isOver(game) || signal.aborted) return;
    } catch (error) {
      if (!(error instanceof Problem && (error.passing || error.status === 429))) throw error;
    }
    listener.connection(false);
    await sleep(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  }
}

/**
 * Passes on what happens after `game`, for a while. Resolves to false if the game has to be read afresh.
 * @typedef {(game: Game, query: Open, signal: AbortSignal, update: (game: Game, events: GameEvent[]) => void) => Promise<boolean>} Watch
 */

/** @type {Watch} */
async function glance({ id, version }, query, signal, update) {
  await doze(HIDDEN_MS);
  const game = await get(v1`games/${id}`, query, signal);
  const events = await eventsBetween(id, version, game.version, query);
  if (signal.aborted || game.version < version) return false;
  if (events.length) update(game, events);
  return true;
}

/**
 * Lasts until the game is over, the tab is hidden, or it has been quiet for long: EventSource hides heartbeats, so a
 * quiet stream cannot be told from one that died while a phone slept.
 * @type {Watch}
 */
async function stream({ id, version }, query, signal, update) {
  // EventSource cannot send a header, and a ticket is short-lived, so each stream gets a new one.
  const ticket = token.get() ? (await post(v1`tokens`, { kind: "ticket" })).token : null;
  if (signal.aborted || document.hidden) return !signal.aborted;
  return new Promise((resolve) => {
    const source = new EventSource(address(v1`games/${id}/events/stream`, { ...query, ticket, after: version }));
    const done = new AbortController();
    const listening = { signal: done.signal };
    /** @type {GameEvent[]} */
    const events = [];
    /** @param {boolean} sound */
    const close = (sound) => {
      source.close();
      clearTimeout(quiet);
      done.abort();
      resolve(sound);
    };
    const broken = () => close(false);
    let quiet = setTimeout(close, QUIET_MS, true);
    source.addEventListener("event", (message) => events.push(JSON.parse(message.data)));
    source.addEventListener("game", (message) => {
      const game = JSON.parse(message.data);
      clearTimeout(quiet);
      quiet = setTimeout(close, QUIET_MS, true);
      update(game, events.splice(0));
      if (isOver(game)) close(true);
    });
    source.addEventListener("error", broken);
    signal.addEventListener("abort", broken, listening);
    addEventListener("offline", broken, listening);
    document.addEventListener("visibilitychange", () => close(true), listening);
    document.addEventListener("resume", () => close(true), listening);
  });
}

/**
 * One long-poll. It gives null if it was cut short because the page was shown, hidden or woken: the connection may have
 * died meanwhile, or be needed by another tab.
 * @param {string} path @param {Open} query @param {AbortSignal} signal
 */
async function waitFor(path, query, signal) {
  const cut = new AbortController();
  const cutShort = () => cut.abort();
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, cutShort, { signal: cut.signal });
  const overdue = AbortSignal.timeout(WAIT_SECONDS * 1000 + 10_000);
  try {
    return await get(path, { ...query, wait: WAIT_SECONDS }, AbortSignal.any([signal, cut.signal, overdue]));
  } catch (error) {
    if (cut.signal.aborted) return null;
    throw error;
  } finally {
    cutShort();
  }
}

/**
 * Follows a long-poll route until `signal` aborts, through dropped connections. Rejects if the server refuses.
 * @param {string} path
 * @param {object} how
 * @param {(answer: any, isFirst: boolean) => Open | null} how.update Gives the query for what comes next, or null to stop.
 *   An answer `isFirst` again after the server has lost our place.
 * @param {Open} [how.query]
 * @param {() => boolean} [how.mayWait] Whether to hold a connection. If not, it asks every few seconds.
 * @param {(connected: boolean) => void} [how.connection]
 * @param {number} [how.pauseMs] The least time between answers.
 * @param {AbortSignal} signal
 */
export async function poll(
  path,
  { update, query, mayWait = () => !document.hidden, connection, pauseMs = 200 },
  signal,
) {
  /** @type {Open | null} */
  let next = null;
  let failures = 0;
  while (!signal.aborted) {
    try {
      const asked = { ...query, ...next };
      // After a failure it does not wait, so as to learn at once that the server is back.
      const answer = await (next && !failures && mayWait() ? waitFor(path, asked, signal) : get(path, asked, signal));
      if (!answer || signal.aborted) continue;
      if (failures) announceReconnection();
      failures = 0;
      connection?.(true);
      next = update(answer, !next);
      if (!next) return;
      await (mayWait() ? sleep(pauseMs) : doze(HIDDEN_MS));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem && (error.passing || error.status === 429 || error.code === "resync")))
        throw error;
      if (error.code === "resync") next = null;
      connection?.(false);
      await doze(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    }
  }
}

/** @param {Tournament} tournament */
export const hasEnded = ({ status }) => status === "finished" || status === "cancelled";

/**
 * Follows a tournament until it ends or `signal` aborts.
 * @param {string} id @param {(tournament: Tournament) => void} show @param {(connected: boolean) => void} connection
 * @param {AbortSignal} signal
 */
export function followTournament(id, show, connection, signal) {
  /** @param {Tournament} tournament */
  const update = (tournament) => {
    show(tournament);
    return hasEnded(tournament) ? null : { after: tournament.version };
  };
  // The pause is there because bots finish games faster than anyone can read.
  return poll(v1`tournaments/${id}`, { update, connection, pauseMs: 1000 }, signal);
}
