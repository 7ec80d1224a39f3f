// Tips for a player's first game of a ruleset. The browser remembers which have been dismissed.
import { useRedraw } from "../lib/hooks.js";
import { html, useEffect, useRef } from "../vendor/preact.js";

/** Stands in the list of dismissed hints for every hint of the ruleset. */
const ALL = "*";

/** @param {string} ruleset @returns {string[]} */
const dismissedIn = (ruleset) => localStorage.getItem(`gamenight.hints ${ruleset}`)?.split("\n") ?? [];

/** @param {string} ruleset @param {string} hint */
const dismiss = (ruleset, hint) =>
  localStorage.setItem(`gamenight.hints ${ruleset}`, [...new Set([...dismissedIn(ruleset), hint])].join("\n"));

/**
 * The first of the table's hints for this turn that has not been dismissed. Playing a game to its end dismisses them all.
 * @param {{ruleset: Ruleset, playback: import("./playback.js").Playback, ready: boolean}} props
 */
export function Hint({ ruleset, playback, ready }) {
  const redraw = useRedraw();
  const { seat, result } = /** @type {Position} */ (playback.game);
  // The hints of the viewer's last turn stay up until their next, so that the page does not jump in between.
  const hints = useRef(/** @type {string[]} */ ([]));
  if (ready) hints.current = playback.renderer.hints(/** @type {View} */ (playback.view));
  const playedToEnd = seat !== null && result?.reason === "completed";
  useEffect(() => {
    if (playedToEnd) dismiss(ruleset.id, ALL);
  }, [playedToEnd]);
  if (result || !hints.current.length) return null;

  const dismissed = dismissedIn(ruleset.id);
  const hint = hints.current.find((text) => !dismissed.includes(text));
  if (!hint || dismissed.includes(ALL)) return null;
  /** @param {string} which */
  const close = (which) => {
    dismiss(ruleset.id, which);
    redraw();
  };
  return html`
    <div class="hint" role="note" aria-label="Hint">
      <p>${hint}</p>
      <button type="button" onClick=${() => close(hint)}>Got it</button>
      <button type="button" class="all" onClick=${() => close(ALL)}>No more hints</button>
    </div>`;
}
