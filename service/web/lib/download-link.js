// A link to a file that the server streams.
import { address, post, v1 } from "../api.js";
import { html } from "../vendor/preact.js";
import { useAction } from "./hooks.js";
import { Alert } from "./parts.js";
import { session } from "./session.js";

/** A link cannot carry a token, so for a player it fetches a ticket first.
 * @param {{path: string, query?: Open, children: Children}} props */
export function DownloadLink({ path, query, children }) {
  const { run, error } = useAction();
  const withTicket = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(async () => {
      const ticket = (await post(v1`tokens`, { kind: "ticket" })).token;
      Object.assign(document.createElement("a"), { href: address(path, { ...query, ticket }), download: "" }).click();
    });
  };
  return html`
    <a class="button quiet" href=${address(path, query)} download onClick=${session.me ? withTicket : undefined}>${children}</a>
    <${Alert} error=${error} />`;
}
