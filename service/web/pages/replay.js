// Replays, from the server or from a file. Their frames hold every view, so nothing here knows any rules.
import { get, v1 } from "../api.js";
import { GameList } from "../lib/game-list.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, download, Pending, Tabs } from "../lib/parts.js";
import { allRulesets, loadBox } from "../lib/rulesets.js";
import { Outcome, RulesButton, Sheet, Story, Talk } from "../table/panels.js";
import { PacePicker, SeatStrip, Stage, usePlayback } from "../table/stage.js";
import { html, useEffect, useLayoutEffect, useState } from "../vendor/preact.js";

const FORMAT = 1;

/** @param {Replay} replay */
async function withBox(replay) {
  if (!replay.frames?.length) {
    throw new Error(
      "This replay has no frames to show. Save it with `?frames=true`, from a server that has the rules it was played by.",
    );
  }
  return { replay, ...(await loadBox(replay.ruleset)) };
}

/** @param {{id: string, query: Open}} props */
export function ReplayPage({ id, query }) {
  const { value, error } = useLoaded(async () => withBox(await get(v1`games/${id}/replay`, { frames: true })), []);
  return value
    ? html`<${Projector} ...${value} turn=${Number(query.turn) || 1} />`
    : html`<${Pending} error=${error} />`;
}

/** @param {File} file @returns {Promise<Replay>} */
async function readReplay(file) {
  const replay = await new Response(file).json().catch(() => null);
  if (typeof replay?.ruleset !== "string" || ![replay.events, replay.seats, replay.sides].every(Array.isArray)) {
    throw new Error(`${file.name} is not a Gamenight replay.`);
  }
  if (replay.format !== FORMAT)
    throw new Error(`${file.name} has format ${replay.format}, and this page reads format ${FORMAT}.`);
  return replay;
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
      <section class="panel">
        <h2>Just finished</h2>
        <${GameList} replays games=${recent?.[0].items} rulesets=${recent?.[1]} empty="The night is young." />
      </section>
      <label class="panel drop" onDragOver=${onDrag} onDrop=${onDrag}>
        <b>Drop a replay file here</b>
        <span class="muted">Such as a loss kept by <code>gamenight arena</code>. It stays in your browser.</span>
        <span class="button">Choose a file</span>
        <input class="unseen" type="file" accept=".json,application/json" aria-label="Replay file"
          onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => open(event.currentTarget.files?.[0])} />
      </label>
      <${Alert} error=${error} />
    </div>`;
}

/** @param {{replay: Replay, ruleset: Ruleset, renderer: Renderer, turn?: number, children?: Children}} props */
function Projector({ replay, ruleset, renderer, turn = 1, children }) {
  const frames = /** @type {Frame[]} */ (replay.frames);
  const last = frames.length;
  const playback = usePlayback(renderer);
  const [rolling, setRolling] = useState(false);
  const { game, busy } = playback;
  useTitle(`Replay · ${ruleset.title}`);

  /** Shows the table as a turn began, at once or by way of the turn before it. @param {"reset" | "push"} how @param {number} wanted */
  function show(how, wanted) {
    const turn = Math.max(1, Math.min(last, Math.round(wanted)));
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
  if (!game) return null;

  const toggle = () => {
    if (game.turn === last) show("reset", 1);
    playback.pause(rolling);
    setRolling(!rolling);
  };
  const forward = () => (busy ? seek(game.turn + 1) : game.turn < last && show("push", game.turn + 1));
  const save = () => download(`${replay.ruleset}-${replay.id}.json`, JSON.stringify(replay));
  return html`
    <div class="game replay" data-status=${game.status} data-turn=${game.turn}>
      <header class="game-head">
        <h1>${ruleset.title}</h1><span class="tag">Replay</span>
        <div class="row">
          <${RulesButton} ruleset=${ruleset} /><${PacePicker} />
          ${children ?? html`<button class="button quiet" onClick=${save}>Save</button>`}
        </div>
      </header>
      <div class="game-main">
        <${SeatStrip} playback=${playback} totals=${frames[game.turn - 1].totals} />
        <div class="stage-frame">
          <div class="turn-bar scrubber">
            <button type="button" class="icon back" aria-label="Back one turn" onClick=${() => seek(game.turn - (busy ? 0 : 1))} />
            <button type="button" class="icon ${rolling ? "pause" : "play"}" aria-label=${rolling ? "Pause" : "Play"} onClick=${toggle} />
            <button type="button" class="icon forward" aria-label="Forward one turn" onClick=${forward} />
            <input type="range" aria-label="Turn" min="1" max=${last} value=${game.turn}
              onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => seek(event.currentTarget.valueAsNumber)} />
            <span>${game.turn === last ? "The end" : `Turn ${game.turn} of ${last - 1}`}</span>
          </div>
          <${Stage} playback=${playback} ruleset=${ruleset} />
        </div>
        ${game.turn === last && html`<${Outcome} game=${game} me=${null} renderer=${renderer} />`}
      </div>
      <aside class="game-side">
        <section class="panel record">
          <${Tabs} label="The record" tabs=${{
            "Play-by-play": html`<${Story} log=${playback.log} seats=${replay.seats} renderer=${renderer} />`,
            "Final score": html`<${Sheet} sheet=${replay.score} seats=${replay.seats} renderer=${renderer} />`,
          }} />
        </section>
        ${replay.events.some((event) => event.type === "message") && html`<${Talk} log=${playback.log} game=${game} />`}
      </aside>
    </div>`;
}
