// A few words at the top of the screen. On a phone the table fills it, and all that is beside the table is out of sight.
import { html, useEffect, useState } from "../vendor/preact.js";

const SHOWN_MS = 8000;

/** It shows for a few seconds, and again whenever its `key` changes. It repeats what is on the page, so screen readers skip it. @param {{children: Children}} props */
export function Bubble({ children }) {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown && html`<p class="passing" aria-hidden="true">${children}</p>`;
}
