// Winter War's events: how long each is on show, what it changes and how it is told.
import { listOf, pathMs, plural } from "../../kit/index.js";

/** @type {NonNullable<Renderer["duration"]>} */
export function duration(event) {
  switch (event.type) {
    case "winter-war.cards_revealed":
      return 1300;
    case "winter-war.snowball_thrown":
      return pathMs(event.path) + 750;
    case "winter-war.gather_die_rolled":
      return pathMs(event.path);
    case "winter-war.interfered":
      return Math.max(pathMs(event.path), pathMs(event.die_path)) + 600;
    case "winter-war.snowballs_gathered":
    case "winter-war.buddy_named":
      return 1100;
    default:
      return 0;
  }
}

/** @param {Open} thrown @param {string[]} names */
function throwTold({ seat, target, yellow, roll, bonus, outcome }, names) {
  if (outcome === "window") return `${names[seat]} throws at ${names[target]} and breaks a window.`;
  const deed = outcome === "miss" ? "misses" : yellow ? "hits and stuns" : "hits";
  return `${names[seat]} ${deed} ${names[target]} with ${roll}${bonus ? ` + ${bonus}` : ""}.`;
}

/** @param {GameEvent} event @param {string[]} names */
function cardsTold({ round, plays, alliances }, names) {
  const deeds = [
    ["throw", "snowball", "yellow_snowball"],
    ["duck", "duck"],
    ["gather", "gather"],
  ].flatMap(([verb, ...cards]) => {
    const who = names.filter((_, seat) => cards.includes(plays[seat].card));
    return who.length ? [`${listOf(who)} ${verb}${who.length === 1 ? "s" : ""}`] : [];
  });
  const defences = plays.map(
    (/** @type {Open} */ { seat, defence, stunned }) => `${defence} for ${names[seat]}${stunned ? " (stunned)" : ""}`,
  );
  const pacts = alliances.map(
    (/** @type {Open} */ { seat, ally, secret }) =>
      ` ${names[seat]} sides with ${names[ally]}${secret ? ", in secret" : ""}.`,
  );
  return `Round ${round}: ${deeds.join("; ")}. Defences: ${defences.join(", ")}.${pacts.join("")}`;
}

/** @type {NonNullable<Renderer["describe"]>} */
export function describe(event, names) {
  const name = names[event.seat];
  switch (event.type) {
    case "winter-war.cards_revealed":
      return cardsTold(event, names);
    case "winter-war.snowball_thrown":
      return throwTold(event.throw, names);
    case "winter-war.gather_die_rolled":
      return event.die.lies === "window" ? `${name} rolls a die through a window.` : null;
    case "winter-war.interfered": {
      const struck =
        event.die.lies === "circle" ? `turns a die to ${event.die.value}` : "knocks a die out of the circle";
      return `${name} ${event.struck ? struck : "misses the dice"}${event.windows ? ", and breaks a window" : ""}.`;
    }
    case "winter-war.snowballs_gathered": {
      const short = event.snowballs < event.odd_dice ? ": the pile is empty" : "";
      return `${name} gathers ${event.snowballs ? plural(event.snowballs, "snowball") : "nothing"}${short}.`;
    }
    case "winter-war.buddy_named":
      return event.buddy === null ? `${name} stands alone.` : `${name} brings ${names[event.buddy]} onto the podium.`;
    default:
      return null;
  }
}

/** @param {View} view @param {number} seat @param {string} count @param {number} more @param {Open} [rest] @returns {View} */
function added(view, seat, count, more, rest) {
  const player = view.players[seat];
  return { ...view, players: view.players.with(seat, { ...player, [count]: player[count] + more, ...rest }) };
}

/** @param {View} view @param {GameEvent} event @returns {View} */
function revealed(view, { round, plays, alliances }) {
  /** @type {View} */
  let next = { ...view, round, plays, alliances, throws: [], dice: [], gatherers: [] };
  for (const { seat, card } of plays) {
    next = added(next, seat, `${card ?? "duck"}s`, card ? -1 : 0, { stunned: false });
    if (card === "snowball") next.discarded_snowballs += 1;
  }
  return next;
}

/** @type {NonNullable<Renderer["advance"]>} */
export function advance(view, event) {
  const { seat, die, index } = event;
  switch (event.type) {
    case "winter-war.cards_revealed":
      return revealed(view, event);
    case "winter-war.snowball_thrown": {
      const { outcome, target, yellow } = event.throw;
      const next = { ...view, throws: [...view.throws, event.throw] };
      if (outcome === "hit") return added(next, target, "hits", 1, yellow ? { stunned: true } : {});
      return added(next, seat, "hits", Number(outcome === "window"));
    }
    case "winter-war.gather_die_rolled": {
      const next = { ...view, gatherers: [seat], dice: [...view.dice.slice(0, index), die] };
      return added(next, seat, "hits", Number(die.lies === "window"));
    }
    case "winter-war.interfered":
      return added({ ...view, dice: view.dice.with(index, die) }, seat, "hits", event.windows);
    case "winter-war.snowballs_gathered": {
      const next = { ...view, gatherers: [], discarded_snowballs: view.discarded_snowballs - event.snowballs };
      return added(next, seat, "snowballs", event.snowballs);
    }
    default:
      return view;
  }
}
