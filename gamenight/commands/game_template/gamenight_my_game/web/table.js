// My Game's table. Gamenight's docs/front-ends.md lists what a table is given and what the kit offers.
import { Button, Controls, html, plural } from "../../kit/index.js";

/** How the game is won, in a few words. The page shows it above the table. */
export const goal = () => "Take the last stone.";

/** Tips for a player's first game, which the page shows one at a time. */
export const hints = () => ["Think about how many stones you leave for the next player."];

/** What decided the game. `best` is the seat that ranks first. @param {Ending} ending */
export const explainResult = ({ names, best }) => `${names[best]} took the last stone.`;

/** One sentence for the play-by-play, or nothing. @param {GameEvent} event @param {string[]} names */
export function describe(event, names) {
  return event.type === "move_played" ? `${names[event.seat]} takes ${plural(event.move.count, "stone")}.` : null;
}

/** How many milliseconds an event is on show. @param {GameEvent} event */
export const duration = (event) => (event.type === "move_played" ? 500 : 0);

/** The view after an event, until the server's own arrives. @param {View} view @param {GameEvent} event */
export function advance(view, event) {
  return event.type === "move_played" ? { ...view, stones: view.stones - event.move.count } : view;
}

/** @param {TableProps} props */
export function Table({ view, playing, play }) {
  const staying = view.stones - (playing?.event.move.count ?? 0);
  return html`
    <div class="heap" role="img" aria-label=${plural(view.stones, "stone")}>
      ${Array.from({ length: view.stones }, (_, n) => html`<i class=${n < staying ? "stone" : "stone leaving"} />`)}
    </div>
    <${Controls} prompt=${view.legal_moves.length > 0 && `${plural(view.stones, "stone")} left. How many do you take?`}>
      ${view.legal_moves.map((move) => html`<${Button} primary onClick=${() => play(move)}>Take ${move.count}<//>`)}
    <//>`;
}
