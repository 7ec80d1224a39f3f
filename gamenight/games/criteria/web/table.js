// Criteria's table, and the example of a renderer: see docs/front-ends.md.
import {
  Button,
  CardBack,
  Controls,
  ease,
  Hand,
  html,
  listed,
  listOf,
  plural,
  SeatName,
  words,
} from "../../kit/index.js";
import { Face, objection } from "./cards.js";
import { DeckEditor } from "./deck-editor.js";

export { explainResult, goal, hints, opponent } from "./guide.js";
export const optionEditors = { deck: DeckEditor };

/** @typedef {import("./cards.js").Product} Product */
/** @typedef {import("./cards.js").Axis} Axis */

/** @type {Record<string, number>} */
const MILLISECONDS = {
  "criteria.card_played": 700,
  "criteria.committee_answered": 2000,
  "criteria.round_ended": 1300,
  "criteria.tiebreak_began": 1800,
};

/** @param {GameEvent} event */
const isPass = (event) => event.type === "move_played" && event.move.type === "pass";

/** @type {NonNullable<Renderer["duration"]>} */
export const duration = (event) => (isPass(event) ? 550 : MILLISECONDS[event.type]);

/** @param {GameEvent} event */
const answerOf = (event) =>
  event.played ? `The Committee answers with ${event.played.name}.` : "The Committee has no answer.";

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat ?? event.winner];
  switch (event.type) {
    case "criteria.card_played":
      return `${name} proposes ${event.card.name}${event.card.headline ? ` (${words(event.card.headline)})` : ""}.`;
    case "criteria.committee_answered": {
      const cards = listOf(event.turned_up.map((/** @type {Product} */ card) => card.name));
      return cards ? `The Committee turns up ${cards}. ${answerOf(event)}` : answerOf(event);
    }
    case "criteria.tiebreak_began":
      return "It is a tie, so the cards in hand are played out.";
    case "criteria.round_ended":
      if (event.how === "won") return `${name} wins the round.`;
      if (event.how === "won_by_committee") return "The Committee wins the round.";
      return event.how === "reset" ? "RESET: back to the drawing board." : "That was the last card.";
    default:
      return isPass(event) ? `${name} passes.` : null;
  }
}

/** @param {View} view @param {Product} card @returns {View} */
function laid(view, card) {
  const criteria = [...new Set([...view.criteria, card.headline])].filter(Boolean);
  return { ...view, criteria, table: [...view.table, card] };
}

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  const { seat, card } = event;
  /** @param {number} change */
  const sizes = (change) => view.hand_sizes.with(seat, view.hand_sizes[seat] + change);
  switch (event.type) {
    case "criteria.card_played": {
      const hand = view.hand.filter((/** @type {Product} */ held) => held.id !== card.id);
      return { ...laid(view, card), hand, hand_sizes: sizes(-1), leader: seat };
    }
    case "criteria.card_drawn": {
      const hand = seat === view.seat ? [...view.hand, card] : view.hand;
      return { ...view, hand, hand_sizes: sizes(1), draw_pile: view.draw_pile - 1 };
    }
    case "criteria.committee_answered":
      return {
        ...(event.played ? laid(view, event.played) : view),
        draw_pile: view.draw_pile - event.turned_up.length,
      };
    case "criteria.round_ended":
      return { ...view, table: [], criteria: [] };
    default:
      return view;
  }
}

/** Solitaire: the Committee's score, and the cards that it last turned up with what became of each. @param {TableProps & {axes: Axis[]}} props */
function Committee({ view, playing, log, axes }) {
  const events = playing ? [...log, playing.event] : log;
  const latest = events.findLastIndex((event) => event.type === "criteria.committee_answered");
  const { turned_up: turnedUp = [], played } = events[latest] ?? {};
  // The cards that were on the table then, which the Committee had to answer.
  const before = events.slice(0, latest);
  const round = before.slice(before.findLastIndex((event) => event.type === "criteria.round_ended") + 1);
  const table = round.flatMap((event) => (event.type === "criteria.card_played" ? event.card : (event.played ?? [])));
  const then = table.reduce(laid, { ...view, table: [], criteria: [] });
  /** @param {Product} card */
  const chip = (card) => {
    const wasPlayed = card.id === played?.id;
    const fate = wasPlayed ? "Played" : (objection(card, then, axes) ?? "Discarded");
    return html`<li class=${wasPlayed ? "played" : ""}><b>${card.name}</b>${fate}</li>`;
  };
  return html`
    <div class="committee">
      <p><b>The Committee has won ${plural(view.committee_rounds_won, "round")}.</b>${turnedUp.length > 0 && " It last turned up:"}</p>
      <ul aria-label="Turned up">${turnedUp.map(chip)}</ul>
    </div>`;
}

/** @param {TableProps} props */
function Rivals({ view, names, playing }) {
  /** @param {number} size @param {number} seat */
  const rival = (size, seat) => html`
    <div class="rival">
      <div class="fan" role="img" aria-label=${plural(size, "card")}>${Array.from({ length: size }, () => html`<${CardBack} />`)}</div>
      <${SeatName} seat=${seat} names=${names} />
      ${playing && isPass(playing.event) && playing.event.seat === seat && html`<span class="bubble">Pass</span>`}
    </div>`;
  return html`<div class="rivals">${names.map((_, seat) => seat !== view.seat && rival(view.hand_sizes[seat], seat))}</div>`;
}

/** The draw pile, this round's cards and what they have established. @param {TableProps & {axes: Axis[]}} props */
function Middle({ view, names, playing, axes }) {
  const event = playing?.event;
  const arriving = event?.type === "criteria.card_played" ? event.card : event?.played;
  const entrance = { "--left": 1 - ease((playing?.progress ?? 1) * 1.6), "--from": event?.seat === view.seat ? 1 : -1 };
  const announced = event && event.type !== "criteria.card_played" && !event.played && !isPass(event);
  /** @param {Product} card */
  const slot = (card) => html`
    <div key=${card.id} class="slot" style=${card === arriving ? entrance : null}><${Face} card=${card} axes=${axes} /></div>`;
  return html`
    <div class="middle">
      <div class="pile"><${CardBack}>${view.draw_pile}<//><small>left to draw</small></div>
      <div class="proposals" role="group" aria-label="This round's cards">
        ${[...view.table, ...(arriving ? [arriving] : [])].map(slot)}
        ${!view.table.length && !arriving && html`<p class="vacant">${view.phase === "over" ? "The meeting is closed." : "The floor is open."}</p>`}
      </div>
      <div class="requirements">
        <h2>Requirements</h2>
        <ul>${view.criteria.map((/** @type {string} */ criterion) => html`<li>${words(criterion)}</li>`)}</ul>
        ${!view.criteria.length && html`<p>None so far</p>`}
      </div>
      ${announced && html`<p class="banner">${event.turned_up ? answerOf(event) : describe(event, names)}</p>`}
    </div>`;
}

/** @param {View} view */
function promptOf({ legal_moves: moves, table }) {
  if (!moves.length) return null;
  if (!table.length) return "Lead any card. Its black box becomes a requirement.";
  return moves.length > 1 ? "Play a card that meets every requirement, or pass." : "None of your cards will do.";
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, data, names, playing, seatViews, play } = props;
  const axes = view.options.deck?.axes ?? data.axes;
  const pass = listed(view, "pass");
  /** @param {Product} card */
  const held = (card) => {
    const move = view.legal_moves.find((legal) => legal.card === card.id);
    const leaving = playing?.event.type === "criteria.card_played" && playing.event.card.id === card.id;
    return html`
      <${Face} key=${card.id} card=${card} axes=${axes} criteria=${view.criteria} class=${leaving ? "leaving" : ""}
        why=${objection(card, view, axes)} onPick=${move && (() => play(move))} />`;
  };
  return html`
    ${names.length === 1 && html`<${Committee} ...${props} axes=${axes} />`}
    ${names.length > 1 && !seatViews && html`<${Rivals} ...${props} />`}
    <${Middle} ...${props} axes=${axes} />
    ${seatViews?.map(
      (own, seat) => html`
      <${Hand} label="The hand of ${names[seat]}" caption=${html`<${SeatName} seat=${seat} names=${names} />`}>${own.hand.map(held)}<//>`,
    )}
    ${view.seat !== null && html`<${Hand} label="Your hand">${view.hand.map(held)}<//>`}
    ${
      view.seat !== null &&
      html`
      <${Controls} prompt=${promptOf(view)}>
        <${Button} primary=${!!pass && view.legal_moves.length === 1} disabled=${!pass} onClick=${() => pass && play(pass)}>Pass<//>
      <//>`
    }`;
}
