// Table talk: the messages of a game and those after it, the form that sends one, and the signs of unread ones.
import { create, isOver, poll, v1 } from "../api.js";
import { SeatName } from "../kit/seats.js";
import { useError } from "../lib/hooks.js";
import { Alert } from "../lib/parts.js";
import { session } from "../lib/session.js";
import { seatNames } from "../lib/text.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { Bubble } from "./bubble.js";
import { Feed } from "./panels.js";

/** @typedef {{seat: number, text: string | null, to?: string | number}} Message */
/** @typedef {(text: string, to: string | number) => Promise<unknown>} Say */

/** @param {GameEvent[]} log @returns {Message[]} */
export const messagesIn = (log) =>
  log.filter((event) => event.type === "message").map(({ seat, text, to }) => ({ seat, text, to }));

/** The talk that follows an ended game. @param {Game | undefined} game @param {string | undefined} invite */
function usePostGameTalk(game, invite) {
  const [talk, setTalk] = useState({ messages: /** @type {Message[]} */ ([]), open: true });
  const id = game && isOver(game) ? game.id : null;
  useEffect(() => {
    if (!id) return;
    const stop = new AbortController();
    /** @type {Api["PostGameMessage"][]} */
    let messages = [];
    /** @param {Api["PostGameTalk"]} answer @param {boolean} isFirst */
    const update = ({ items, open }, isFirst) => {
      messages = isFirst ? items : [...messages, ...items];
      setTalk({ messages, open });
      return open ? { after: messages.length } : null;
    };
    poll(v1`games/${id}/post-game-talk`, { query: { invite_code: invite }, update }, stop.signal).catch(() =>
      setTalk({ messages, open: false }),
    );
    return () => stop.abort();
  }, [id, session.me?.id]);
  return talk;
}

/**
 * All that has been said at a live table, and `say` while the viewer may add to it.
 * @param {Game | undefined} game @param {GameEvent[] | undefined} log @param {string | undefined} invite
 * @returns {{messages: Message[], say?: Say}}
 */
export function useTalk(game, log, invite) {
  const afterwards = usePostGameTalk(game, invite);
  const messages = useMemo(() => [...messagesIn(log ?? []), ...afterwards.messages], [log, afterwards]);
  if (!game || game.seat === null || !afterwards.open) return { messages };
  const { id, seat } = game;
  /** @type {Say} */
  const say = (text, to) =>
    isOver(game)
      ? create(v1`games/${id}/post-game-talk`, { text, seat })
      : create(v1`games/${id}/messages`, { text, to, seat });
  return { messages, say };
}

/** @param {{game: Position, say: Say}} props */
function TalkForm({ game, say }) {
  const [error, setError] = useError();
  const sending = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const names = seatNames(game.seats);
  /** The field is cleared at once, so that typing can go on. Messages leave in order. @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.elements.namedItem("text"));
    const [text, to] = [input.value, String(new FormData(event.currentTarget).get("to") ?? "all")];
    input.value = "";
    setError(null);
    sending.current = sending.current
      .then(() => say(text, /^\d+$/.test(to) ? Number(to) : to))
      .catch((problem) => {
        input.value = `${text} ${input.value}`.trim();
        setError(problem);
      });
  };
  const teamed = game.status === "active" && game.sides.some((side) => side.length > 1);
  const mayWhisper = names.length > 2 && !isOver(game);
  return html`
    <form onSubmit=${onSubmit}>
      <input name="text" aria-label="Message" placeholder=${isOver(game) ? "Say something to everyone…" : "Say something…"}
        autocomplete="off" required />
      ${
        mayWhisper &&
        html`
        <select name="to" aria-label="Who hears it">
          <option value="all">To everyone</option>
          ${teamed && html`<option value="side">To my team</option>`}
          ${names.map((name, seat) => seat !== game.seat && html`<option value=${seat}>To ${name}</option>`)}
        </select>`
      }
      <button class="button">Send</button>
    </form>
    <${Alert} error=${error} />`;
}

/** @param {{messages: Message[], game: Position, say?: Say}} props */
export function Talk({ messages, game, say }) {
  const lines = useMemo(() => {
    const names = seatNames(game.seats);
    return messages.map(
      ({ seat, to = "all", text }) => html`
        <p>
          <${SeatName} seat=${seat} names=${names} />${" "}
          ${to !== "all" && html`<i class="muted">whispers to ${to === "side" ? "the team" : names[Number(to)]}</i> `}
          <bdi>${text}</bdi>
        </p>`,
    );
  }, [messages]);
  return html`
    <section class="panel talk">
      <h2>Table talk</h2>
      <${Feed} label="Table talk" empty="Nobody has said anything." lines=${lines} />
      ${say && html`<${TalkForm} game=${game} say=${say} />`}
    </section>`;
}

/** While the talk is off the screen: the newest message, and a button that leads to the unread ones. @param {{messages: Message[], game: Game}} props */
export function UnreadTalk({ messages, game }) {
  const [inSight, setInSight] = useState(false);
  const read = useRef(messages.length);
  const panel = () => /** @type {HTMLElement} */ (document.querySelector(".talk .feed"));
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInSight(!!seen.at(-1)?.isIntersecting), { threshold: 0.9 });
    observer.observe(panel());
    return () => observer.disconnect();
  }, []);
  if (inSight) read.current = messages.length;
  const unread = messages.slice(read.current).filter(({ seat, text }) => text && !game.my_seats.includes(seat));
  const newest = unread.at(-1);
  if (!newest) return null;
  return html`
    <button type="button" class="unread" aria-label="Read the talk: ${unread.length} new"
      onClick=${() => panel().scrollIntoView({ block: "center" })}>Talk ${unread.length}</button>
    <${Bubble} key=${unread.length}><${SeatName} seat=${newest.seat} names=${seatNames(game.seats)} /> <bdi>${newest.text}</bdi><//>`;
}
