// The page round a table, live or replayed.
import { useRedraw } from "../lib/hooks.js";
import { Tabs } from "../lib/parts.js";
import { settings } from "../lib/settings.js";
import { html } from "../vendor/preact.js";
import { Hint } from "./hints.js";
import { RulesButton, Sheet, Story } from "./panels.js";
import { isBot } from "./playback.js";

const PACES = { Leisurely: 0.6, Normal: 1, Brisk: 2, Fast: 5 };

function PacePicker() {
  const redraw = useRedraw();
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => {
    settings.pace = Number(event.currentTarget.value);
    redraw();
  };
  const current = Object.values(PACES).findLast((pace) => pace <= settings.pace);
  return html`
    <select class="quiet" aria-label="Pace of the animations" value=${current} onChange=${onChange}>
      ${Object.entries(PACES).map(([name, pace]) => html`<option value=${pace}>${name} pace</option>`)}
    </select>`;
}

/** The setting that jumps over bots' turns, for a player at a table with bots. @param {{playback: import("./playback.js").Playback}} props */
function SkipBots({ playback }) {
  const { seat, seats, status } = /** @type {Position} */ (playback.game);
  if (seat === null || status !== "active" || !seats.some(isBot)) return null;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = (event) => {
    settings.skipsBots = event.currentTarget.checked;
  };
  return html`
    <label class="skip-bots"><input type="checkbox" checked=${settings.skipsBots} onChange=${onChange} />Skip the bots' turns</label>`;
}

/**
 * `tags` follow the title, `tools` the pace, and `talk` the record. `ready` is whether the viewer may move.
 * Other props become attributes of the page.
 * @param {{ruleset: Ruleset, playback: import("./playback.js").Playback, sheet?: ScoreSheet, sheetTitle: string,
 *   ready?: boolean, tags: Children, tools: Children, talk: Children, children?: Children} & Open} props
 */
export function Layout({ ruleset, playback, sheet, sheetTitle, ready = false, tags, tools, talk, children, ...rest }) {
  const { renderer, log } = playback;
  const { status, turn, seats } = /** @type {Position} */ (playback.game);
  const tabs = {
    "Play-by-play": html`<${Story} ...${{ log, seats, renderer }} />`,
    [sheetTitle]: html`<${Sheet} ...${{ sheet, seats, renderer }} />`,
  };
  return html`
    <div class="game" data-status=${status} data-turn=${turn} data-ready=${String(ready)} ...${rest}>
      <header class="game-head"><h1>${ruleset.title}</h1>${tags}<${RulesButton} ruleset=${ruleset} /></header>
      <${Hint} ...${{ ruleset, playback, ready }} />
      <div class="game-main">${children}</div>
      <div class="game-tools"><${PacePicker} />${tools}</div>
      <aside class="game-side">
        <${SkipBots} playback=${playback} />
        <section class="panel record"><${Tabs} label="The record" tabs=${tabs} /></section>
        ${talk}
      </aside>
    </div>`;
}
