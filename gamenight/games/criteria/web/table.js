// Criteria's table, and the example of a renderer: see docs/front-ends.md.
import {
  Button,
  Card,
  CardBack,
  Controls,
  ease,
  Hand,
  html,
  listed,
  plural,
  SeatName,
  words,
} from "../../kit/index.js";

/** @typedef {{id: number, name: string, kind: string, headline: string | null, meets: string[], rank: number | null}} Product */
/** @typedef {{name: string, criteria: string[]}} Axis */

/** @type {Record<string, number>} */
const MILLISECONDS = {
  "criteria.card_played": 700,
  "criteria.committee_answered": 1600,
  "criteria.round_ended": 1300,
  "criteria.tiebreak_began": 1800,
};

/** @type {Record<string, string>} */
const STAMPS = { reset: "RESET", me_too: "ME TOO", trump: "TRUMP" };

/** @param {GameEvent} event */
const isPass = (event) => event.type === "move_played" && event.move.type === "pass";

/** @type {NonNullable<Renderer["duration"]>} */
export const duration = (event) => (isPass(event) ? 550 : MILLISECONDS[event.type]);

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat ?? event.winner];
  switch (event.type) {
    case "criteria.card_played":
      return `${name} proposes ${event.card.name}${event.card.headline ? ` (${words(event.card.headline)})` : ""}.`;
    case "criteria.committee_answered":
      return event.played ? `The Committee answers with ${event.played.name}.` : "The Committee has no answer.";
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

/** Why a card cannot be played on this table, if it cannot. @param {Product} card @param {View} view @param {Axis[]} axes */
function objection(card, view, axes) {
  const trump = view.table.at(-1)?.rank;
  if (trump) return (card.rank ?? 0) > trump ? null : `Not a trump above ${trump}`;
  if (card.kind === "me_too" || card.kind === "trump") return null;
  /** @type {string[]} */
  const criteria = view.criteria;
  const missed = criteria.find((criterion) => !card.meets.includes(criterion));
  if (missed) return `Not ${words(missed)}`;
  const axis = axes.find((candidate) => card.headline && candidate.criteria.includes(card.headline));
  const opposed = axis?.criteria.find((criterion) => criterion !== card.headline && criteria.includes(criterion));
  return opposed ? `Its headline opposes ${words(opposed)}` : null;
}

/** A row for each axis, with a box on each side of it. @param {{card: Product, axes: Axis[], criteria?: string[]} & Open} props */
function Face({ card, axes, criteria = [], class: more = "", ...rest }) {
  /** @param {string} criterion */
  const box = (criterion) => {
    const shade = criterion === card.headline ? "black" : card.meets.includes(criterion) ? "grey" : "";
    return html`<i class="box ${shade}" />`;
  };
  /** @param {Axis} axis */
  const row = ({ criteria: [left, right] }) => {
    const met = [left, right].filter((criterion) => card.meets.includes(criterion));
    const missed = [left, right].some((criterion) => criteria.includes(criterion) && !met.includes(criterion));
    const headline = card.headline && met.includes(card.headline);
    return html`
      <span class="axis ${missed ? "missed" : ""} ${headline ? "headline" : ""} ${met[0] === right ? "right" : ""}">
        ${box(left)}<span>${met.map(words).join(", ")}${headline && html`<span class="unseen"> (headline)</span>`}</span>${box(right)}
      </span>`;
  };
  const blank = card.kind === "me_too" || card.kind === "trump";
  return html`
    <${Card} title=${card.name} class="${card.kind} ${more}" ...${rest}>
      ${blank ? html`<span class="blank">${card.rank ?? "+1"}</span>` : axes.map(row)}
      ${STAMPS[card.kind] && html`<span class="stamp">${STAMPS[card.kind]}</span>`}
    <//>`;
}

/** @param {TableProps} props */
function Rivals({ view, names, playing }) {
  if (names.length === 1) {
    return html`<div class="rivals"><b>The Committee has won ${plural(view.committee_rounds_won, "round")}</b></div>`;
  }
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
      ${announced && html`<p class="banner">${describe(event, names)}</p>`}
    </div>`;
}

/** @param {View} view */
function promptOf({ legal_moves: moves, table }) {
  if (!moves.length) return "The others have the floor.";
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
    ${!seatViews && html`<${Rivals} ...${props} />`}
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
