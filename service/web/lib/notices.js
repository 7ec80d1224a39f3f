// What the pages do with a notice of the feed: where it leads, and the system's notification of it.
import { isLeader } from "./feed.js";
import { go, to } from "./routes.js";
import { settings } from "./settings.js";

/** The page that a notice is about. @param {Notice} notice */
export function linkOf({ game, tournament, ladder, competition, club, player }) {
  if (game) return to`games/${game}`;
  if (tournament) return to`tournaments/${tournament}`;
  if (ladder) return to`ladders/${ladder}`;
  if (competition) return to`competitions/${competition}`;
  if (club) return to`clubs/${club}`;
  return player ? to`bots/${player}` : "#/";
}

/** Browsers offer notifications only over HTTPS and on localhost. */
export const canNotify = () => isSecureContext && "Notification" in globalThis;

export const notifies = () => canNotify() && settings.notifies && Notification.permission === "granted";

/** Turns notifications on or off, and asks for the browser's permission if need be. @param {boolean} wanted */
export async function chooseToNotify(wanted) {
  settings.notifies = wanted && (await Notification.requestPermission()) === "granted";
  if (wanted && !settings.notifies)
    throw new Error("The browser blocks notifications. Allow them in this site's settings.");
}

/** Tells somebody who is looking elsewhere. Only the leading tab does, so that each notice comes once. @param {Notice} notice */
export function notify(notice) {
  if (!notifies() || !isLeader() || document.hasFocus()) return;
  const link = linkOf(notice);
  try {
    const shown = new Notification("Gamenight", { body: notice.text, tag: link, icon: "art/mark.svg" });
    shown.onclick = () => {
      focus();
      go(link);
      shown.close();
    };
  } catch {
    settings.notifies = false; // Chrome on Android has the permission, but notifies only from a service worker.
  }
}
