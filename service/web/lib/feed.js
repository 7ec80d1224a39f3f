// The news of the player at this browser, which every page follows.
//
// A browser keeps six connections to a server for all its tabs. So one tab, the leader, holds the long-poll, and the
// others ask every few seconds. The leader is the tab that was shown last. It keeps waiting while it is hidden, since
// a hidden tab's timers are slowed down too much to announce a turn in time.
import { get, poll, v1 } from "../api.js";

const KEPT = 20;
const LEADER_LOCK = "gamenight.feed";

export const feed = {
  /** How many turns and invitations wait for the player. */
  waiting: 0,
  /** The latest notices, oldest first. @type {Notice[]} */
  notices: [],
  /** It goes up with every change. A page reloads what depends on the news by making this an input of `useLoaded`. */
  revision: 0,
  /** Each is called after a change, with the notices that have just arrived. @type {Set<(fresh: Notice[]) => void>} */
  listeners: new Set(),
};

let holdsLock = false;

/** Web Locks need HTTPS or localhost. Without them, each tab leads while it is on show. */
export const isLeader = () => (navigator.locks ? holdsLock : !document.hidden);

/** Becomes the leader, at once with `steal` and otherwise when the leader closes. @param {boolean} steal @param {AbortSignal} leave */
function requestLock(steal, leave) {
  const hold = () => {
    holdsLock = true;
    return new Promise((release) => leave.addEventListener("abort", release));
  };
  navigator.locks.request(LEADER_LOCK, steal ? { steal } : { signal: leave }, hold).catch(() => {
    if (leave.aborted) return;
    holdsLock = false; // Another tab has stolen it.
    requestLock(false, leave);
  });
}

/** Takes the lead whenever this tab is shown, until `signal` aborts. @param {AbortSignal} signal */
function competeToLead(signal) {
  let attempt = new AbortController();
  const begin = () => {
    attempt.abort();
    attempt = new AbortController();
    holdsLock = !document.hidden;
    requestLock(!document.hidden, AbortSignal.any([signal, attempt.signal]));
  };
  begin();
  document.addEventListener("visibilitychange", () => document.hidden || holdsLock || begin(), { signal });
}

/** @param {number} waiting @param {Notice[]} notices @param {Notice[]} fresh */
function publish(waiting, notices, fresh = []) {
  Object.assign(feed, { waiting, notices: notices.slice(-KEPT), revision: feed.revision + 1 });
  for (const listener of feed.listeners) listener(fresh);
}

/** Follows the signed-in player's feed until `signal` aborts. Rejects if the server refuses. @param {AbortSignal} signal */
export function followFeed(signal) {
  if (navigator.locks) competeToLead(signal);
  signal.addEventListener("abort", () => publish(0, []));
  /** @param {Api["Feed"]} page @param {boolean} isFirst */
  const update = ({ items, waiting, cursor }, isFirst) => {
    if (isFirst) publish(waiting, items);
    else if (items.length || waiting !== feed.waiting) publish(waiting, [...feed.notices, ...items], items);
    return { after: cursor };
  };
  return poll(v1`feed`, { update, mayWait: isLeader }, signal);
}

/** Asks for the count again. Call it after a move or an answer to an invitation, which the feed does not announce. */
export async function recount() {
  const { revision } = feed;
  const page = await get(v1`feed`, { limit: 1 }).catch(() => null); // If this fails, the next poll brings the count.
  if (page && feed.revision === revision && page.waiting !== feed.waiting) publish(page.waiting, feed.notices);
}
