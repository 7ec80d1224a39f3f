// Replays, from the server or from a file. Their frames hold every view, so nothing here knows any rules.
import { get, v1 } from "../api.js";
import { TurnLog } from "../bots/turn-log.js";
import { GameList } from "../lib/game-list.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, download, Pending } from "../lib/parts.js";
import { readReplay } from "../lib/replay-file.js";
import { to } from "../lib/routes.js";
import { allRulesets, loadBox } from "../lib/rulesets.js";
import { Layout } from "../table/layout.js";
import { Outcome } from "../table/outcome.js";
import { SeatStrip } from "../table/seats.js";
import { Stage, usePlayback } from "../table/stage.js";
import { messagesIn, Talk } from "../table/talk.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";

/** Browsers limit how often a page may rewrite its address. */
const SETTLED_MS = 400;

/** @param {Replay} replay */
async function withBox(replay) {
  if (!replay.frames)
    throw new Error("This game was played by other rules than this server has, so it cannot be shown.");
  return { replay, ...(await loadBox(replay.ruleset)) };
}

/** @param {{id: string, query: Open}} props */
export function ReplayPage({ id, query }) {
  const { value, error } = useLoaded(async () => withBox(await get(v1`games/${id}/replay`, { frames: true })), []);
  const here = to`games/${id}/replay`;
  /** A reload, or a link that is passed on, opens at the same turn. @param {number} turn */
  const keep = (turn) =>
    location.hash.startsWith(here) && history.replaceState(history.state, "", `${here}?turn=${turn}`);
  return value
    ? html`<${Projector} ...${value} turn=${Number(query.turn) || 1} onTurn=${keep} />`
    : html`<${Pending} error=${error} />`;
}

export function ReplayFilePage() {
  const [opened, setOpened] = useState(/** @type {Open | null} */ (null));
  const { run, error } = useAction();
  const recent = useLoaded(
    () => Promise.all([get(v1`games`, { status: "finished", limit: 12 }), allRulesets()]),
    [],
  ).value;
  useTitle(opened ? `Replay · ${opened.ruleset.title}` : "Replays");
  /** @param {File | undefined} file */
  const open = (file) => file && run(async () => setOpened(await withBox(await readReplay(file))));
  /** Clearing the input lets a mended file be chosen again. @param {{currentTarget: HTMLInputElement}} event */
  const onChange = async ({ currentTarget: input }) => {
    await open(input.files?.[0]);
    input.value = "";
  };
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer?.files[0]);
  };
  if (opened) {
    return html`<${Projector} ...${opened}><button class="button quiet" onClick=${() => setOpened(null)}>Open another</button><//>`;
  }
  return html`
    <div class="stack">
      <header><h1>Replays</h1><p class="lede">Step through a finished game with every hand face up.</p></header>
      <label class="panel drop" onDragOver=${onDrag} onDrop=${onDrag}>
        <b>Drop a replay file here</b>
        <span class="muted">Such as a loss kept by <code>gamenight arena</code>. It stays in your browser.</span>
        <span class="button">Choose a file</span>
        <input class="unseen" type="file" accept=".json,application/json" aria-label="Replay file"
          onChange=${onChange} />
      </label>
      <${Alert} error=${error} />
      <section class="panel">
        <h2>Just finished</h2>
        <${GameList} replays games=${recent?.[0].items} rulesets=${recent?.[1]} empty="The night is young." />
      </section>
    </div>`;
}

/**
 * @param {{replay: Replay, ruleset: Ruleset, renderer: LoadedRenderer, turn?: number, onTurn?: (turn: number) => void,
 *   children?: Children}} props
 */
function Projector({ replay, ruleset, renderer, turn = 1, onTurn, children }) {
  const frames = /** @type {Frame[]} */ (replay.frames);
  const last = frames.length;
  const playback = usePlayback(renderer);
  const [rolling, setRolling] = useState(false);
  const { game, busy } = playback;
  // The turn that is on show, or that the table is on its way to. Steps count from here, however quickly they come.
  const target = useRef(1);
  const messages = useMemo(() => messagesIn(playback.log), [playback.log]);
  useTitle(`Replay · ${ruleset.title}`);

  /** Shows the table as a turn began, at once or by way of the turn before it. @param {"reset" | "push"} how @param {number} wanted */
  function show(how, wanted) {
    const turn = Math.max(1, Math.min(last, Math.round(wanted)));
    target.current = turn;
    const { view, to_move, seat_views } = frames[turn - 1];
    const ended = turn === last;
    const position = {
      ...{ turn, view, seats: replay.seats, sides: replay.sides, seat: null, pending_move: null },
      status: ended ? replay.status : "active",
      to_move: ended ? [] : to_move,
      result: ended ? replay.result : null,
    };
    const since = how === "push" ? turn - 1 : 0;
    const events = replay.events.filter((event) => event.turn >= since && (ended || event.turn < turn));
    playback.pause(false);
    playback[how](
      position,
      events,
      seat_views.map((own, seat) => own ?? { ...view, seat }),
    );
  }
  /** @param {number} wanted */
  const seek = (wanted) => {
    setRolling(false);
    show("reset", wanted);
  };
  useLayoutEffect(() => show("reset", turn), []);
  useEffect(() => {
    if (!rolling || busy || !game) return;
    if (game.turn === last) setRolling(false);
    else show("push", game.turn + 1);
  }, [rolling, busy, game]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => game && onTurn?.(game.turn), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [game?.turn]);
  if (!game) return null;

  const toggle = () => {
    if (game.turn === last) show("reset", 1);
    playback.pause(rolling);
    setRolling(!rolling);
  };
  const forward = () => {
    const from = target.current;
    if (playback.busy) seek(from);
    if (from < last) show("push", from + 1);
  };
  const save = () => download(`${replay.ruleset}-${replay.id}.json`, JSON.stringify(replay));
  const around = {
    tags: html`<span class="tag">Replay</span>`,
    tools: children ?? html`<button class="button quiet" onClick=${save}>Save</button>`,
    talk: html`
      ${onTurn && html`<${TurnLog} replay=${replay} turn=${game.turn} seek=${seek} />`}
      ${replay.events.some((event) => event.type === "message") && html`<${Talk} messages=${messages} game=${game} />`}`,
  };
  return html`
    <${Layout} ...${{ ruleset, playback, ...around }} sheet=${replay.score} sheetTitle="Final score">
      <${SeatStrip} playback=${playback} totals=${frames[game.turn - 1].totals} />
      <div class="stage-frame">
        <div class="turn-bar scrubber">
          <button type="button" class="icon back" aria-label="Back one turn" onClick=${() => seek(target.current - 1)} />
          <button type="button" class="icon ${rolling ? "pause" : "play"}" aria-label=${rolling ? "Pause" : "Play"} onClick=${toggle} />
          <button type="button" class="icon forward" aria-label="Forward one turn" onClick=${forward} />
          <input type="range" aria-label="Turn" min="1" max=${last} value=${game.turn}
            onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => seek(event.currentTarget.valueAsNumber)} />
          <span>${game.turn === last ? "The end" : `Turn ${game.turn} of ${last - 1}`}</span>
        </div>
        ${game.turn === last && html`<${Outcome} game=${game} me=${null} renderer=${renderer} />`}
        <${Stage} playback=${playback} ruleset=${ruleset} />
      </div>
    <//>`;
}
