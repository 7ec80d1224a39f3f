// Sends any operation of the API by its id, with the token, retries, paging and streams that all of them share.

import { EventSourceParserStream } from "eventsource-parser/stream";
import { GamenightError, refusal, unreachable } from "./errors.js";
import { OPERATIONS } from "./generated/operations.js";
import { Backoff, sleep, Watchdog } from "./retries.js";
import type { Answer, Arguments, Item, ListId, OperationId, StreamId, StreamMessage } from "./types.js";

const ANSWER_SECONDS = 30;
/** The server sends a heartbeat every 15 seconds, so this much silence on a stream is a dead connection. */
const STREAM_SILENCE_SECONDS = 45;

export interface ClientOptions {
  /** The server's address. By default http://127.0.0.1:8000. */
  url?: string;
  token?: string;
  /** Seconds to keep trying while the server is away or busy. By default 10; with 0 a request is sent only once. */
  patience?: number;
  /** Seconds of silence, beyond a request's `wait`, after which a try is given up. By default 30. */
  timeout?: number;
}

export interface RequestOptions extends Pick<ClientOptions, "patience" | "timeout"> {
  /** Ends the request and its retries. */
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

/** The parameters that follow an operation's id. Its arguments may be left out if it needs none. */
type Rest<Id extends OperationId> = [object] extends [Arguments<Id>]
  ? [args?: Arguments<Id>, options?: RequestOptions]
  : [args: Arguments<Id>, options?: RequestOptions];

type AnyArguments = { body?: unknown; wait?: number; [parameter: string]: unknown };

/** A server's address and a token. `Client` adds a method for each common request. A refusal throws `GamenightError`. */
export class Connection {
  readonly url: string;
  token: string | undefined;
  patience: number;
  timeout: number;

  constructor({ url = "http://127.0.0.1:8000", token, patience = 10, timeout = ANSWER_SECONDS }: ClientOptions = {}) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      const detail = `"${url}" is not a URL that begins with http:// or https://.`;
      throw new GamenightError({ status: 400, code: "bad_url", detail });
    }
    this.url = url.replace(/\/+$/, "");
    this.token = token;
    this.patience = patience;
    this.timeout = timeout;
  }

  /** Sends any operation, with retries, and parses its answer: `send("get_game", { id, seat: 1 })`. */
  async send<Id extends OperationId>(id: Id, ...rest: Rest<Id>): Promise<Answer<Id>> {
    const response = await this.fetch(id, ...rest);
    if (response.status === 204) return undefined as Answer<Id>;
    return response[OPERATIONS[id].answer]().catch(() => {
      const detail = `${this.url} did not answer with JSON. Is that a Gamenight server?`;
      throw new GamenightError({ status: response.status, code: "http_error", detail });
    });
  }

  /** Like `send`, but gives the response unparsed: for a CSV file, say. All of its body has arrived. */
  async fetch<Id extends OperationId>(id: Id, ...[args, options = {}]: Rest<Id>): Promise<Response> {
    const { url, init } = this.#build(id, args as AnyArguments, options);
    const wait = (args as AnyArguments | undefined)?.wait ?? 0;
    const backoff = new Backoff(options.patience ?? this.patience, options.signal);
    let timeout = options.timeout ?? this.timeout;
    while (true) {
      const watchdog = new Watchdog(wait + timeout, options.signal);
      try {
        const response = await fetch(url, { ...init, signal: watchdog.signal });
        if (!response.ok) throw await refusal(response);
        if (response.status === 204 || !response.body) return response;
        return new Response(await new Response(watchdog.watch(response.body)).arrayBuffer(), response);
      } catch (error) {
        // A short time-out doubles, or a server that is slower than it would never be heard.
        if (watchdog.timedOut && timeout < ANSWER_SECONDS) timeout *= 2;
        await backoff.pause(error instanceof GamenightError ? error : unreachable(this.url, error));
      } finally {
        watchdog.close();
      }
    }
  }

  /** Every item of a list. Each page is fetched when it is reached. */
  async *items<Id extends ListId>(id: Id, ...[args, options]: Rest<Id>): AsyncGenerator<Item<Id>> {
    let pageArguments = args as AnyArguments;
    while (true) {
      const page = await this.send(id, ...([pageArguments, options] as unknown as Rest<Id>));
      const { items, next } = page as unknown as { items: Item<Id>[]; next: unknown };
      yield* items;
      if (next === null) return;
      pageArguments = { ...pageArguments, cursor: next };
    }
  }

  /**
   * Each message of an event stream, until the server says that there is no more. A broken stream resumes from the
   * last id that was received, so a message with an id comes exactly once.
   */
  async *stream<Id extends StreamId>(id: Id, ...[args, options = {}]: Rest<Id>): AsyncGenerator<StreamMessage<Id>> {
    const { url, init } = this.#build(id, args as AnyArguments, options);
    const backoff = new Backoff(options.patience ?? this.patience, options.signal);
    while (true) {
      const watchdog = new Watchdog(options.timeout ?? STREAM_SILENCE_SECONDS, options.signal);
      try {
        const response = await fetch(url, { ...init, signal: watchdog.signal });
        if (!response.ok) throw await refusal(response);
        if (response.status === 204 || !response.body) return;
        if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
          const detail = `${this.url} did not answer with a stream. Is that a Gamenight server?`;
          throw new GamenightError({ status: response.status, code: "http_error", detail });
        }
        backoff.reset();
        const text = watchdog.watch(response.body).pipeThrough(new TextDecoderStream());
        const messages = text.pipeThrough(new EventSourceParserStream()).getReader();
        for (let next = await messages.read(); !next.done; next = await messages.read()) {
          const { id: messageId, event = "message", data } = next.value;
          if (messageId) init.headers.set("Last-Event-ID", messageId);
          yield { event, data: JSON.parse(data) } as StreamMessage<Id>;
        }
        await sleep(0.05); // a server that is stopping ends each stream at once
      } catch (error) {
        await backoff.pause(error instanceof GamenightError ? error : unreachable(this.url, error));
      } finally {
        watchdog.close();
      }
    }
  }

  #build(id: OperationId, { body, ...parameters }: AnyArguments = {}, options: RequestOptions) {
    const { method, path, fileType } = OPERATIONS[id];
    const query = new URLSearchParams();
    let filledPath = path;
    for (const [name, value] of Object.entries(parameters)) {
      if (path.includes(`{${name}}`)) filledPath = filledPath.replace(`{${name}}`, encodeURIComponent(String(value)));
      else for (const each of [value ?? []].flat()) query.append(name, String(each));
    }
    const init = { method, headers: this.#headers(method, options), body: body as BodyInit | undefined };
    if (isFile(body)) {
      // `fetch` writes a form's type itself, with its boundary.
      if (fileType && !(body instanceof FormData) && !init.headers.has("Content-Type")) {
        init.headers.set("Content-Type", fileType);
      }
    } else if (body !== undefined) {
      init.headers.set("Content-Type", "application/json");
      init.body = JSON.stringify(body);
    }
    return { url: `${this.url}${filledPath}${query.size ? `?${query}` : ""}`, init };
  }

  #headers(method: string, options: RequestOptions): Headers {
    const headers = new Headers(options.headers);
    const token = this.token?.trim(); // a token read from a file ends in a newline
    if (token && /[^ -~]/.test(token)) {
      const detail = "The token has characters that no token has. Copy it again.";
      throw new GamenightError({ status: 400, code: "bad_token", detail });
    }
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (method === "POST" && !headers.has("Idempotency-Key")) headers.set("Idempotency-Key", secretKey());
    return headers;
  }
}

function isFile(body: unknown): boolean {
  return (
    typeof body === "string" ||
    ArrayBuffer.isView(body) ||
    [Blob, ArrayBuffer, FormData].some((kind) => body instanceof kind)
  );
}

/**
 * Every try of a POST has the same key, so the server acts once. Repeating a sign-up or a claim under its key gives a
 * token, which is why the key is as hard to guess as a token. `crypto.randomUUID` is missing on plain-HTTP pages.
 */
function secretKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
