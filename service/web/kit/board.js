import { createContext, html, useContext, useLayoutEffect, useRef, useState } from "../vendor/preact.js";

const NARROW_PX = 560;
/** Each arrow key's way across the screen: right and down. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BoardContext = createContext({ px: 1, turned: 0, x: 0, y: 0, width: 1, height: 1 });

/** Inside a Board: its bounds, `px` (millimetres to a screen pixel) and `turned` (degrees clockwise). */
export const useBoard = () => useContext(BoardContext);

/**
 * An SVG table drawn in millimetres, as large as fits the screen.
 * `turn` rotates it by 90, 180 or 270 degrees clockwise; `turnNarrow` takes its place on a phone.
 * @param {{x?: number, y?: number, width: number, height: number, label: string, turn?: number, turnNarrow?: number,
 *   class?: string, children?: Children}} props
 */
export function Board({ x = 0, y = 0, width, height, label, turn = 0, turnNarrow = turn, class: more = "", children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const [room, setRoom] = useState({ wide: 800, high: 600 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const measure = () => setRoom({ wide: element.clientWidth || 1, high: element.clientHeight || 1 });
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const turned = innerWidth < NARROW_PX ? turnNarrow : turn;
  const [across, down] = turned % 180 ? [height, width] : [width, height];
  const px = Math.max(across / room.wide, down / room.high);
  return html`
    <div ref=${frame} class="board ${more}" style=${{ aspectRatio: `${across} / ${down}`, "--px": px }}>
      <svg viewBox="${-across / 2} ${-down / 2} ${across} ${down}" role="group" aria-label=${label}>
        <g class="millimetres" transform="rotate(${turned}) translate(${-x - width / 2} ${-y - height / 2})">
          <${BoardContext.Provider} value=${{ px, turned, x, y, width, height }}>${children}<//>
        </g>
      </svg>
    </div>`;
}

/**
 * Text that stays upright and `size` screen pixels high, however the Board is scaled or turned.
 * @param {Point & {size?: number, fill?: string, anchor?: string, class?: string, children?: Children}} props
 */
export function Label({ x, y, size = 14, fill = "currentColor", anchor = "middle", class: more = "", children }) {
  const { px, turned } = useBoard();
  return html`<text class="label ${more}" transform="translate(${x} ${y}) rotate(${-turned}) scale(${px})"
    font-size=${size} fill=${fill} text-anchor=${anchor}>${children}</text>`;
}

/**
 * Makes a drawing a button, for pointer and keyboard. Without `onPick` it is only the drawing.
 * @param {{label: string, onPick?: (() => void) | null | false, picked?: boolean, class?: string, children?: Children}} props
 */
export function Pick({ label, onPick, picked, class: more = "", children }) {
  if (!onPick) return html`<g class=${more}>${children}</g>`;
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick();
  };
  return html`<g class="pick ${more}" role="button" tabindex="0" aria-label=${label} aria-pressed=${picked}
    onClick=${onPick} onKeyDown=${onKeyDown}>${children}</g>`;
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The pick that a key leads to from `current`, if any. @param {SVGElement[]} picks @param {SVGElement} current @param {string} key */
function neighbour(picks, current, key) {
  if (key === "PageDown") return picks[picks.indexOf(current) + 1];
  if (key === "PageUp") return picks[picks.indexOf(current) - 1];
  const [[right, down], from] = [ARROWS[key], centreOf(current)];
  // Of those that lie the way of the arrow, the nearest. Being off to the side counts double.
  const candidates = picks.flatMap((pick) => {
    const { x, y } = centreOf(pick);
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    return ahead > 1 ? [{ pick, cost: ahead + 2 * aside }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.pick;
}

/**
 * Makes the many Picks inside it one stop for Tab, so that the controls after them stay in reach.
 * The arrow keys move among them, and Page Up and Page Down go through them in order.
 * @param {{label: string, children?: Children}} props
 */
export function Picks({ label, children }) {
  const group = useRef(/** @type {SVGElement | null} */ (null));
  const picks = () => /** @type {SVGElement[]} */ ([...(group.current?.querySelectorAll(".pick") ?? [])]);
  /** Leaves Tab one stop: the pick that has the focus, or else the one that had it, or else the first. */
  const keepOneStop = () => {
    const all = picks();
    const stop =
      all.find((pick) => pick === document.activeElement) ?? all.find((pick) => pick.tabIndex === 0) ?? all[0];
    for (const pick of all) pick.tabIndex = pick === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  /** @param {KeyboardEvent & {target: SVGElement}} event */
  const onKeyDown = (event) => {
    if (!(event.key in ARROWS) && event.key !== "PageUp" && event.key !== "PageDown") return;
    event.preventDefault();
    neighbour(picks(), event.target, event.key)?.focus();
    keepOneStop();
  };
  return html`<g ref=${group} role="group" aria-label="${label}. The arrow keys move among them." onKeyDown=${onKeyDown}>${children}</g>`;
}
