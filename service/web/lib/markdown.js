// Markdown as elements. No HTML is ever parsed, so none can get in.
import { lexer } from "../vendor/marked.js";
import { h, useMemo } from "../vendor/preact.js";

/** @type {Record<string, string>} */
const TAGS = {
  paragraph: "p",
  strong: "strong",
  em: "em",
  codespan: "code",
  code: "pre",
  list_item: "li",
  blockquote: "blockquote",
};

/** @param {Open} token @returns {Children} */
const inside = (token) => token.tokens?.map(element) ?? token.text;

/** @param {Open} token @returns {Children} */
function element(token) {
  const row = (/** @type {string} */ tag, /** @type {Open[]} */ cells) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(tag, null, inside(cell))),
    );
  switch (token.type) {
    case "heading":
      return h(`h${Math.min(6, token.depth + 1)}`, null, inside(token));
    case "list":
      return h(token.ordered ? "ol" : "ul", null, token.items.map(element));
    case "table": {
      const body = token.rows.map((/** @type {Open[]} */ cells) => row("td", cells));
      const table = h("table", { class: "grid" }, h("thead", null, row("th", token.header)), h("tbody", null, body));
      return h("div", { class: "scrolls", tabindex: 0 }, table);
    }
    default:
      return token.type in TAGS ? h(TAGS[token.type], null, inside(token)) : inside(token);
  }
}

/** @param {{text: string}} props */
export const Markdown = ({ text }) => useMemo(() => h("div", { class: "prose" }, lexer(text).map(element)), [text]);
