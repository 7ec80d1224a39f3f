// The common requests, as methods.

import { Connection, type RequestOptions } from "./connection.js";
import { GamenightError } from "./errors.js";
import type { Event, Game, Move, NewGame, NewSeat, Notice, SeatRequest, SignedUp } from "./generated/schema.js";
import type { Arguments, OptionsOf } from "./types.js";

type Query<Id extends "get_game" | "stream_events" | "play_move"> = Omit<Arguments<Id>, "id" | "body">;

/** The common requests as methods, and every other through `send`, `items` and `stream`. */
export class Client extends Connection {
  /** Becomes a new player, or without a name a guest. Keep the answer's `token`: it is shown only once. */
  async signUp(name?: string, signupCode?: string): Promise<SignedUp> {
    this.token = undefined;
    const player = await this.send("create_player", { body: { name, signup_code: signupCode } });
    this.token = player.token;
    return player;
  }

  /** For example `createGame("criteria", [{ player: "me" }, { house: "greedy" }])`. */
  createGame<Id extends string>(
    ruleset: Id,
    seats: NewSeat[],
    terms: Omit<NewGame, "ruleset" | "seats" | "options"> & { options?: OptionsOf<Id> } = {},
  ): Promise<Game> {
    return this.send("create_game", { body: { ruleset, seats, ...terms } });
  }

  game(id: string, query: Query<"get_game"> = {}): Promise<Game> {
    return this.send("get_game", { id, ...query });
  }

  /** Accepts an invitation, or takes an open or reserved seat. */
  takeSeat(id: string, body: SeatRequest = {}): Promise<Game> {
    return this.send("take_seat", { id, body });
  }

  /** Plays the turn that `game` shows. With `wait`, the answer is held until your next turn or the end. */
  move(game: Game, move: Move, query: Query<"play_move"> = {}): Promise<Game> {
    return this.send("play_move", { id: game.id, body: { turn: game.turn, seat: game.seat, move }, ...query });
  }

  resign(id: string, seat?: number): Promise<Game> {
    return this.send("resign", { id, body: { seat } });
  }

  /** Offers a rematch of an ended game, or accepts the one that has been offered. */
  rematch(id: string): Promise<Game> {
    return this.send("ask_for_rematch", { id });
  }

  /** Your news as it happens, for ever: from the cursor `after`, or by default from when you begin to read it. */
  async *feed({ after }: { after?: string } = {}, options?: RequestOptions): AsyncGenerator<Notice> {
    let cursor = after ?? (await this.send("get_feed", {}, options)).cursor;
    while (true) {
      const page = await this.send("get_feed", { after: cursor, wait: 30 }, options).catch((error) => {
        if (!(error instanceof GamenightError && error.code === "resync")) throw error;
        // The store was restored or failed over, so some news may come twice.
        return this.send("get_feed", {}, options);
      });
      yield* page.items;
      cursor = page.cursor;
    }
  }

  /** Every event after `after`, once and in order, as it happens, until the game ends. */
  async *events(id: string, query: Query<"stream_events"> = {}, options?: RequestOptions): AsyncGenerator<Event> {
    for await (const message of this.stream("stream_events", { id, ...query }, options)) {
      if (message.event === "event") yield message.data;
    }
  }
}
