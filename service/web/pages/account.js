// Signing up and in. There are no passwords: a player is whoever holds one of their tokens.
import { useAction } from "../lib/hooks.js";
import { Alert, Copyable, Dialog, Field } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { session, signIn, signUp } from "../lib/session.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{onClose: () => void}} props */
export function SignIn({ onClose }) {
  const { submit, error, busy } = useAction();
  const [token, setToken] = useState("");
  if (token) {
    return html`
      <${Dialog} title="Welcome, ${session.me?.name}" onClose=${onClose}>
        <p>This browser will remember you. To sign in anywhere else you need this token, and it is shown only now.</p>
        <${Copyable} label="Your token" text=${token} />
      <//>`;
  }
  return html`
    <${Dialog} title="Pull up a chair" onClose=${onClose}>
      ${session.me?.guest && html`<p class="notice">The games of ${session.me.name} do not come with you, so finish those first.</p>`}
      <div class="stack">
        <form onSubmit=${submit(async ({ name }) => setToken(await signUp(name.trim())))}>
          <${Field} label="New here? Choose a name" hint="A name gets you ratings and a place in tournaments.">
            <span class="inline-form">
              <input name="name" required autocomplete="nickname" autofocus />
              <button class="button primary" disabled=${busy}>Sign up</button>
            </span>
          <//>
        </form>
        <form onSubmit=${submit(({ token }) => signIn(token.trim()).then(onClose))}>
          <${Field} label="Been here before? Paste your token">
            <span class="inline-form">
              <input name="token" type="password" required autocomplete="current-password" />
              <button class="button" disabled=${busy}>Use token</button>
            </span>
          <//>
        </form>
      </div>
      <${Alert} error=${error} />
    <//>`;
}

/** The corner of the masthead. It also asks for the sign-up code on a server that wants one. */
export function Account() {
  const [signingIn, setSigningIn] = useState(false);
  const [asked, setAsked] = useState(/** @type {{resolve: (code: string | null) => void} | null} */ (null));
  const { submit } = useAction();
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
