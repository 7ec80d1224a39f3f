// Small pieces that several pages use.
import { Problem, request } from "../api.js";
import { html, useEffect, useId, useRef, useState } from "../vendor/preact.js";
import { useAction } from "./hooks.js";
import { plainWords } from "./plain-words.js";
import { session } from "./session.js";

const COPIED_MS = 2000;

/** A refusal, in plain words. @param {{error?: Error | null}} props */
export const Alert = ({ error }) => error && html`<p class="alert" role="alert">${plainWords(error)}</p>`;

/** What stands in for a page that needs a player. @param {{children?: Children}} props */
export const SignInPrompt = ({ children }) => html`
  <div class="panel astray">
    <img src="art/mark.svg" alt="" width="72" height="72" />
    <h1>Sign in</h1>
    <p>${children ?? "This page is for players who are signed in."}</p>
    <button type="button" class="button primary" onClick=${() => session.askToSignIn()}>Sign in</button>
  </div>`;

/** What stands in for a page that has not loaded. @param {{error?: Error | null}} props */
export function Pending({ error }) {
  if (!error) return html`<p class="loading" role="status">Setting the table…</p>`;
  const status = error instanceof Problem && !session.me && error.status;
  if (status === 401) return html`<${SignInPrompt} />`;
  if (status === 404 && session.revoked)
    return html`<${SignInPrompt}>You have been signed out, and this page may be private.<//>`;
  return html`
    <div class="panel astray">
      <img src="art/mark.svg" alt="" width="72" height="72" />
      <h1>Lost in the snow</h1>
      <p role="alert">${error.message}</p>
      <a class="button primary" href="#/">Back to the lobby</a>
    </div>`;
}

/** @param {{label: Children, hint?: string, children: Children}} props */
export const Field = ({ label, hint, children }) =>
  html`<label class="field"><span>${label}</span>${children}${hint && html`<small>${hint}</small>`}</label>`;

/** @param {{label: string, hint?: string} & Open} props */
export const Check = ({ label, hint, ...input }) =>
  html`<label class="check"><input type="checkbox" ...${input} /><span>${label}${hint && html`<small>${hint}</small>`}</span></label>`;

/** Text to pass on, with a button that copies it. @param {{label: string, text: string}} props */
export function Copyable({ label, text }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, COPIED_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  async function copy() {
    input.current?.select();
    // There is no Clipboard API over plain HTTP, which is how a server on a home network is reached.
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setCopied(written || document.execCommand("copy"));
  }
  return html`
    <div class="copyable">
      <input ref=${input} readonly aria-label=${label} value=${text} onFocus=${() => input.current?.select()} />
      <button type="button" class="button" onClick=${copy}>${copied ? "Copied" : "Copy"}</button>
    </div>`;
}

/** A modal dialogue, open for as long as it is drawn. @param {{title: string, onClose: () => void, wide?: boolean, children: Children}} props */
export function Dialog({ title, onClose, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} class=${wide ? "wide" : ""} aria-labelledby=${id} closedby="any" onClose=${onClose}>
      <div class="dialog-head">
        <h2 id=${id}>${title}</h2>
        <button type="button" class="button quiet" onClick=${() => dialog.current?.close()}>Close</button>
      </div>
      ${children}
    </dialog>`;
}

/** A button for what cannot be undone. @param {{label: string, question: string, onConfirm: () => void, look?: string}} props */
export function Confirm({ label, question, onConfirm, look = "quiet" }) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return html`
    <button type="button" class="button ${look}" onClick=${() => setAsking(true)}>${label}</button>
    ${
      asking &&
      html`
      <${Dialog} title=${label} onClose=${() => setAsking(false)}>
        <p>${question}</p>
        <button type="button" class="button primary" onClick=${confirm}>Yes, ${label[0].toLowerCase() + label.slice(1)}</button>
      <//>`
    }`;
}

/** One of several panels at a time. @param {{label: string, tabs: Record<string, Children>}} props */
export function Tabs({ label, tabs }) {
  const names = Object.keys(tabs).filter((name) => tabs[name]);
  const [chosen, setChosen] = useState(history.state?.[label]);
  /** It is kept in the history, so that going back or reloading finds the same panel. @param {string} name */
  const choose = (name) => {
    history.replaceState({ ...history.state, [label]: name }, "");
    setChosen(name);
  };
  const current = names.includes(chosen) ? chosen : names[0];
  return html`
    <div class="tabs" role="group" aria-label=${label}>
      ${names.map((name) => html`<button key=${name} type="button" aria-pressed=${name === current} onClick=${() => choose(name)}>${name}</button>`)}
    </div>
    ${tabs[current]}`;
}

/** A table that scrolls sideways when it must. @param {{label: string, heads: Children[], class?: string, children: Children}} props */
export const Grid = ({ label, heads, class: more = "", children }) => html`
  <div class="scrolls" tabindex="0" role="group" aria-label=${label}>
    <table class="grid ${more}" aria-label=${label}>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${children}</tbody>
    </table>
  </div>`;

/** Offers text as a file to save. @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a list as CSV. A link would not do, since it sends no token. @param {{label?: string, name: string, path: string, query?: Open}} props */
export function CsvButton({ label = "Download as CSV", name, path, query }) {
  const { run, busy, error } = useAction();
  // Excel needs the byte order mark to read UTF-8.
  const save = async () =>
    download(`${name}.csv`, `\ufeff${await request("GET", path, { query, headers: { Accept: "text/csv" } })}`);
  return html`<button type="button" class="button quiet" disabled=${busy} onClick=${() => run(save)}>${label}</button><${Alert} error=${error} />`;
}

export const Dropped = () => html`<p class="alert floating" role="alert">The connection dropped. Reconnecting…</p>`;

/** The button under a list from `usePages`. @param {{more?: () => void}} props */
export const More = ({ more }) =>
  more && html`<button type="button" class="button more" onClick=${more}>Show more</button>`;

/** @param {{rank: number, medal?: boolean}} props */
export const Rank = ({ rank, medal }) =>
  html`<span class="rank" data-medal=${medal && rank <= 3 ? rank : null}>${rank}</span>`;
