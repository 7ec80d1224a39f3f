// The sign-in dialogue, and the corner of the masthead that opens it.
import { goToProvider } from "../account/provider.js";
import { get, token, v1 } from "../api.js";
import { useAction, useLoaded } from "../lib/hooks.js";
import { Alert, Copyable, Dialog, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { rename, session, setPassword, signInWithPassword, signUp, switchTo } from "../lib/session.js";
import { html, useRef, useState } from "../vendor/preact.js";

/** @param {{onClose: () => void}} props */
export function SignIn({ onClose }) {
  const { run, submit, error, busy } = useAction();
  const provider = useLoaded(() => get(v1`sign-in`), []).value?.provider;
  const [keep, setKeep] = useState("");
  const named = useRef(false);
  const guest = session.me?.guest && session.me.name;

  /** A guest keeps their player. So does one who sends the form again because the password was refused. @param {Open} fields */
  async function takeName({ name, password }) {
    await (guest || named.current ? rename(name.trim()) : signUp(name.trim()));
    named.current = true;
    if (!password) return setKeep(token.get() ?? "");
    await setPassword(password);
    onClose();
  }

  if (keep) {
    return html`
      <${Dialog} title="Welcome, ${session.me?.name}" onClose=${onClose}>
        <p>This browser will remember you. To sign in anywhere else, keep this token or set a password on your page.</p>
        <${Copyable} label="Your token" text=${keep} />
      <//>`;
  }
  return html`
    <${Dialog} title="Pull up a chair" onClose=${onClose}>
      <${Alert} error=${error} />
      <div class="stack">
        ${provider && html`<button type="button" class="button primary" disabled=${busy} onClick=${() => run(() => goToProvider("sign in"))}>Sign in with ${provider}</button>`}
        <form class="stack" aria-label="Sign up" onSubmit=${submit(takeName)}>
          <${Field} label="New here? Choose a name" hint=${guest ? `The games of ${guest} stay yours.` : "A name gets you ratings and a place in tournaments."}>
            <input name="name" required autocomplete="username" autofocus />
          <//>
          <${Field} label="A password, if you want one" hint="At least 8 characters.">
            <span class="inline-form">
              <input name="password" type="password" minlength="8" maxlength="200" autocomplete="new-password" />
              <button class="button primary" disabled=${busy}>Sign up</button>
            </span>
          <//>
        </form>
        <form class="stack" aria-label="Sign in" onSubmit=${submit(({ name, password }) => signInWithPassword(name.trim(), password).then(onClose))}>
          <${Field} label="Been here before? Your name" hint=${guest && `The games of ${guest} do not come with you.`}>
            <input name="name" required autocomplete="username" />
          <//>
          <${Field} label="Your password" hint="Lost it? Your club's organiser or the operator can give you a recovery link.">
            <span class="inline-form">
              <input name="password" type="password" required autocomplete="current-password" />
              <button class="button" disabled=${busy}>Use password</button>
            </span>
          <//>
        </form>
        <form onSubmit=${submit((fields) => switchTo(fields.token.trim()).then(onClose))}>
          <${Field} label="Or paste your token">
            <span class="inline-form">
              <input name="token" type="password" required autocomplete="off" />
              <button class="button" disabled=${busy}>Use token</button>
            </span>
          <//>
        </form>
      </div>
    <//>`;
}

/** The corner of the masthead. It also asks for the sign-up code on a server that wants one. */
export function Account() {
  const [signingIn, setSigningIn] = useState(false);
  const [asked, setAsked] = useState(/** @type {{resolve: (code: string | null) => void} | null} */ (null));
  const { submit } = useAction();
  session.askToSignIn = () => setSigningIn(true);
  session.askForCode = () => new Promise((resolve) => setAsked({ resolve }));
  /** @param {string | null} code */
  const answer = async (code) => {
    asked?.resolve(code);
    setAsked(null);
  };
  return html`
    ${
      session.me
        ? html`<a class="account" href=${to`players/${session.me.name}`}>${session.me.name}</a>`
        : html`<button class="account" onClick=${() => setSigningIn(true)}>Sign in</button>`
    }
    ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}
    ${
      asked &&
      html`
      <${Dialog} title="By invitation" onClose=${() => answer(null)}>
        <form onSubmit=${submit(({ code }) => answer(code.trim()))}>
          <${Field} label="Sign-up code" hint="Whoever runs this server can give you one.">
            <span class="inline-form"><input name="code" required autofocus /><button class="button primary">Come in</button></span>
          <//>
        </form>
      <//>`
    }`;
}
