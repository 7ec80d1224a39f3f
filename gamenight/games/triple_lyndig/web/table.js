// Triple Lyndig's table: the rink, the scoreboard beside it, the controls and both performers' cards.
import { Button, Controls, html, kindOf, listed, listOf, plural, SeatName, useTurnState } from "../../kit/index.js";
import { FlickAim, ThrowAim, ThrowControls, useFlick, useThrow } from "./aiming.js";
import { Hands, Key } from "./hands.js";
import { Rink, ringAt, zoneAt } from "./rink.js";
import { cardName, describe, pointsOf } from "./story.js";
import { flickWarning, restQuestion, standQuestion } from "./warnings.js";

export { explainResult, goal, hints } from "./guide.js";
export { advance, describe, duration } from "./story.js";

const ANNOUNCED = ["performance_began", "puck_fell", "turn_ended", "performance_ended"];

/** @param {TableProps} props */
function Scoreboard({ view, data, names, playing }) {
  const skate = view.performances[view.current];
  const arriving = playing?.event.play;
  /** @type {Open[]} */
  const flags = view.flags;
  /** @type {number[]} */
  const flagsByZone = data.zones.map(
    (/** @type {Open} */ _, /** @type {number} */ zone) => flags.filter((flag) => flag.zone === zone).length,
  );
  const fewest = Math.min(...flagsByZone);
  const lacking = flagsByZone.flatMap((count, zone) => (count === fewest ? [String(zone)] : []));
  const needed =
    lacking.length === flagsByZone.length
      ? "every zone"
      : `${lacking.length > 1 ? "zones" : "zone"} ${listOf(lacking)}`;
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
        <p><b>${fewest * data.bonus_per_flag}</b>bonus</p>
      </div>
      <p class="bonus">Bonus: ${data.bonus_per_flag} more for a flag in ${needed}.</p>
      <ul class="performers">${view.hands.map(performer)}</ul>
      <h2>Program ${skate.program}${skate.turn_points.length > 0 && `, turn ${skate.turn_points.length}`}</h2>
      <ol class="played">${[...view.played, ...(arriving ? [arriving] : [])].map(line)}</ol>
    </section>`;
}

/** @param {View} view @param {string[]} names @param {number} picked */
function promptOf(view, names, picked) {
  const team = view.performances[view.current].team;
  if (!view.legal_moves.length) return `On the ice: ${listOf(team.map((/** @type {number} */ seat) => names[seat]))}.`;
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
  /** The button for a move that has no fields. @param {string} type @param {string} label @param {Open} [more] */
  const plain = (type, label, more) =>
    html`<${Button} key=${type} disabled=${!listed(view, type)} onClick=${() => play({ type })} ...${more}>${label}<//>`;
  const leading = view.seat === view.hands[0].seat;
  return html`
    <div class="arena ${phase === "commit" ? "committing" : ""}">
      <div class="ice">
        <${Rink} ...${props} onStart=${phase === "start" && ((/** @type {number} */ zone) => play({ type: "start", zone }))}>
          ${flick && html`<${FlickAim} ...${props} shot=${flick} />`}
          ${toss && html`<${ThrowAim} ...${props} shot=${toss} />`}
        <//>
        ${playing && ANNOUNCED.includes(kindOf(playing.event)) && html`<p class="banner">${describe(playing.event, names)}</p>`}
      </div>
      <${Scoreboard} ...${props} />
    </div>
    <${Hands} ...${props} mine picked=${picked} onPicked=${setPicked} />
    <${Key} data=${data} />
    ${
      view.seat !== null &&
      html`
      <${Controls} prompt=${promptOf(view, names, picked.length)} warning=${flick && flickWarning(props, flick.target)}>
        ${phase === "commit" && html`<${Button} primary disabled=${picked.length !== 5} onClick=${chosen}>Commit<//>`}
        ${toss && html`<${ThrowControls} shot=${toss} />${plain("hold", "Hold")}<${Button} primary onClick=${() => play(toss.move)}>Throw<//>`}
        ${flick && html`${plain("stand", "Stand", { confirm: standQuestion(props) })}<${Button} primary onClick=${() => play(flick.move)}>Flick<//>`}
        ${phase === "perform" && plain("rest", leading ? "End the turn" : "No answer", { primary: view.legal_moves.length === 1, confirm: restQuestion(view, leading) })}
        ${
          phase === "discard" &&
          html`<${Button} primary onClick=${chosen}>${picked.length ? `Discard ${plural(picked.length, "card")}` : "Keep all"}<//>`
        }
      <//>`
    }
    <${Hands} ...${props} mine=${false} picked=${picked} onPicked=${setPicked} />`;
}
