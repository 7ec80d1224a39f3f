// Cards are HTML, so that their text wraps. `--card-width` and `--card-height` size them.
import { html } from "../vendor/preact.js";

/**
 * A face-up card. With `onPick` it is a button. `why` greys it and says why it cannot be played.
 * @param {{title?: Children, colour?: string, onPick?: (() => void) | null | false, picked?: boolean,
 *   why?: string | null, class?: string, children?: Children}} props
 */
export function Card({ title, colour, onPick, picked, why, class: more = "", children }) {
  const face = html`
    ${title && html`<span class="card-title">${title}</span>`}
    <span class="card-body">${children}</span>
    ${why && html`<span class="card-why">${why}</span>`}`;
  const shared = {
    class: `card ${more} ${why ? "barred" : ""} ${picked ? "picked" : ""}`,
    style: { "--card": colour },
  };
  return onPick && !why
    ? html`<button type="button" ...${shared} aria-pressed=${picked} onClick=${onPick}>${face}</button>`
    : html`<div ...${shared}>${face}</div>`;
}

/** A face-down card, with a count or a word on it if given. @param {{colour?: string, class?: string, children?: Children}} props */
export function CardBack({ colour, class: more = "", children }) {
  return html`<div class="card back ${more}" style=${{ "--card": colour }}>${children != null && html`<b>${children}</b>`}</div>`;
}

/** A row of cards that wraps, under a caption if given. @param {{label: string, caption?: Children, class?: string, children?: Children}} props */
export function Hand({ label, caption, class: more = "", children }) {
  return html`
    <div class="hand ${more}" role="group" aria-label=${label}>
      ${caption && html`<div class="hand-caption">${caption}</div>`}${children}
    </div>`;
}
