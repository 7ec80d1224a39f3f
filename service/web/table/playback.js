import { prefersStill, settings } from "../lib/settings.js";

/** With reduced motion an event is one still picture, shown for this long at most. */
const STILL_MS = 900;
/** A table that has fallen behind speeds up, so that other seats' turns take about this long in all at the normal pace. */
const CATCH_UP_MS = 25_000;
/** The same when the viewer's turn is waiting behind them. */
const MY_TURN_MS = 6000;
/** While the viewer's clock is running, the table is up to date within this long at any pace. */
const ON_THE_CLOCK_MS = 3000;

/**
 * An event to show, or the position that events led to. `by` is who moved in the event's turn.
 * @typedef {{event: GameEvent, by: "me" | "bots" | "others"} | {game: Position, seatViews: View[] | null}} Step
 */

/** Whether the server plays a seat: a house bot, or a version of a hosted one. @param {Seat} seat */
export const isBot = (seat) => Boolean(seat.house || seat.version);

/** @param {Step} step */
const isMine = (step) => "by" in step && step.by === "me";

/** Who moved in a turn: the viewer (among others, perhaps), bots alone, or others. @param {Position} game @param {GameEvent[]} moves */
function moversOf(game, moves = []) {
  if (moves.some(({ seat }) => seat === game.seat)) return "me";
  const onlyBots = moves.length > 0 && moves.every(({ seat }) => isBot(game.seats[seat]));
  return onlyBots && game.seat !== null ? "bots" : "others";
}

/** Shows a game's events one after another, at a pace that a person can follow, and then the position they led to. */
export class Playback {
  /** @type {Position | null} */
  game = null;
  /** @type {View | null} */
  view = null;
  /** @type {View[] | null} */
  seatViews = null;
  /** @type {GameEvent[]} */
  log = [];
  /** @type {Playing | null} */
  playing = null;
  paused = false;
  /** @type {Step[]} */
  #queue = [];
  #elapsed = 0;
  /** How many times faster than the chosen pace the viewer's own turns, and the others, are shown. */
  #hurry = { mine: 1, others: 1 };
  /** Skip was pressed. Bots' turns come in several batches, so those still to come are skipped too, up to the viewer's turn. */
  #skipping = false;
  #frame = 0;

  /** @param {LoadedRenderer} renderer @param {() => void} changed */
  constructor(renderer, changed) {
    this.renderer = renderer;
    this.changed = changed;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** Jumps to a position. @param {Position} game @param {GameEvent[]} log @param {View[] | null} seatViews */
  reset(game, log, seatViews = null) {
    this.#queue = [{ game, seatViews }];
    this.#elapsed = 0;
    this.log = log;
    this.#run();
  }

  /** Plays events, and then shows the position. @param {Position} game @param {GameEvent[]} events @param {View[] | null} seatViews */
  push(game, events, seatViews = null) {
    const moves = Map.groupBy(
      events.filter((event) => event.type === "move_played"),
      (event) => event.turn,
    );
    /** @type {Step[]} */
    const steps = events.map((event) => ({ event, by: moversOf(game, moves.get(event.turn)) }));
    this.#queue.push(...steps, { game, seatViews });
    this.#catchUp(game);
    if (document.hidden && !seatViews) this.#finishAll();
    else this.#run();
  }

  /** Jumps to the latest position, and over any bots' turns that follow it. */
  skip() {
    this.#skipping = true;
    this.#finishAll();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    this.#run();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  #finishAll() {
    while (this.busy) this.#finishStep();
    this.#run();
  }

  /** Speeds up if the queue would keep the viewer waiting. @param {Position} latest */
  #catchUp({ seat, seats, to_move }) {
    /** @param {Step[]} steps */
    const length = (steps) => steps.reduce((ms, step) => ms + this.#timeOnShow(step), 0);
    const patience = seat !== null && to_move.includes(seat) ? MY_TURN_MS : CATCH_UP_MS;
    const forOthers = length(this.#queue.filter((step) => !isMine(step))) / patience;
    const timed = seat !== null && seats[seat].deadline;
    const forClock = timed ? length(this.#queue) / settings.pace / ON_THE_CLOCK_MS : 1;
    this.#hurry = {
      mine: Math.max(this.#hurry.mine, forClock),
      others: Math.max(this.#hurry.others, forClock, forOthers),
    };
  }

  /** @param {Step} step */
  #duration(step) {
    if (!("event" in step) || !this.view) return 0;
    if (step.by === "bots" && (this.#skipping || settings.skipsBots)) return 0;
    return this.renderer.duration(step.event, this.view) ?? 0;
  }

  /** @param {Step} step */
  #timeOnShow(step) {
    return prefersStill() ? Math.min(this.#duration(step), STILL_MS) : this.#duration(step);
  }

  #finishStep() {
    const step = /** @type {Step} */ (this.#queue.shift());
    this.#elapsed = 0;
    if ("game" in step) {
      Object.assign(this, step, { view: step.game.view });
      if (step.game.to_move.some((seat) => seat === step.game.seat)) this.#skipping = false;
      return;
    }
    const advance = (/** @type {View} */ view) => this.renderer.advance(view, step.event) ?? view;
    this.log = [...this.log, step.event];
    this.view &&= advance(this.view);
    this.seatViews &&= this.seatViews.map(advance);
  }

  #run() {
    this.stop();
    while (this.busy && this.#elapsed >= this.#timeOnShow(this.#queue[0])) this.#finishStep();
    const [step] = this.#queue;
    if (step && "event" in step) {
      const ms = this.#duration(step);
      const t = prefersStill() ? ms : this.#elapsed;
      this.playing = { event: step.event, t, progress: t / ms };
      if (!this.paused) this.#awaitFrame();
    } else {
      this.playing = null;
      this.#hurry = { mine: 1, others: 1 };
    }
    this.changed();
  }

  #awaitFrame() {
    const since = performance.now();
    this.#frame = requestAnimationFrame(() => {
      const hurry = isMine(this.#queue[0]) ? this.#hurry.mine : this.#hurry.others;
      this.#elapsed += (performance.now() - since) * settings.pace * hurry;
      this.#run();
    });
  }
}
