// Mini Whist's table: the pile and the trick in the middle, and the viewer's hand below them.
import { Card, CardBack, Controls, Hand, html, SeatName } from "../../kit/index.js";

/** @typedef {{suit: "clubs" | "diamonds" | "hearts" | "spades", rank: number}} WhistCard */

const PIPS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
const TRICK_WON = "mini-whist.trick_won";

/** @param {Open} card */
const nameOf = (card) => `${card.rank} of ${card.suit}`;

/** @param {GameEvent} event @param {string[]} names */
export function describe(event, names) {
  if (event.type === "move_played") return `${names[event.seat]} plays the ${nameOf(event.move)}.`;
  return event.type === TRICK_WON ? `${names[event.seat]} takes the trick.` : null;
}

export const goal = () => "Take the most tricks.";

export const hints = () => ["Whoever takes a trick leads the next one."];

/** @param {GameEvent} event */
export const duration = (event) => ({ move_played: 400, [TRICK_WON]: 1100 })[event.type];

/** @param {View} view @param {GameEvent} event */
export function advance(view, event) {
  if (event.type === "move_played") {
    const hand = view.hand.filter((/** @type {WhistCard} */ card) => nameOf(card) !== nameOf(event.move));
    return { ...view, hand, trick: [...view.trick, event.move] };
  }
  return event.type === TRICK_WON ? { ...view, trick: [], leader: event.seat } : view;
}

/** @param {{card: WhistCard, onPick?: () => void}} props */
const Face = ({ card, onPick }) => html`
  <${Card} class=${card.suit} onPick=${onPick}>
    <b aria-hidden="true">${card.rank}${PIPS[card.suit]}</b><span class="unseen">${nameOf(card)}</span>
  <//>`;

/** @param {TableProps} props */
export function Table({ view, names, playing, play }) {
  /** @param {WhistCard} card @param {number} place */
  const inTrick = (card, place) => html`
    <figure><${Face} card=${card} /><${SeatName} seat=${(view.leader + place) % names.length} names=${names} /></figure>`;
  /** @param {WhistCard} card */
  const inHand = (card) => {
    const move = view.legal_moves.find((move) => nameOf(move) === nameOf(card));
    return html`<${Face} key=${nameOf(card)} card=${card} onPick=${move && (() => play(move))} />`;
  };
  return html`
    <${Hand} label="The trick" class="trick">
      <figure><${CardBack}>${view.draw_pile}<//>Pile</figure>
      ${view.trick.map(inTrick)}
    <//>
    ${playing?.event.type === TRICK_WON && html`<p class="banner">${describe(playing.event, names)}</p>`}
    <${Hand} label="Your hand">${view.hand.map(inHand)}<//>
    <${Controls} prompt=${view.legal_moves.length > 0 && (view.trick.length ? "Follow suit if you can." : "Lead any card.")} />`;
}
