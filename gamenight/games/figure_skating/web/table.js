// Competitive Figure Skating's table: the panel of judges, the rink, the five blocks from the side, and a close-up.
import {
  Button,
  Controls,
  clamp,
  distance,
  html,
  initialOf,
  kindOf,
  listed,
  perCent,
  Slider,
  useDraft,
  useState,
  useTurnState,
} from "../../kit/index.js";
import { Amounts, Cards, Marks, Panel } from "./judges.js";
import { Rink } from "./rink.js";
import { CloseUp, Shelf } from "./stacks.js";
import { blocksNow, describe } from "./story.js";
import {
  blockName,
  COLOURS,
  chanceToStay,
  handShake,
  points,
  routineWorth,
  runsWith,
  seconds,
  signed,
  worthWith,
} from "./sums.js";

export { explainResult, goal, hints } from "./guide.js";
export { advance, describe, duration } from "./story.js";
export const formatScore = points;

const FIRST_BLOCK = 2;
const ANNOUNCED = ["cards_revealed", "order_fixed", "teams_shown"];

/** The block that the performer is working on. @param {TableProps} props */
function lastTouched({ log, playing }) {
  const events = playing ? [...log, playing.event] : log;
  const block = events.findLast((event) => "block" in event || "cards" in event)?.block;
  return block?.id ?? block ?? FIRST_BLOCK;
}

/** The standing block that is nearest to a toss's aim. @param {TableProps} props @param {Open} aim @returns {Block | undefined} */
function nearestBlock({ view, data }, aim) {
  const away = (/** @type {Open} */ { spot }) => distance(data.spots[spot], /** @type {Point} */ (aim));
  /** @type {Block[]} */
  const blocks = view.blocks;
  return blocks.filter(({ spot }) => spot !== null).sort((a, b) => away(a) - away(b))[0];
}

/** The die that the performer is about to put on a block. Care, unlike aim, is kept from one die to the next. @param {View} view @param {Block} block */
function useStacking(view, block) {
  const [wanted, setColour] = useTurnState(/** @type {string | null} */ (null));
  const [care, setCare] = useState(/** @type {number | null} */ (null));
  const offers = view.legal_moves.filter((move) => move.type === "stack" && move.block === block.id);
  const inColour = (/** @type {string | null | undefined} */ colour) => offers.find((move) => move.colour === colour);
  const aimed = useDraft(view, inColour(wanted) ?? inColour(block.dice.at(-1)?.colour) ?? offers[0]);
  /** @type {Draft | null} */
  const draft = aimed && {
    ranges: aimed.ranges,
    move: { ...aimed.move, care: clamp(care ?? aimed.move.care, aimed.ranges.care.min, aimed.ranges.care.max) },
    set: (fields) => ("care" in fields ? setCare(fields.care) : aimed.set(fields)),
  };
  return { draft, offers, setColour };
}

/** What one more die would make of a block, with the multiplication spelled out. @param {Block} block @param {string} colour */
function forecast(block, colour) {
  const [runs, worth] = [runsWith(block, colour), worthWith(block, colour)];
  const adds = `This die adds ${points(worth - block.worth)}`;
  if (runs.length === 1) return { adds, how: "A second colour would multiply the first." };
  const product = runs.map((run) => `${run.colour} ${run.worth}`).join(" × ");
  return { adds, how: `Two colours multiply: ${product} = ${worth} tenths.` };
}

/** @param {TableProps & {block: Block, stacking: ReturnType<typeof useStacking>}} props */
function RoutineControls({ view, data, play, block, stacking: { draft, offers, setColour } }) {
  const merit = routineWorth(view.blocks);
  const question = merit < data.cap && `End with a merit of ${points(merit)}, and ${seconds(view.time_left)} unused?`;
  const end = html`<${Button} confirm=${question} onClick=${() => play({ type: "end_routine" })}>End routine<//>`;
  if (!draft) {
    const name = blockName(block);
    const placing = view.legal_moves.some((move) => move.type === "stand_block" && move.block === block.id);
    const hindrance = block.spot === null ? `There is no time to stand the ${name}.` : `No die fits the ${name}.`;
    const prompt = placing ? `Pick a block, then a spot for it. Standing the ${name} takes 3 s.` : hindrance;
    return html`<${Controls} prompt=${prompt}>${end}<//>`;
  }
  const stays = chanceToStay(block, draft.move, handShake(view, data, block, draft.move.care));
  /** @param {string} colour */
  const choice = (colour) => {
    const left = view.loose_dice.filter((/** @type {string} */ loose) => loose === colour).length;
    const offered = offers.some((move) => move.colour === colour);
    const gain = offered ? signed(worthWith(block, colour) - block.worth) : "–";
    return html`
      <${Button} class="button colour ${colour}" picked=${draft.move.colour === colour} aria-label="${colour}, ${gain}, ${left} left"
        disabled=${!offered} onClick=${() => setColour(colour)}>
        <i style=${{ background: `var(--die-${colour})` }}>${initialOf(colour)}</i>${gain}
      <//>`;
  };
  const { adds, how } = forecast(block, draft.move.colour);
  return html`
    <${Controls} prompt=${html`${adds}. Its chance to stay: ${perCent(stays)}.<small>${how}</small>`}>
      <div class="colours" role="group" aria-label="Colour">${COLOURS.map(choice)}</div>
      <${Slider} draft=${draft} field="care" label="Care" format=${seconds} step=${100} />
      <${Button} primary onClick=${() => play(draft.move)}>Stack<//>${end}
    <//>`;
}

/** @param {TableProps & {draft: Draft}} props */
function TossControls({ draft, play }) {
  return html`
    <${Controls} prompt="Drag on the rink to aim. If you hit no block, you give the skater 0.5.">
      <${Slider} draft=${draft} field="force" label="Force" format=${(/** @type {number} */ n) => `${(n / 1000).toFixed(2)} m/s`} step=${50} />
      <${Button} primary onClick=${() => play(draft.move)}>Toss<//>
      <${Button} onClick=${() => play({ type: "keep_die" })}>Keep the die<//>
    <//>`;
}

/** @param {TableProps} props */
function promptOf({ view, game, names, playing }) {
  if (playing || view.phase === "over") return null;
  if (game.pending_move) return "Your card is face down until everyone has chosen.";
  if (!view.legal_moves.length) return null;
  if (view.phase === "set_aside") return "Set a card aside in secret. You win if that nation scores most.";
  return view.seat === view.performer
    ? "You skate next. Play a card for your skater."
    : `${names[view.performer]} skates next. Play a card as judge: you score what you award.`;
}

/** @type {Renderer["Table"]} */
export function Table(props) {
  const { view, names, playing } = props;
  const [picked, pick] = useTurnState(/** @type {number | null} */ (null));
  const blocks = blocksNow(view, playing);
  const block = blocks[picked ?? lastTouched(props)];
  const stacking = useStacking(view, block);
  const tosses = view.legal_moves.filter((move) => move.type === "toss");
  const standing = blocks.filter(({ spot }) => spot !== null).map(({ worth }) => worth);
  const toss = useDraft(view, tosses[Math.max(0, standing.indexOf(Math.max(...standing)))]);
  const target = toss && nearestBlock(props, toss.move);
  const performing = !!listed(view, "end_routine");
  const choosing = view.phase === "reveal" || view.phase === "set_aside";
  const event = playing?.event;
  const controls = () => {
    if (performing) return html`<${RoutineControls} ...${props} block=${block} stacking=${stacking} />`;
    return toss ? html`<${TossControls} ...${props} draft=${toss} />` : html`<${Controls} prompt=${promptOf(props)} />`;
  };
  return html`
    <${Panel} ...${props} />
    <div class="arena ${choosing ? "choosing" : ""}">
      <${Rink} ...${props} blocks=${blocks} placing=${block.id} toss=${toss} />
      <div class="side">
        ${
          choosing
            ? html`<${Amounts} ...${props} /><${Cards} ...${props} />`
            : html`
              <${Shelf} ...${props} blocks=${blocks} chosen=${view.phase === "routine" ? block.id : target?.id} onPick=${performing && pick} />
              <${CloseUp} ...${props} block=${target ?? block} draft=${stacking.draft} />`
        }
      </div>
      ${event?.type === "figure-skating.marked" && html`<${Marks} marks=${event.performance} names=${names} />`}
      ${event && ANNOUNCED.includes(kindOf(event)) && html`<p class="banner">${describe(event, names)}</p>`}
    </div>
    ${view.seat !== null && controls()}`;
}

/** @typedef {import("./sums.js").Block} Block */
/** @typedef {import("./sums.js").Draft} Draft */
