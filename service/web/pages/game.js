// A live game, for a player or a spectator.
import { create, followGame, get, isOver, playMove, post, v1 } from "../api.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Confirm, Dropped, Pending } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { loadBox } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { listOf, seatNames } from "../lib/text.js";
import { Layout } from "../table/layout.js";
import { Outcome } from "../table/outcome.js";
import { Rematch } from "../table/rematch.js";
import { SeatStrip } from "../table/seats.js";
import { Stage, usePlayback } from "../table/stage.js";
import { Talk } from "../table/talk.js";
import { TurnBar } from "../table/turn-bar.js";
import { Waiting } from "../table/waiting.js";
import { html, useEffect, useState } from "../vendor/preact.js";

/** @typedef {import("../table/playback.js").Playback} Playback */

/** @param {{id: string, query: Open}} props */
export function GamePage({ id, query: { invite } }) {
  const load = async () => loadBox((await get(v1`games/${id}`, { invite_code: invite })).ruleset);
  const { value: box, error } = useLoaded(load, []);
  return box ? html`<${LiveGame} ...${{ id, invite, ...box }} />` : html`<${Pending} error=${error} />`;
}

/**
 * The server's latest word on a game, which `playback` shows at its own pace.
 * @param {string} id @param {string | undefined} invite @param {Playback} playback
 */
function useFollowed(id, invite, playback) {
  const [latest, setLatest] = useState(/** @type {{game: Game, log: GameEvent[], skew: number} | null} */ (null));
  const [eyes, setEyes] = useState(/** @type {{seat?: number}} */ ({}));
  const [connected, connection] = useState(true);
  const [error, setError] = useState(null);
  useEffect(() => {
    const stop = new AbortController();
    /** @type {GameEvent[]} */
    let log = [];
    /** @param {Game} game @param {GameEvent[]} events */
    const note = (game, events) => {
      log = events;
      setLatest({ game, log, skew: Date.parse(game.server_time) - Date.now() });
    };
    /** @type {Parameters<typeof followGame>[2]} */
    const listener = {
      connection,
      reset(game, events) {
        note(game, events);
        playback.reset(game, events);
      },
      update(game, events) {
        note(game, [...log, ...events]);
        playback.push(game, events);
      },
    };
    followGame(id, { ...eyes, invite_code: invite }, listener, stop.signal).catch(
      (problem) => stop.signal.aborted || setError(problem),
    );
    return () => stop.abort();
  }, [eyes, session.me?.id]);
  return { latest, connected, error, lookAs: (/** @type {number | undefined} */ seat) => setEyes({ seat }) };
}

/** @param {Game} game @param {boolean} ready @param {boolean} busy */
function statusOf(game, ready, busy) {
  const names = seatNames(game.seats);
  if (ready) return game.my_seats.length > 1 ? `Your turn, ${names[game.seat ?? 0]}` : "Your turn";
  if (game.status === "waiting") return "Waiting for players";
  if (isOver(game)) return "Game over";
  const others = game.to_move.filter((seat) => seat !== game.seat).map((seat) => names[seat]);
  if (busy || !others.length) return "In play…";
  return `Waiting for ${others.length > 2 ? `${others.length} players` : listOf(others)}`;
}

/** @param {{id: string, invite?: string, ruleset: Ruleset, renderer: LoadedRenderer}} props */
function LiveGame({ id, invite, ruleset, renderer }) {
  const playback = usePlayback(renderer);
  const { latest, connected, error, lookAs } = useFollowed(id, invite, playback);
  const game = /** @type {Game | null} */ (playback.game);
  const action = useAction();
  const [refusal, setRefusal] = useState(/** @type {Error | null} */ (null));
  const [sent, setSent] = useState("");
  const turn = `${game?.turn} ${game?.seat}`;
  const due = game?.seat != null && game.to_move.includes(game.seat);
  const ready = due && !playback.busy && sent !== turn;
  const sheet = useLoaded(
    async () => (game?.turn ? get(v1`games/${id}/score`, { invite_code: invite }) : undefined),
    [game?.turn, game?.status],
  ).value;
  // Somebody who holds several seats looks through the eyes of one that is to move.
  const next = due || playback.busy ? undefined : game?.my_seats.find((seat) => game.to_move.includes(seat));
  useEffect(() => {
    if (next !== undefined) lookAs(next);
  }, [next, game?.turn]);
  const awaited = latest?.game.my_seats.some((seat) => latest.game.to_move.includes(seat));
  useTitle(awaited ? `Your turn · ${ruleset.title}` : ruleset.title);
  if (!game || !latest || error) return html`<${Pending} error=${error} />`;

  /** @param {Move} move */
  const play = (move) => {
    if (!ready) return;
    setSent(turn);
    setRefusal(null);
    playMove(game, move).catch((problem) => {
      setSent("");
      setRefusal(problem);
    });
  };
  const { seat } = game;
  const playing = seat !== null && !isOver(latest.game);
  /** @param {string} text @param {string | number} to */
  const say = (text, to) => create(v1`games/${id}/messages`, { text, to, seat });
  const resign = () => action.run(() => post(v1`games/${id}/resignation`, { seat }));
  const clocks = { seats: latest.game.seats, skew: latest.skew };
  const unrated = latest.game.rating?.detail;
  const terms = [
    seat === null && "Watching",
    latest.game.rated && "Rated",
    unrated && "Not rated",
    game.private && "Private",
  ];
  const around = {
    tags: html`
      ${terms.map((term) => term && html`<span class="tag">${term}</span>`)}
      ${game.tournament && html`<a class="tag" href=${to`tournaments/${game.tournament}`}>Tournament</a>`}`,
    tools:
      playing &&
      game.status === "active" &&
      game.seats[seat].status === "seated" &&
      html`<${Confirm} label="Resign" question="Your side will rank last. Resign?" onConfirm=${resign} />`,
    talk: html`<${Talk} log=${latest.log} game=${game} say=${playing ? say : undefined} />`,
  };
  return html`
    <${Layout} ...${{ ruleset, playback, sheet, ready, ...around }} sheetTitle="Score sheet"
      data-id=${id} data-seat=${seat}>
      ${!connected && html`<${Dropped} />`}
      ${unrated && html`<p class="notice">This game changes no rating. ${unrated}</p>`}
      ${
        isOver(game) &&
        html`
        <${Outcome} game=${game} me=${game.my_seats.length === 1 ? seat : null} renderer=${renderer}>
          ${seat !== null && game.turn > 0 && !game.tournament && html`<${Rematch} game=${game} />`}
          ${game.turn > 0 && html`<a class="button" href=${to`games/${id}/replay`}>Watch the replay</a>`}
          <a class="button" href=${game.tournament ? to`tournaments/${game.tournament}` : "#/"}>
            ${game.tournament ? "Standings" : "Lobby"}
          </a>
        <//>`
      }
      ${game.status === "waiting" && html`<${Waiting} game=${game} invite=${invite} seated=${() => lookAs(undefined)} />`}
      ${
        game.view &&
        html`
        <${SeatStrip} playback=${playback} totals=${sheet?.totals} clocks=${clocks} />
        <div class="stage-frame">
          <${TurnBar} ...${{ playback, ready, sheet, clocks }} status=${statusOf(game, ready, playback.busy)} />
          <${Stage} ...${{ playback, ruleset, ready, play }} />
        </div>`
      }
      <${Alert} error=${refusal ?? action.error} />
    <//>`;
}
