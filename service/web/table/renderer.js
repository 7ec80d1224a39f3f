// Loads a game's renderer, and falls back on the plain one wherever it fails.
//
// The pages import this module from the API's server, as they do the game's files. When the pages are hosted
// elsewhere, that server's kit brings a second copy of Preact, and a table's hooks work only under the copy that they
// came from. So a table is drawn as a Preact tree of its own.
import { TurnContext } from "../kit/controls.js";
import { Component, html, render } from "../vendor/preact.js";
import * as plain from "./plain.js";

/** Stands in for a table that did not load, or that threw. @param {TableProps} table */
const Broken = (table) => html`
  <p class="alert" role="alert">This game's own table is broken, so here is a plain one.</p>
  <${plain.Table} ...${table} />`;

/** Draws `Table`, or the plain table with a notice once that has thrown. */
class TableOrPlain extends Component {
  /** @param {Error} error */
  componentDidCatch(error) {
    if (this.state.failed) throw error;
    console.error("The game's table could not be drawn.", error);
    this.setState({ failed: true });
  }

  render() {
    const { Table, table } = this.props;
    return html`<${this.state.failed ? Broken : Table} ...${table} />`;
  }
}

/**
 * A function that calls `own`, or `fallback` if there is none or once it has thrown.
 * @template {unknown[]} Args @template Result
 * @param {((...args: Args) => Result) | undefined} own @param {(...args: Args) => Result} fallback
 * @returns {(...args: Args) => Result}
 */
function guarded(own, fallback) {
  let current = own ?? fallback;
  return (...args) => {
    try {
      return current(...args);
    } catch (error) {
      console.error("A function of the game's table failed.", error);
      current = fallback;
      return fallback(...args);
    }
  };
}

/** Loads a game's styles. They apply only while its table is on show. @param {string} href @returns {Promise<HTMLLinkElement>} */
function loadStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, media: "not all" });
  return new Promise((resolve) => {
    link.onload = link.onerror = () => resolve(link);
    document.head.append(link);
  });
}

/** @param {string} id @returns {Promise<LoadedRenderer>} */
export async function loadRenderer(id) {
  const address = new URL(`../games/${id}`, import.meta.url).href;
  /** @type {Promise<Partial<Renderer>>} */
  const script = import(`${address}.js`).catch((error) => {
    console.error(`The table of ${id} did not load.`, error);
    return { Table: Broken };
  });
  const [own, styles] = await Promise.all([script, loadStyles(`${address}.css`)]);
  return {
    describe: guarded(own.describe, plain.describe),
    duration: guarded(own.duration, () => 0),
    advance: guarded(own.advance, (view) => view),
    formatScore: guarded(own.formatScore, String),
    goal: guarded(own.goal, () => null),
    hints: guarded(own.hints, () => []),
    explainResult: guarded(own.explainResult, () => null),
    opponent: guarded(own.opponent, () => null),
    draw(element, table) {
      if (styles.media) styles.media = "";
      const turn = `${table.game.turn} ${table.game.seat}`;
      render(
        html`<${TurnContext.Provider} value=${turn}><${TableOrPlain} Table=${own.Table ?? plain.Table} table=${table} /><//>`,
        element,
      );
    },
    editedOptions: Object.keys(own.optionEditors ?? {}),
    drawOptionEditor(element, option, props) {
      if (styles.media) styles.media = "";
      render(
        html`<div class="option-editor" data-ruleset=${id}><${own.optionEditors?.[option]} ...${props} /></div>`,
        element,
      );
    },
    erase(element) {
      styles.media = "not all";
      render(null, element);
    },
  };
}
