import { html } from "../vendor/preact.js";

/** A seat's colour, for `fill`, `stroke` or a style. White text reads on all of them. @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat % 16})`;

/** A name after a dot of its seat's colour. @param {{seat: number, names: string[]}} props */
export function SeatName({ seat, names }) {
  return html`<span class="seat-name" style=${{ "--seat": seatColour(seat) }}><bdi>${names[seat]}</bdi></span>`;
}
