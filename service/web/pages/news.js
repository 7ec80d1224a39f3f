// The masthead's button for the player's news, and the banner that calls them to a game.
import { feed, followFeed } from "../lib/feed.js";
import { useAction, useFeed, useLoaded } from "../lib/hooks.js";
import { MyGames, useMyGames } from "../lib/my-games.js";
import { canNotify, chooseToNotify, linkOf, notifies, notify } from "../lib/notices.js";
import { Alert, Check, Dialog } from "../lib/parts.js";
import { currentRoute } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { resume, session } from "../lib/session.js";
import { when } from "../lib/text.js";
import { html, useEffect, useState } from "../vendor/preact.js";

/** The notices that get a banner, because missing them can cost a game. */
const CALLS = ["tournament_game_started", "invited"];
const ENDINGS = ["withdrawn", "game_ended"];

/** The calls that still stand after another notice. @param {Notice[]} calls @param {Notice} notice */
function callsAfter(calls, notice) {
  const others = calls.filter((call) => call.game !== notice.game);
  if (CALLS.includes(notice.type)) return [...others, notice];
  return ENDINGS.includes(notice.type) ? others : calls;
}

/** @param {{onClose: () => void}} props */
function NewsDialog({ onClose }) {
  const rulesets = useLoaded(allRulesets, []).value ?? [];
  const games = useMyGames().value;
  const { run, error } = useAction();
  /** @param {Notice} notice */
  const line = (notice) => {
    const title = rulesets.find((ruleset) => ruleset.id === notice.ruleset)?.title;
    return html`
      <li><a href=${linkOf(notice)}>${notice.text}</a> <small class="muted">${title && `${title} · `}${when(notice.at)}</small></li>`;
  };
  // Open turns are in the list of games, which is always up to date.
  const notices = feed.notices.filter((notice) => notice.type !== "your_turn").toReversed();
  /** @param {{target: Element}} event */
  const closeOnLink = ({ target }) => target.closest("a") && onClose();
  return html`
    <${Dialog} title="Your news" onClose=${onClose}>
      <div class="stack" onClick=${closeOnLink}>
        <${MyGames} games=${games} rulesets=${rulesets} />
        ${notices.length > 0 && html`<ul class="notices" aria-label="Latest notices">${notices.map(line)}</ul>`}
        ${
          canNotify()
            ? html`<${Check} label="Notify me" hint="Of turns and other news, while a tab is open and I am looking elsewhere."
                checked=${notifies()}
                onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => run(() => chooseToNotify(event.currentTarget.checked))} />`
            : html`<small class="muted">This browser gives no notifications here. Most need HTTPS for them.</small>`
        }
      </div>
      <${Alert} error=${error} />
    <//>`;
}

export function News() {
  const [open, setOpen] = useState(false);
  const [calls, setCalls] = useState(/** @type {Notice[]} */ ([]));
  const { waiting } = useFeed((fresh) => {
    fresh.forEach(notify);
    setCalls((calls) => fresh.reduce(callsAfter, calls));
  });
  useEffect(() => {
    if (!session.me) return;
    const stop = new AbortController();
    // A refusal means that the token is no longer good, and `resume` then forgets it.
    followFeed(stop.signal).catch(() => resume().catch(console.warn));
    return () => {
      stop.abort();
      setCalls([]);
    };
  }, [session.me?.id]);

  const [section, id] = currentRoute().parts;
  const gameOnShow = section === "games" ? id : null;
  /** @param {Notice} call */
  const isElsewhere = (call) => call.game !== gameOnShow;
  useEffect(() => {
    if (!calls.every(isElsewhere)) setCalls(calls.filter(isElsewhere));
  });
  if (!session.me) return null;
  const call = calls.findLast(isElsewhere);
  return html`
    <button type="button" class="news" aria-label=${waiting ? `News: ${waiting} waiting for you` : "News"} onClick=${() => setOpen(true)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 2a7 7 0 0 0-7 7v5l-2 3v1h18v-1l-2-3V9a7 7 0 0 0-7-7zM9 19.5a3 3 0 0 0 6 0z" />
      </svg>
      ${waiting > 0 && html`<span class="tag live">${waiting}</span>`}
    </button>
    ${open && html`<${NewsDialog} onClose=${() => setOpen(false)} />`}
    <div class="call" aria-live="assertive">
      ${
        call &&
        html`
        <a href=${linkOf(call)}>${call.text} <b>Go to the table</b></a>
        <button type="button" aria-label="Dismiss" onClick=${() => setCalls(calls.filter((other) => other !== call))}>×</button>`
      }
    </div>`;
}
