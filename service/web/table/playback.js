import { prefersStill, settings } from "../lib/settings.js";

/** With reduced motion an event is one still picture, shown for this long at most. */
const STILL_MS = 900;
/** A table that has fallen behind hurries, so as to be up to date within about this long. */
const CATCH_UP_MS = 25_000;
/** The same when the viewer's own clock is running. */
const ON_THE_CLOCK_MS = 3000;

/** @typedef {{event: GameEvent} | {game: Position, seatViews: View[] | null}} Step */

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
  #hurry = 1;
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
    this.#queue.push(...events.map((event) => ({ event })), { game, seatViews });
    const backlog = this.#queue.reduce((ms, step) => ms + this.#duration(step), 0) / settings.pace;
    const timed = game.seat !== null && game.seats[game.seat].deadline;
    this.#hurry = Math.max(this.#hurry, backlog / (timed ? ON_THE_CLOCK_MS : CATCH_UP_MS));
    if (document.hidden && !seatViews) this.skip();
    else this.#run();
  }

  skip() {
    while (this.busy) this.#finishStep();
    this.#run();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    this.#run();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Step} step */
  #duration(step) {
    return "event" in step && this.view ? (this.renderer.duration(step.event, this.view) ?? 0) : 0;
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
      this.#hurry = 1;
    }
    this.changed();
  }

  #awaitFrame() {
    const since = performance.now();
    this.#frame = requestAnimationFrame(() => {
      this.#elapsed += (performance.now() - since) * settings.pace * this.#hurry;
      this.#run();
    });
  }
}
