// Plays any number of games at once through `/v1/turns`.

import type { Connection, RequestOptions } from "./connection.js";
import { Context } from "./context.js";
import { Deciders, type Decision } from "./deciders.js";
import { GamenightError } from "./errors.js";
import type { Game, Move, TurnsPlayed } from "./generated/schema.js";
import { nowInSeconds } from "./retries.js";
import type { MoveOf, ViewOf } from "./types.js";

const LONGEST_WAIT_SECONDS = 10;
const SHORTEST_WAIT_SECONDS = 0.5;
/** Below this, a server that is only busy would be taken for a silent one. */
const SHORTEST_TIMEOUT_SECONDS = 1;
/** The wait for news while a slow decision may finish at any moment. */
const SHORT_WAIT_SECONDS = 0.1;
/** How long an ended game's clock still counts. The next game may begin unannounced, and often has the same clock. */
const CLOCK_REMEMBERED_SECONDS = 600;
/** Refusals that mean only that the game went on without this move. */
const TOO_LATE_CODES = ["turn_already_played", "not_your_turn", "game_over"];

export type Choose<Id extends string> = (view: ViewOf<Id>, context: Context) => MoveOf<Id> | Promise<MoveOf<Id>>;

export interface RunnerOptions<Id extends string> {
  /** Play only this game. It also gives `choose` the types of that game's view and moves. */
  ruleset?: Id;
  /** Called for each of the player's seats whose game ends. */
  onEnd?: (context: Context) => unknown;
  /** Answers an invitation: true accepts, false declines and undefined leaves it. */
  accept?: (game: Game) => boolean | undefined | Promise<boolean | undefined>;
  /** An accepted invitation waits while the player has this many unfinished games. */
  maxGames?: number;
  /** Seconds to keep trying while the server is away. By default without end. */
  patience?: number;
  /** Where faults and warnings go. By default `console.warn`. */
  log?: (...parts: unknown[]) => void;
}

/**
 * Calls `choose(view, context)` for each of the player's turns, and sends the move. If `choose` throws or its move is
 * refused, that is logged with the view, and the first legal move is played.
 */
export class Runner<Id extends string = string> {
  /** How often `choose` has thrown or had its move refused. */
  faults = 0;
  readonly #deciders = new Deciders((context) => this.#decide(context));
  /** The player's unfinished games, each as it was last seen, with a `context.memory` for each seat. */
  readonly #inHand = new Map<string, { game: Game; memories: Record<string, unknown>[]; warned: boolean }>();
  /** The games that `run` waits for, each as it ended once it has. */
  readonly #awaited = new Map<string, Game | null>();
  readonly #invitations = new Map<string, Game>();
  readonly #endsLookedUp = new Set<string>();
  /** For the `move_seconds` of ended games, the time until which it counts. */
  readonly #endedClocks = new Map<number, number>();
  readonly #log: (...parts: unknown[]) => void;
  #joining: string[] = [];
  #timeout = LONGEST_WAIT_SECONDS;
  #stopping = new AbortController();

  constructor(
    private readonly client: Connection,
    private readonly choose: Choose<Id>,
    private readonly options: RunnerOptions<Id> = {},
  ) {
    this.#log = options.log ?? console.warn;
  }

  /** Makes `run` return at once. Turns that were not answered stay open, for the next run. */
  stop(): void {
    this.#stopping.abort();
  }

  /** Adds to the games that `run` waits for, as from `onEnd`. */
  expect(game: Game | string): void {
    const id = typeof game === "string" ? game : game.id;
    if (this.#awaited.has(id)) return;
    this.#awaited.set(id, null);
    if (typeof game !== "string") this.#hold(game);
  }

  /** Plays until these games have ended, and gives them as they ended. Without `games`, until `stop`. */
  async run(games?: Iterable<Game | string>): Promise<Game[]> {
    for (const game of games ?? []) this.expect(game);
    this.#stopping = new AbortController();
    try {
      await this.#play(games === undefined);
    } catch (error) {
      if (error !== this.#stopping.signal.reason) throw error;
    }
    const ended = [...this.#awaited.values()].filter((game) => game !== null);
    this.#awaited.clear();
    return ended;
  }

  async #play(untilStopped: boolean): Promise<void> {
    let cursor: string | undefined;
    let moves: Decision[] = [];
    while (untilStopped || [...this.#awaited.values()].includes(null)) {
      let turns: TurnsPlayed;
      try {
        turns = await this.#exchange(moves, cursor);
      } catch (error) {
        if (!(error instanceof GamenightError && error.code === "resync")) throw error;
        cursor = undefined;
        continue;
      }
      moves = this.#movesToSendAgain(moves, turns.results);
      this.#recordJoins(turns.joined);
      this.#deciders.add(turns.items.map((game) => this.#context(game)));
      if (cursor === undefined) await this.#catchUp(turns.items, untilStopped);
      else for (const game of turns.ended) await this.#end(game);
      await this.#answerInvitations(turns.invitations);
      moves.push(...(await this.#deciders.collect()));
      cursor = turns.cursor;
    }
  }

  get #requestOptions(): RequestOptions {
    return { patience: this.options.patience ?? Infinity, timeout: this.#timeout, signal: this.#stopping.signal };
  }

  /** Sends the moves and the joins, and waits for what comes after the cursor. */
  #exchange(decisions: Decision[], after: string | undefined): Promise<TurnsPlayed> {
    // A connection that goes silent is noticed only when the wait and the time-out have both passed. Each is a quarter
    // of the shortest clock, which leaves half of it to ask again, decide and send the move.
    const clocks = [...this.#inHand.values()].map(({ game }) => game.clock?.move_seconds ?? Infinity);
    for (const [seconds, until] of this.#endedClocks) if (until > nowInSeconds()) clocks.push(seconds);
    const shortest = Math.min(...clocks, ...decisions.map(({ context }) => context.secondsLeft));
    const quarter = Math.min(shortest / 4, LONGEST_WAIT_SECONDS);
    this.#timeout = Math.max(quarter, SHORTEST_TIMEOUT_SECONDS);
    let wait = this.#deciders.busy ? SHORT_WAIT_SECONDS : Math.max(quarter, SHORTEST_WAIT_SECONDS);
    if (after === undefined || this.#deciders.queued) wait = 0;
    const moves = decisions.map(({ context: { game }, move }) => ({
      game: game.id,
      turn: game.turn,
      seat: game.seat,
      move,
    }));
    const query = { after, wait, ruleset: this.options.ruleset, events: true };
    return this.client.send("play_turns", { body: { moves, join: this.#joining }, ...query }, this.#requestOptions);
  }

  /** Adds a game to those in hand, or brings it up to date. Says once why a rated game changes no rating. */
  #hold(game: Game) {
    const held = { memories: [], warned: false, ...this.#inHand.get(game.id), game };
    if (game.rating?.counts === false && !held.warned) {
      held.warned = true;
      this.#log(`Game ${game.id} does not count towards the ratings. ${game.rating.detail}`);
    }
    this.#inHand.set(game.id, held);
    return held;
  }

  #context(game: Game): Context {
    const { memories } = this.#hold(game);
    memories[game.seat ?? 0] ??= {};
    return new Context(game, memories[game.seat ?? 0], this.client, this.#timeout);
  }

  async #decide(context: Context): Promise<Move> {
    try {
      // A copy, so that a bot which changes its view still has a legal move to fall back on.
      const move = await this.choose(structuredClone(context.game.view) as ViewOf<Id>, context);
      // Through JSON, so that a move which cannot be sent fails here and not in the request of every game.
      return JSON.parse(JSON.stringify(move ?? null));
    } catch (error) {
      return this.#fallBack(context, error);
    }
  }

  #fallBack({ game }: Context, cause: unknown): Move {
    this.faults += 1;
    const heading = `The bot failed on turn ${game.turn} of game ${game.id}, so its first legal move is played.`;
    this.#log(heading, cause, `\nThe view was:\n${JSON.stringify(game.view)}`);
    return firstLegalMove(game);
  }

  /** An illegal move gives way to the first legal one, and a move that met a passing fault is repeated. */
  #movesToSendAgain(sent: Decision[], results: TurnsPlayed["results"]): Decision[] {
    return sent.flatMap(({ context, move }, index) => {
      const result = results[index];
      if (result.ok || TOO_LATE_CODES.includes(result.code)) return [];
      if (result.status === 422 && move !== firstLegalMove(context.game)) {
        return [{ context, move: this.#fallBack(context, `${JSON.stringify(move)} was refused: ${result.detail}`) }];
      }
      if (new GamenightError(result).temporary) return [{ context, move }];
      this.#log(`Game ${context.game.id}: ${result.detail}`);
      return [];
    });
  }

  async #end(game: Game): Promise<void> {
    if (this.#endsLookedUp.has(`${game.id} ${game.seat}`)) return; // `#catchUp` found it before the cursor brought it
    const context = this.#context(game);
    if (game.clock) this.#endedClocks.set(game.clock.move_seconds, nowInSeconds() + CLOCK_REMEMBERED_SECONDS);
    // A game's end comes once for each of the player's seats, so its memories are kept until the last.
    if (game.seat === (game.my_seats.at(-1) ?? null)) {
      this.#inHand.delete(game.id);
      if (this.#awaited.has(game.id)) this.#awaited.set(game.id, game);
    }
    await this.options.onEnd?.(context);
  }

  /** Asks for what a new cursor leaves out: games that ended before it, and games that wait for a rival. */
  async #catchUp(turns: Game[], listAll: boolean): Promise<void> {
    const unknown = new Set(this.#inHand.keys());
    for (const [id, ended] of this.#awaited) if (!ended) unknown.add(id);
    for (const { id } of turns) unknown.delete(id);
    for (const id of unknown) await this.#lookUp(id);
    if (!listAll) return;
    for (const status of ["waiting", "active"] as const) {
      const query = { player: "me", status, ruleset: this.options.ruleset };
      for await (const game of this.client.items("list_games", query, this.#requestOptions)) {
        if (game.my_seats.length > 0) this.#hold(game); // not a mere invitation
      }
    }
  }

  async #lookUp(id: string): Promise<void> {
    let game: Game;
    try {
      game = await this.client.send("get_game", { id }, this.#requestOptions);
    } catch (error) {
      // One broken game must not stop the others.
      if (error instanceof GamenightError && error.code === "game_failed")
        return this.#log(`Game ${id}: ${error.detail}`);
      // A store that was restored, or failed over, may lack the newest games.
      if (!(error instanceof GamenightError && error.status === 404)) throw error;
      this.#log(`The server has no game ${id}, so it is given up.`);
      this.#inHand.delete(id);
      this.#awaited.delete(id);
      return;
    }
    this.#hold(game);
    if (!game.ended_at) return;
    if (game.my_seats.length === 0) await this.#end(game);
    for (const seat of game.my_seats) {
      await this.#end(
        seat === game.seat ? game : await this.client.send("get_game", { id, seat }, this.#requestOptions),
      );
      this.#endsLookedUp.add(`${id} ${seat}`);
    }
  }

  async #answerInvitations(invitations: Game[]): Promise<void> {
    for (const game of invitations) {
      const answer = await this.options.accept?.(game);
      if (answer) this.#invitations.set(game.id, game);
      else if (answer === false) await this.#decline(game.id);
    }
    for (const [id, game] of this.#invitations) {
      if (this.#inHand.size >= (this.options.maxGames ?? Infinity)) return;
      this.#invitations.delete(id);
      this.#hold(game);
      this.#joining.push(id);
    }
  }

  async #decline(id: string): Promise<void> {
    try {
      await this.client.send("take_seat", { id, body: { decline: true } }, this.#requestOptions);
    } catch (error) {
      if (!(error instanceof GamenightError) || error.temporary) throw error;
      this.#log(`The invitation to game ${id} could not be declined: ${error.detail}`);
    }
  }

  /** Takes the server's answer for each game that was to be joined. Those that may succeed later are kept. */
  #recordJoins(results: TurnsPlayed["joined"]): void {
    this.#joining = this.#joining.filter((id, index) => {
      const result = results[index];
      if (result.ok) return false;
      if (new GamenightError(result).temporary) return true;
      this.#inHand.delete(id);
      this.#log(`The invitation to game ${id} could not be accepted: ${result.detail}`);
      return false;
    });
  }
}

function firstLegalMove(game: Game): Move {
  return game.view?.legal_moves[0] as Move;
}
