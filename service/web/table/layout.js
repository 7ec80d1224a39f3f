// The page round a table, live or replayed.
import { Tabs } from "../lib/parts.js";
import { html } from "../vendor/preact.js";
import { RulesButton, Sheet, Story } from "./panels.js";
import { PacePicker } from "./stage.js";

/**
 * `tags` follow the title, `tools` the pace, and `talk` the record. Other props become attributes of the page.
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
      <div class="game-main">${children}</div>
      <div class="game-tools"><${PacePicker} />${tools}</div>
      <aside class="game-side">
        <section class="panel record"><${Tabs} label="The record" tabs=${tabs} /></section>
        ${talk}
      </aside>
    </div>`;
}
