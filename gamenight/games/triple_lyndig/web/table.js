// Triple Lyndig's table: the rink, the scoreboard beside it, the controls and both performers' cards.
import { Button, Controls, html, kindOf, listed, listOf, plural, SeatName, useTurnState } from "../../kit/index.js";
import { FlickAim, ThrowAim, ThrowControls, useFlick, useThrow } from "./aiming.js";
import { Hands } from "./hands.js";
import { Rink, ringAt, zoneAt } from "./rink.js";
import { cardName, describe, pointsOf } from "./story.js";

export { advance, describe, duration } from "./story.js";

const ANNOUNCED = ["performance_began", "puck_fell", "turn_ended", "performance_ended"];

/** @param {TableProps} props */
function Scoreboard({ view, data, names, playing }) {
  const skate = view.performances[view.current];
  const arriving = playing?.event.play;
  /** @param {Open} hand @param {number} index */
  const performer = (hand, index) => {
    const puck = view.pucks[index];
    const stale = puck && view.pucks.some((/** @type {Open} */ any) => any.began_in === zoneAt(puck, data));
    const where = puck && (stale ? "needs a new zone" : (ringAt(puck, data) ?? "on no ring"));
    return html`<li><${SeatName} seat=${hand.seat} names=${names} /><small>${hand.role}${where && `, ${where}`}</small></li>`;
  };
  /** @param {Open} play */
  const line = (play) => html`
    <li class="${play.seat === skate.team[0] ? "" : "answer"} ${play === arriving ? "fresh" : ""}">
      <span>${cardName(play.card)}</span><b>+${play.points}</b>
    </li>`;
  return html`
    <section class="scoreboard" aria-label="The performance">
      <div class="figures">
        <p><b>${pointsOf(skate) + (arriving?.points ?? 0)}</b>points</p>
        <p><b>${view.flags_left}</b>${view.flags_left === 1 ? "flag" : "flags"} left</p>
      </div>
      <ul class="performers">${view.hands.map(performer)}</ul>
      <h2>Program ${skate.program}${skate.turn_points.length > 0 && `, turn ${skate.turn_points.length}`}</h2>
      <ol class="played">${[...view.played, ...(arriving ? [arriving] : [])].map(line)}</ol>
    </section>`;
}

/** @param {View} view @param {string[]} names @param {number} picked */
function promptOf(view, names, picked) {
  const team = view.performances[view.current].team;
  if (!view.legal_moves.length) {
    return view.phase === "over"
      ? "The rink is closed."
      : `On the ice: ${listOf(team.map((/** @type {number} */ seat) => names[seat]))}.`;
  }
  const [mine, answering] = [team.indexOf(view.seat), view.seat !== team[0]];
  switch (view.phase) {
    case "start":
      return "Pick the bullseye to start on. A Triple Lyndig sets off from a corner.";
    case "commit":
      return `Pick five cards for this turn${picked ? ` (${picked} so far)` : ""}. The rest are your reserve.`;
    case "heckle":
      return "Get in their way: drag from the boards to where your obstacle should stop.";
    case "flick":
      if (view.pucks[mine].flicks) return "Stand, or spend a flag on another flick.";
      return `Drag to where you want to stop: a ring in a new zone${team.length > 1 ? ", the same as your teammate's" : ""}.`;
    case "perform":
      if (view.legal_moves.length === 1) return "None of your cards can be played.";
      return answering
        ? `Answer ${cardName(view.played.at(-1).card)}, or let it stand.`
        : "Play a card, or end the turn.";
    default:
      return "Pick any of your reserve to discard.";
  }
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, data, names, playing, play } = props;
  const [picked, setPicked] = useTurnState(/** @type {number[]} */ ([]));
  const [flick, toss] = [useFlick(view, data), useThrow(view, data)];
  const phase = view.legal_moves.length ? view.phase : null;
  const held = view.hands.find((/** @type {Open} */ hand) => hand.seat === view.seat)?.held;
  const chosen = () => play({ type: view.phase, cards: picked.map((place) => held[place]) });
  /** @param {string} type @param {string} label @param {boolean} [primary] */
  const plain = (type, label, primary) => html`
    <${Button} primary=${primary} disabled=${!listed(view, type)}
      onClick=${() => play({ type })}>${label}<//>`;
  const leading = view.seat === view.hands[0].seat;
  return html`
    <div class="arena">
      <div class="ice">
        <${Rink} ...${props} onStart=${phase === "start" && ((/** @type {number} */ zone) => play({ type: "start", zone }))}>
          ${flick && html`<${FlickAim} ...${props} shot=${flick} />`}
          ${toss && html`<${ThrowAim} ...${props} shot=${toss} />`}
        <//>
        ${playing && ANNOUNCED.includes(kindOf(playing.event)) && html`<p class="banner">${describe(playing.event, names)}</p>`}
      </div>
      <${Scoreboard} ...${props} />
    </div>
    ${
      view.seat !== null &&
      html`
      <${Controls} prompt=${promptOf(view, names, picked.length)}>
        ${phase === "commit" && html`<${Button} primary disabled=${picked.length !== 5} onClick=${chosen}>Commit<//>`}
        ${toss && html`<${ThrowControls} shot=${toss} />${plain("hold", "Hold")}<${Button} primary onClick=${() => play(toss.move)}>Throw<//>`}
        ${flick && html`${plain("stand", "Stand")}<${Button} primary onClick=${() => play(flick.move)}>Flick<//>`}
        ${phase === "perform" && plain("rest", leading ? "End the turn" : "No answer", view.legal_moves.length === 1)}
        ${
          phase === "discard" &&
          html`<${Button} primary onClick=${chosen}>${picked.length ? `Discard ${plural(picked.length, "card")}` : "Keep all"}<//>`
        }
      <//>`
    }
    <${Hands} ...${props} picked=${picked} onPicked=${setPicked} />`;
}
