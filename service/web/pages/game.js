// A live game, for a player or a spectator.
import { followGame, get, isOver, playMove, post, remove, v1 } from "../api.js";
import { recount } from "../lib/feed.js";
import { useAction, useError, useLoaded, useTitle } from "../lib/hooks.js";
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
import { Talk, UnreadTalk, useTalk } from "../table/talk.js";
import { TimeoutCount, TimeoutWarning, timeoutsInARow } from "../table/timeouts.js";
import { TurnBar } from "../table/turn-bar.js";
import { Waiting } from "../table/waiting.js";
import { html, useEffect, useMemo, useState } from "../vendor/preact.js";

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

/**
 * The few words in the turn bar. `sending` is whether the viewer's move has yet to come back from the server.
 * @param {Game} game @param {{ready: boolean, busy: boolean, sending: boolean, connected: boolean}} table
 */
function statusOf(game, { ready, busy, sending, connected }) {
  const names = seatNames(game.seats);
  if (!connected) return ready || sending ? "Your turn, offline" : "Offline";
  if (sending) return "Sending…";
  if (ready) return game.my_seats.length > 1 ? `Your turn, ${names[game.seat ?? 0]}` : "Your turn";
  if (game.status === "waiting") return "Waiting for players";
  if (isOver(game)) return "Game over";
  const others = game.to_move.filter((seat) => seat !== game.seat).map((seat) => names[seat]);
  if (busy || !others.length) return "In play…";
  return `Waiting for ${others.length > 2 ? `${others.length} players` : listOf(others)}`;
}

/** Whether to offer calling the game off. A player who has been dealt in resigns instead. @param {Game} game @param {GameEvent[]} log */
function mayCallOff(game, log) {
  if (isOver(game) || game.tournament) return false;
  if (game.status === "waiting") return game.created_by_me || game.my_seats.length > 0;
  const playerHasMoved = log.some((event) => event.type.startsWith("move_") && !game.seats[event.seat].house);
  return game.created_by_me && !game.my_seats.length && !game.rated && !playerHasMoved;
}

/** @param {{id: string, invite?: string, ruleset: Ruleset, renderer: LoadedRenderer}} props */
function LiveGame({ id, invite, ruleset, renderer }) {
  const playback = usePlayback(renderer);
  const { latest, connected, error, lookAs } = useFollowed(id, invite, playback);
  const game = /** @type {Game | null} */ (playback.game);
  const action = useAction();
  const [refusal, setRefusal] = useError();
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
  // The feed does not say when a turn is over, whether it was played or timed out.
  useEffect(() => (awaited ? () => void recount() : undefined), [awaited]);
  const { messages, say } = useTalk(latest?.game, latest?.log, invite);
  const timeouts = useMemo(
    () =>
      latest?.game.status === "active" && latest.game.seat !== null ? timeoutsInARow(latest.log, latest.game.seat) : 0,
    [latest],
  );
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
  const inPlay = playing && game.status === "active" && game.seats[seat].status === "seated";
  const warned = inPlay && timeouts > 0;
  const status = statusOf(game, {
    ready,
    busy: playback.busy,
    sending: due && sent === turn && !playback.busy,
    connected,
  });
  const callOff =
    mayCallOff(latest.game, latest.log) &&
    html`<${Confirm} label="Call it off" question="Call this game off? It will have no result."
      onConfirm=${() => action.run(() => remove(v1`games/${id}`))} />`;
  const resign = () => action.run(() => post(v1`games/${id}/resignation`, { seat }));
  const clocks = { seats: latest.game.seats, skew: latest.skew };
  const unrated = latest.game.rating?.detail;
  const terms = [
    seat === null && "Watching",
    latest.game.rated && "Rated",
    unrated && "Not rated",
    game.private && "Private",
    game.rematch_of && "A rematch",
  ];
  const around = {
    tags: html`
      ${terms.map((term) => term && html`<span class="tag">${term}</span>`)}
      ${game.tournament && html`<a class="tag" href=${to`tournaments/${game.tournament}`}>Tournament</a>`}`,
    tools: inPlay
      ? html`<${Confirm} label="Resign" question="Your side will rank last. Resign?" onConfirm=${resign} />`
      : game.status === "active" && callOff,
    talk: html`<${Talk} messages=${messages} game=${latest.game} say=${say} />`,
  };
  return html`
    <${Layout} ...${{ ruleset, playback, sheet, ready, ...around }} sheetTitle="Score sheet"
      data-id=${id} data-seat=${seat}>
      ${!connected && html`<${Dropped} />`}
      ${warned && html`<${TimeoutWarning} timeouts=${timeouts} />`}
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
      ${game.status === "waiting" && html`<${Waiting} ...${{ game, ruleset, invite }} seated=${() => lookAs(undefined)}>${callOff}<//>`}
      ${
        game.view &&
        html`
        <${SeatStrip} playback=${playback} totals=${sheet?.totals} clocks=${clocks} />
        <div class="stage-frame">
          <${TurnBar} ...${{ playback, ready, sheet, clocks, status }}>
            <${UnreadTalk} messages=${messages} game=${latest.game} />
            ${warned && html`<${TimeoutCount} timeouts=${timeouts} />`}
          <//>
          <${Stage} ...${{ playback, ruleset, ready, play }} />
        </div>`
      }
      <${Alert} error=${refusal ?? action.error} />
    <//>`;
}
