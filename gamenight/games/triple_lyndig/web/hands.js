// The performers' cards: face up for the team and in a replay, face down for everyone else.
import { Card, CardBack, Hand, html, plural, SeatName } from "../../kit/index.js";

/** @type {Record<string, string>} */
const COLOURS = { move: "#2f5d8a", multiplier: "#a8323e", crossing: "#8a6208" };

/** What it scores on each ring, and a map of its zones if it needs some. @param {Open} props */
function Face({ card, data, ...rest }) {
  /** @param {string} ring */
  const value = (ring) => {
    const worth = card.values[ring] && `${card.kind === "multiplier" ? "×" : ""}${card.values[ring]}`;
    return html`<b class=${worth ? ring : "none"}><span class="unseen">${` ${ring} `}</span>${worth ?? "–"}</b>`;
  };
  const map = html`
    <span class="needs">
      <span class="map" role="img" aria-label="in zones ${card.zones.join(", ")}">
        ${data.zones.map((/** @type {Open} */ _, /** @type {number} */ zone) => html`<i class=${card.zones.includes(zone) ? "on" : ""} />`)}
      </span>
      ${card.kind === "crossing" && "1 flick"}
    </span>`;
  return html`
    <${Card} title=${card.name} colour=${COLOURS[card.kind]} ...${rest}>
      <span class="values">${Object.keys(data.ring_radii).map(value)}</span>
      ${card.zones.length < data.zones.length && map}
    <//>`;
}

/** What the three figures and the map on a card mean. @param {{data: Open}} props */
export function Key({ data }) {
  return html`
    <p class="key">
      Cards score by ring:
      <span class="values">${Object.keys(data.ring_radii).map((ring) => html`<b class=${ring}>${ring}</b>`)}</span>
      <span class="needs">
        <span class="map" aria-hidden="true"><i class="on" /><i /><i class="on" /><i class="on" /><i /><i class="on" /></span>
        only in these zones
      </span>
      <span class="needs">×2 multiplies the Skater's card</span>
    </p>`;
}

/** Why a committed card is not among the legal moves. @param {Open} card @param {Open} puck @param {View} view */
function objection(card, puck, view) {
  if (puck !== view.pucks[0] && card.kind !== "multiplier" && card.id !== view.played.at(-1).card)
    return "Another move";
  if (card.kind === "crossing" && !puck.crossed) return "No crossing";
  return card.zones.includes(puck.zone) ? "Wrong ring" : "Wrong zone";
}

/**
 * The viewer's own hand if `mine`, and otherwise the other performers'. `picked` holds places in the viewer's held cards.
 * @param {TableProps & {mine: boolean, picked: number[], onPicked: (picked: number[]) => void}} props
 */
export function Hands({ view, data, names, seatViews, play, mine, picked, onPicked }) {
  const cards = Object.fromEntries(data.cards.map((/** @type {Open} */ card) => [card.id, card]));
  /** @param {Open} seen @param {number} index */
  const row = (seen, index) => {
    if ((seen.seat === view.seat) !== mine) return null;
    const known = seatViews?.[seen.seat]?.hands[index];
    const hand = known?.seat === seen.seat ? known : seen;
    const phase = hand.seat === view.seat && view.legal_moves.length ? view.phase : null;
    /** @param {string} id */
    const committed = (id) => {
      const move = view.legal_moves.find((listed) => phase && listed.card === id);
      const why = phase === "perform" && !move ? objection(cards[id], view.pucks[index], view) : null;
      return html`<${Face} card=${cards[id]} data=${data} why=${why} onPick=${move && (() => play(move))} />`;
    };
    /** @param {string} id @param {number} place */
    const held = (id, place) => {
      const choosing = phase === "commit" || phase === "discard";
      const toggle = () =>
        onPicked(picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place]);
      return html`
        <${Face} card=${cards[id]} data=${data} class=${hand.held.length <= 3 && !choosing ? "reserve" : ""}
          picked=${choosing ? picked.includes(place) : undefined} onPick=${choosing && toggle} />`;
    };
    const backs = html`
      <span class="backs" role="img" aria-label="${plural(hand.face_down, "card")} face down">
        ${Array.from({ length: hand.face_down }, () => html`<${CardBack} colour=${index ? "#a8323e" : "#2f5d8a"} />`)}
      </span>`;
    const caption = html`<${SeatName} seat=${hand.seat} names=${names} /><small>${hand.role}</small>`;
    return html`
      <${Hand} label=${hand.seat === view.seat ? "Your cards" : `The cards of ${names[hand.seat]}`} caption=${caption}
        class="${hand.held ? "open" : "hidden-cards"}">
        ${hand.held ? [...hand.committed.map(committed), ...hand.held.map(held)] : backs}
      <//>`;
  };
  return (
    view.phase !== "start" &&
    view.phase !== "over" &&
    html`<div class="hands ${mine ? "mine" : "theirs"}">${view.hands.map(row)}</div>`
  );
}
