// The list of competitions.
import { v1 } from "../api.js";
import { usePages, useTitle } from "../lib/hooks.js";
import { More, Pending } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { heading, plural } from "../lib/text.js";
import { html } from "../vendor/preact.js";

export function CompetitionsPage() {
  const { items, more, error } = usePages(v1`competitions`, {});
  useTitle("Competitions");
  if (!items) return html`<${Pending} error=${error} />`;
  /** @param {Api["CompetitionSummary"]} competition */
  const item = ({ id, name, rulesets, entrants, organiser, status }) => html`
    <li key=${id}>
      <a href=${to`competitions/${id}`}>
        <img src=${pictureOf(rulesets[0])} alt="" />
        <span><b>${name}</b><small>${organiser} · ${plural(entrants, "entrant")}</small></span>
        <span class="tag">${heading(status)}</span>
      </a>
    </li>`;
  return html`
    <div class="stack">
      <header class="page-head"><h1>Competitions</h1><a class="button primary" href="#/new-competition">Organise one</a></header>
      <p class="muted">Courses, cups and seasons: enter once, and play every stage.</p>
      ${items.length > 0 && html`<section class="panel"><ul class="links wide">${items.map(item)}</ul></section>`}
      <${More} more=${more} />
    </div>`;
}
