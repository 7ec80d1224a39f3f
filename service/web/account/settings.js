// A player's own name, password, link to the provider and data.
import { address, get, post, remove, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Confirm, Dialog, Field } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { forget, rename, session, setPassword, signOut } from "../lib/session.js";
import { html, useState } from "../vendor/preact.js";
import { goToProvider } from "./provider.js";

/** What signing out would cost, which depends on the player's other ways of signing in. */
async function signOutWarning() {
  const [account, tokens] = await Promise.all([get(v1`account`), get(v1`tokens`)]);
  if (account.has_password || account.linked) return "This browser's token will be revoked.";
  if (tokens.items.some((/** @type {Open} */ token) => !token.current && token.scope === "full"))
    return "This browser's token will be revoked. To come back you will need one of your others. Have you kept one?";
  if (session.me?.guest) return "A guest cannot come back. To keep your games, take a name first.";
  return "This browser's token is your only way in, and will be revoked. To be able to come back, set a password first.";
}

export function SignOut() {
  const { run, error } = useAction();
  const [warning, setWarning] = useState("");
  // A token that is limited to playing can read neither the account nor the other tokens.
  const ask = async () => setWarning(await signOutWarning().catch(() => "This browser's token will be revoked."));
  return html`
    <button type="button" class="button quiet" onClick=${ask}>Sign out</button>
    ${
      warning &&
      html`
      <${Dialog} title="Sign out" onClose=${() => setWarning("")}>
        <p>${warning}</p>
        <button type="button" class="button primary" onClick=${() => run(() => signOut().then(() => go("#/")))}>Yes, sign out</button>
        <${Alert} error=${error} />
      <//>`
    }`;
}

/** The browser fetches the file itself, so that it goes straight to the disk. That needs a ticket. */
async function downloadData() {
  const ticket = (await post(v1`tokens`, { kind: "ticket" })).token;
  Object.assign(document.createElement("a"), { href: address(v1`account/export`, { ticket }), download: "" }).click();
}

async function deleteAccount() {
  await remove(v1`players/me`);
  go("#/");
  forget();
}

export function AccountSettings() {
  const { value, reload } = useLoaded(() => Promise.all([get(v1`account`), get(v1`sign-in`)]), []);
  const { run, submit, busy, error } = useAction();
  const [saved, setSaved] = useState(false);
  if (!value) return null;
  const [account, { provider }] = value;
  const changeName = submit(async ({ name }) => {
    await rename(name.trim());
    go(to`players/${session.me?.name}`);
  });
  const changePassword = submit(async ({ password }, form) => {
    await setPassword(password);
    form.reset();
    setSaved(true);
    reload();
  });
  /** @param {string} label @param {() => Promise<unknown>} action */
  const button = (label, action) =>
    html`<button type="button" class="button" disabled=${busy} onClick=${() => run(action)}>${label}</button>`;
  const forms = html`
    <form onSubmit=${changeName}>
      <${Field} label="Change your name" hint="Your games, places and ratings stay yours.">
        <span class="inline-form">
          <input name="name" required autocomplete="off" /><button class="button" disabled=${busy}>Rename</button>
        </span>
      <//>
    </form>
    <form onSubmit=${changePassword}>
      <${Field} label=${account.has_password ? "Change your password" : "Set a password"} hint="At least 8 characters.">
        <span class="inline-form">
          <input name="password" type="password" required minlength="8" maxlength="200" autocomplete="new-password" />
          <button class="button" disabled=${busy}>Save password</button>
        </span>
      <//>
      ${saved && account.has_password && html`<p role="status">Your password is saved.</p>`}
    </form>`;
  return html`
    <section class="panel stack" aria-label="Your account">
      <h2>Your account</h2>
      ${!session.me?.guest && forms}
      <div class="row">
        ${account.has_password && button("Remove password", () => remove(v1`account/password`).then(reload))}
        ${account.linked && button(`Unlink from ${provider}`, () => remove(v1`account/identity`).then(reload))}
        ${provider && !account.linked && button(`Link to ${provider}`, () => goToProvider("link"))}
        ${button("Download your data", downloadData)}
        <${Confirm} label="Delete your account" onConfirm=${() => run(deleteAccount)}
          question="Your name, tokens and bots go for good, and you give up your unfinished games. Ended games stay, without your name." />
      </div>
      <${Alert} error=${error} />
    </section>`;
}
