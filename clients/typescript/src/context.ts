import type { Connection } from "./connection.js";
import type { Event, Game } from "./generated/schema.js";
import { nowInSeconds } from "./retries.js";

/** What a bot is given besides its view: one seat in one game. */
export class Context {
  readonly #received = nowInSeconds();

  constructor(
    /** The whole game, as this seat sees it. */
    readonly game: Game,
    /** Yours to fill. It belongs to this seat, and lasts as long as the game. */
    readonly memory: Record<string, unknown>,
    private readonly connection: Connection,
    private readonly timeout: number,
  ) {}

  /** What has happened from this seat's last move on. */
  get events(): Event[] {
    return this.game.events ?? [];
  }

  /** Until this seat's time runs out, bank included. Infinity without a clock. */
  get secondsLeft(): number {
    const { seat, seats, server_time } = this.game;
    const deadline = seat === null ? null : seats[seat].deadline;
    if (!deadline) return Infinity;
    return (Date.parse(deadline) - Date.parse(server_time)) / 1000 - (nowInSeconds() - this.#received);
  }

  /** Talks to `all`, to your `side` or to one seat. */
  async say(text: string, to: "all" | "side" | number = "all"): Promise<void> {
    const { id, seat } = this.game;
    await this.connection.send(
      "send_message",
      { id, body: { text, to, seat: seat ?? undefined } },
      { timeout: this.timeout },
    );
  }
}
