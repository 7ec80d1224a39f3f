import { get, network, Problem } from "../api.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { feed } from "./feed.js";
import { labelIn } from "./plain-words.js";

const RETRY_MS = 2000;

/** A function that draws the component again. */
export function useRedraw() {
  const [, count] = useState(0);
  return () => count((n) => n + 1);
}

/**
 * Loads a value, again when `inputs` change or on `reload()`, and every `everyMs` while the page is visible.
 * The last value stays while the next is on its way, and when that fails. A server out of reach is asked again.
 * @template Value
 * @param {() => Promise<Value>} load @param {unknown[]} inputs @param {number} [everyMs]
 * @returns {{value?: Value, error?: Error, reload: () => void}}
 */
export function useLoaded(load, inputs, everyMs) {
  const [state, setState] = useState(/** @type {{value?: Value, error?: Error}} */ ({}));
  const [round, setRound] = useState(0);
  const reload = () => setRound((n) => n + 1);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    /** @param {number | undefined} ms */
    const later = (ms) => {
      if (wanted && ms) timer = setTimeout(() => (document.hidden ? later(ms) : reload()), ms);
    };
    load().then(
      (value) => {
        if (wanted) setState({ value });
        later(everyMs);
      },
      (error) => {
        if (wanted) setState(({ value }) => ({ value, error }));
        later(error.passing ? RETRY_MS : everyMs);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, round, everyMs]);
  return { ...state, reload };
}

/**
 * The first pages of a list. `more` adds one, and is undefined at the end.
 * @param {string} path @param {Open} query @param {number} [everyMs]
 * @returns {{items?: any[], more?: () => void, error?: Error, reload: () => void}}
 */
export function usePages(path, query, everyMs) {
  const [wanted, want] = useState(1);
  async function load() {
    const pages = [await get(path, query)];
    while (pages.length < wanted && pages.at(-1).next)
      pages.push(await get(path, { ...query, cursor: pages.at(-1).next }));
    return pages;
  }
  const { value: pages, error, reload } = useLoaded(load, [path, wanted], everyMs);
  return {
    items: pages?.flatMap((page) => page.items),
    more: pages?.at(-1).next ? () => want(wanted + 1) : undefined,
    error,
    reload,
  };
}

/**
 * An error to show, and its setter. One that says that the server is out of reach goes when the server is back.
 * @returns {[Error | null, (error: Error | null) => void]}
 */
export function useError() {
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  useEffect(() => {
    if (!(error instanceof Problem && error.code === "offline")) return;
    const clear = () => setError(null);
    network.addEventListener("reconnected", clear);
    return () => network.removeEventListener("reconnected", clear);
  }, [error]);
  return [error, setError];
}

/** Runs what a button or a form asks for, one thing at a time, and keeps its refusal to show. */
export function useAction() {
  const [error, setError] = useError();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      await action();
    } catch (problem) {
      setError(/** @type {Error} */ (problem));
    }
    running.current = false;
    setBusy(false);
  }
  /** An `onSubmit` handler. @param {(fields: Open, form: HTMLFormElement) => Promise<unknown>} action */
  const submit = (action) => (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const form = event.currentTarget;
    run(async () => {
      try {
        await action(Object.fromEntries(new FormData(form, event.submitter)), form);
      } catch (problem) {
        throw Object.assign(/** @type {Error} */ (problem), { label: labelIn(form, /** @type {Open} */ (problem)) });
      }
    });
  };
  return { run, submit, busy, error };
}

/**
 * The player's feed. The component is drawn again whenever it changes.
 * @param {(fresh: Notice[]) => void} [onNews] It is taken from the first drawing.
 */
export function useFeed(onNews) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    /** @param {Notice[]} fresh */
    const listener = (fresh) => {
      onNews?.(fresh);
      redraw();
    };
    feed.listeners.add(listener);
    return () => void feed.listeners.delete(listener);
  }, []);
  return feed;
}

let pageTitle = "Gamenight";

/** The tab's title begins with how many turns and invitations wait. */
function showTitle() {
  document.title = feed.waiting ? `(${feed.waiting}) ${pageTitle}` : pageTitle;
}
feed.listeners.add(showTitle);

/** @param {string | null | undefined} title */
export function useTitle(title) {
  useEffect(() => {
    pageTitle = title ? `${title} · Gamenight` : "Gamenight";
    showTitle();
  }, [title]);
}
