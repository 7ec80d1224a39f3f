// Addresses live after the `#`, so any static host can serve the pages, and invite codes stay out of its logs.

/** A link to a page, with its interpolated parts escaped. @param {TemplateStringsArray} text @param {...(string | number)} parts */
export const to = (text, ...parts) => `#/${String.raw(text, ...parts.map(encodeURIComponent))}`;

/** @param {string} link */
export const go = (link) => location.assign(link);

/** A link that can be sent to somebody. @param {string} link */
export const absolute = (link) => new URL(link, location.href).href;

/** @param {string} part */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function currentRoute() {
  const [path, search] = location.hash.replace(/^#\/?/, "").split("?");
  return {
    parts: path.split("/").filter(Boolean).map(unescaped),
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}
