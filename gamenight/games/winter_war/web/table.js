// Winter War's table: everybody's cards, the felt, and my hand.
import { Board, Card, Controls, Hand, html, listed, plural, SeatName, words } from "../../kit/index.js";
import { Icon } from "./art.js";
import { podium, useCard, useInterference } from "./choosing.js";
import { Felt, landed } from "./felt.js";
import { describe } from "./story.js";

export { explainResult, goal, hints } from "./guide.js";
export { advance, describe, duration } from "./story.js";

const CARDS = {
  snowball: { title: "Snowball", colour: "#2f6d9e", note: "Defence 1d12" },
  yellow_snowball: { title: "Yellow", colour: "#96700a", note: "A hit stuns" },
  duck: { title: "Duck", colour: "#1f7050", note: "Defence 2d12" },
  gather: { title: "Gather", colour: "#6d4a9c", note: "Half defence" },
};
/** Room round the felt for a broken window, in millimetres. */
const MARGIN = 52;

/** @param {TableProps} props */
function Roster({ view, names, seatViews }) {
  /** @type {Open[]} */
  const alliances = (seatViews ?? [view]).flatMap((known) => known.alliances);
  /** @param {Open} player @param {number} seat */
  const row = (player, seat) => {
    const pact = alliances.find((known) => known.seat === seat);
    const notes = [player.stunned && "stunned", pact && `${pact.secret ? "secret ally" : "ally"}: ${names[pact.ally]}`];
    /** @param {string} card */
    const count = (card) => html`
      <span class=${player[`${card}s`] ? "" : "none"} role="img" aria-label=${plural(player[`${card}s`], words(card))}>
        <${Icon} card=${card} />${player[`${card}s`]}
      </span>`;
    return html`
      <li>
        <${SeatName} seat=${seat} names=${names} /><b class="hits">${plural(player.hits, "hit")}</b>
        <span class="counts">${Object.keys(CARDS).map(count)}</span>
        ${notes.some(Boolean) && html`<small>${notes.filter(Boolean).join(" · ")}</small>`}
      </li>`;
  };
  return html`<ul class="roster" aria-label="Cards and hits">${view.players.map(row)}</ul>`;
}

/** @param {TableProps & {picked?: string | null, onPick: (card: string) => void}} props */
function MyCards({ view, game, playing, picked, onPick }) {
  const me = view.players[Number(view.seat)];
  const chosen = picked ?? (playing ? null : game.pending_move?.type);
  return html`
    <${Hand} label="Your cards">
      ${Object.entries(CARDS).map(([card, { title, colour, note }]) => {
        const open = listed(view, card);
        const barred = view.phase === "choose" && view.legal_moves.length > 0 && !open;
        return html`
          <${Card} title=${title} colour=${colour} picked=${chosen === card} onPick=${open && (() => onPick(card))}
            why=${!me[`${card}s`] ? "None left" : barred ? "You must gather" : null}>
            <span class="stock"><${Icon} card=${card} /><b>×${me[`${card}s`]}</b></span><small>${note}</small>
          <//>`;
      })}
    <//>`;
}

/** What the event on show came to, once that can be seen. @param {TableProps} props */
function verdict({ view, names, playing }) {
  const event = playing?.event;
  if (!event || event.plays || (event.path && !landed(playing))) return null;
  if (!event.throw) return describe(event, names);
  const { outcome, roll, bonus, target, yellow } = event.throw;
  if (outcome === "window") return "Crash! A window.";
  const sum = `${roll}${bonus ? ` + ${bonus}` : ""} against ${view.plays[target].defence}`;
  return `${outcome === "miss" ? "Miss" : yellow ? "Stunned" : "Hit"}: ${sum}`;
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, data, playing } = props;
  const [choice, interference] = [useCard(props), useInterference(props)];
  const { aim, prompt, controls } =
    view.phase === "buddy" ? podium(props) : view.phase === "interfere" ? interference : choice;
  const edge = data.felt_radius + MARGIN;
  const mineAtTheBottom = (600 - 60 * view.players[view.seat ?? 0].area) % 360;
  // Once a card is picked, the last round's defences would be mistaken for those that the throw has to beat.
  const onTheFelt = choice.card ? { ...view, plays: [], throws: [] } : view;
  const said = verdict(props);
  return html`
    <div class="fight">
      <div class="side">
        <p class="pile"><b>Round ${playing?.event.round ?? view.round}</b>
          <span><${Icon} card="gather" />${plural(view.discarded_snowballs, "snowball")} to gather</span></p>
        ${view.seat !== null && html`<${MyCards} ...${props} picked=${choice.card} onPick=${choice.pickCard} />`}
      </div>
      <div class="field">
        <${Board} x=${-edge} y=${-edge} width=${2 * edge} height=${2 * edge} turn=${mineAtTheBottom} label="The felt">
          <${Felt} ...${props} view=${onTheFelt} picked=${interference.die} onPick=${interference.pickDie}>${aim}<//>
        <//>
        ${said && html`<p class="banner ${view.gatherers.length && !playing?.event.throw ? "above-the-dice" : ""}">${said}</p>`}
      </div>
    </div>
    ${view.seat !== null && html`<${Controls} prompt=${prompt}>${controls}<//>`}
    <${Roster} ...${props} />`;
}
