// Lists of tournaments.
import { v1 } from "../api.js";
import { usePages } from "../lib/hooks.js";
import { More } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { pictureOf } from "../lib/rulesets.js";
import { plural } from "../lib/text.js";
import { html } from "../vendor/preact.js";
import { FORMATS, StatusTag } from "./terms.js";

/** @param {{title: string, tournaments: Tournament[] | undefined, rulesets: Ruleset[], more?: () => void}} props */
export function TournamentList({ title, tournaments, rulesets, more }) {
  if (!tournaments?.length) return null;
  /** @param {Tournament} tournament */
  const item = (tournament) => {
    const { id, name, ruleset, format, entrant_count } = tournament;
    const game = rulesets.find((known) => known.id === ruleset)?.title;
    return html`
      <li key=${id}>
        <a href=${to`tournaments/${id}`}>
          <img src=${pictureOf(ruleset)} alt="" />
          <span><b>${name}</b><small>${game} · ${FORMATS[format][0]} · ${plural(entrant_count, "entrant")}</small></span>
          <${StatusTag} tournament=${tournament} />
        </a>
      </li>`;
  };
  return html`
    <section class="panel" aria-label=${title}>
      <h2>${title}</h2><ul class="links wide">${tournaments.map(item)}</ul><${More} more=${more} />
    </section>`;
}

/** Those that a player organises, has entered or is invited to. @param {{name: string, rulesets: Ruleset[]}} props */
export function PlayerTournaments({ name, rulesets }) {
  const { items, more } = usePages(v1`tournaments`, { player: name, limit: 10 });
  return html`<${TournamentList} title="Tournaments" tournaments=${items} rulesets=${rulesets} more=${more} />`;
}
