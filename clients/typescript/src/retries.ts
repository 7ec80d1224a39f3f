// When to give up one try of a request, and when to make the next.

import type { GamenightError } from "./errors.js";

const FIRST_PAUSE_SECONDS = 0.05;
const LONGEST_PAUSE_SECONDS = 0.25;

export const nowInSeconds = (): number => performance.now() / 1000;

/** Resolves after `seconds`, or as soon as `signal` is aborted. */
export function sleep(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", wake);
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
  });
}

/** Pauses that grow, for at most `patience` seconds of failures in a row. They stay short, because clocks run. */
export class Backoff {
  #seconds = FIRST_PAUSE_SECONDS;
  #failingSince: number | null = null;

  constructor(
    private readonly patience: number,
    private readonly signal?: AbortSignal,
  ) {}

  reset(): void {
    this.#seconds = FIRST_PAUSE_SECONDS;
    this.#failingSince = null;
  }

  /** Waits before another try, or throws the error if there is no point in one. */
  async pause(error: GamenightError): Promise<void> {
    this.signal?.throwIfAborted();
    this.#failingSince ??= nowInSeconds();
    const seconds = Math.max(error.retryAfter, this.#seconds * (0.5 + Math.random() / 2));
    if (!error.temporary || nowInSeconds() + seconds > this.#failingSince + this.patience) throw error;
    await sleep(seconds, this.signal);
    this.#seconds = Math.min(LONGEST_PAUSE_SECONDS, this.#seconds * 2);
  }
}

/** Aborts one try of a request when the server has been silent for `seconds`, or when the caller's `signal` says so. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timer: ReturnType<typeof setTimeout> | undefined;
  timedOut = false;

  constructor(
    private readonly seconds: number,
    private readonly callerSignal?: AbortSignal,
  ) {
    callerSignal?.throwIfAborted();
    callerSignal?.addEventListener("abort", this.close);
    this.#restart();
  }

  /** The same bytes. Each chunk restarts the timer, so a long answer is not taken for silence. */
  watch(body: ReadableStream<Uint8Array<ArrayBuffer>>): ReadableStream<Uint8Array<ArrayBuffer>> {
    return body.pipeThrough(
      new TransformStream({
        transform: (chunk, output) => {
          this.#restart();
          output.enqueue(chunk);
        },
      }),
    );
  }

  /** Stops the timer, and drops the connection if its answer is still coming. */
  readonly close = (): void => {
    clearTimeout(this.#timer);
    this.callerSignal?.removeEventListener("abort", this.close);
    this.#controller.abort(this.timedOut ? `it was silent for ${this.seconds} s` : undefined);
  };

  #restart(): void {
    clearTimeout(this.#timer);
    if (this.signal.aborted) return;
    this.#timer = setTimeout(() => {
      this.timedOut = true;
      this.close();
    }, this.seconds * 1000);
  }
}
