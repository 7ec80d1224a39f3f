import type { Context } from "./context.js";
import type { Move } from "./generated/schema.js";
import { nowInSeconds, sleep } from "./retries.js";

/** The longest that finished decisions wait for the others. */
const SLOW_SECONDS = 0.2;
const BATCH = 100;

export type Decision = { context: Context; move: Move };

const turnKey = ({ game }: Context): string => `${game.id} ${game.seat} ${game.turn}`;

/** Decides turns, the most urgent first. A slow decision that is asynchronous does not hold up the other games. */
export class Deciders {
  #queue: Context[] = [];
  /** The turns that have been added and not yet collected. */
  readonly #open = new Set<string>();
  readonly #decided: Decision[] = [];

  /** `decide` must not reject. */
  constructor(private readonly decide: (context: Context) => Promise<Move>) {}

  /** Whether `collect` has more to give or to start. */
  get queued(): boolean {
    return this.#queue.length + this.#decided.length > 0;
  }

  get busy(): boolean {
    return this.#open.size > 0;
  }

  add(turns: Context[]): void {
    for (const turn of turns.filter((turn) => !this.#open.has(turnKey(turn)))) {
      this.#open.add(turnKey(turn));
      this.#queue.push(turn);
    }
    this.#queue.sort((first, second) => first.secondsLeft - second.secondsLeft || 0);
  }

  /** Up to a batch of decisions, once those that it starts are made or `SLOW_SECONDS` have passed. */
  async collect(): Promise<Decision[]> {
    const until = nowInSeconds() + SLOW_SECONDS;
    const started: Promise<unknown>[] = [];
    while (this.#queue.length > 0 && nowInSeconds() < until) {
      const context = this.#queue.shift() as Context;
      started.push(this.decide(context).then((move) => this.#decided.push({ context, move })));
    }
    const allMade = new AbortController();
    Promise.all(started).then(() => allMade.abort());
    await sleep(Math.max(0, until - nowInSeconds()), allMade.signal);
    const batch = this.#decided.splice(0, BATCH);
    for (const { context } of batch) this.#open.delete(turnKey(context));
    return batch;
  }
}
