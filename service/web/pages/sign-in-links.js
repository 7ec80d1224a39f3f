// The pages that finish a sign-in: a terminal's login, a recovery link, and the return from the provider.
import { currentTrip, endTrip } from "../account/provider.js";
import { create, get, Problem, remove, request, v1 } from "../api.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Field, Pending, SignInPrompt } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { enrol, rename, session, signIn } from "../lib/session.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{title: string, children: Children}} props */
function Card({ title, children }) {
  useTitle(title);
  return html`<div class="panel astray"><h1>${title}</h1>${children}</div>`;
}

/** @param {{id: string}} props */
export function LoginPage({ id }) {
  const me = session.me;
  const { value: login, error } = useLoaded(async () => me && get(v1`logins/${id}`), [me?.id]);
  const action = useAction();
  const [outcome, setOutcome] = useState("");
  if (!me) return html`<${SignInPrompt}>A terminal asks to be signed in. First sign in here.<//>`;
  if (outcome) return html`<${Card} title=${outcome}><p>You can close this page.</p><//>`;
  if (!login) return html`<${Pending} error=${error} />`;
  const approve = () =>
    request("PUT", v1`logins/${id}/approval`, {}).then(() => setOutcome("The terminal is signed in"));
  const refuse = () => remove(v1`logins/${id}`).then(() => setOutcome("The terminal was refused"));
  return html`
    <${Card} title="Sign a terminal in?">
      <p><bdi>“${login.label}”</bdi> at ${login.address} asks to ${login.scope === "play" ? "play" : "act"} as <b><bdi>${me.name}</bdi></b>.</p>
      <p class="big-figure">${login.code}</p>
      <p>Approve only if your own terminal shows this code. If somebody sent you this link, refuse.</p>
      <div class="row">
        <button type="button" class="button primary" onClick=${() => action.run(approve)}>Approve</button>
        <button type="button" class="button" onClick=${() => action.run(refuse)}>Refuse</button>
      </div>
      <${Alert} error=${action.error} />
    <//>`;
}

/** It waits for a click, because mail scanners open links and would use this one up. @param {{id: string}} props */
export function RecoveryPage({ id }) {
  const { run, busy, error } = useAction();
  async function recover() {
    const player = await create(v1`sign-in/recovery`, { code: id, label: "browser" });
    await signIn(player.token);
    location.replace(to`players/${player.name}`);
  }
  return html`
    <${Card} title="Get back into your account">
      <p>This link works once. Afterwards, set a password on your page, and revoke any token that you have lost.</p>
      ${session.me && html`<p class="notice">This browser is signed in as <bdi>${session.me.name}</bdi>, and will change to the link's account.</p>`}
      <button type="button" class="button primary" disabled=${busy} onClick=${() => run(recover)}>Use this link</button>
      <${Alert} error=${error} />
    <//>`;
}

export function ProviderPage() {
  const [trip] = useState(currentTrip);
  const { run, submit, busy, error } = useAction();
  const me = session.me;
  const link = () => request("PUT", v1`account/identity`, { body: trip?.answer });
  /** @param {string} [name] */
  const enter = (name) => enrol(v1`sign-in/provider`, { ...trip?.answer, name, label: "browser" });
  const attempt = useLoaded(async () => {
    if (!trip) throw new Error("This sign-in was not begun in this tab. Begin it again.");
    if (!trip.answer.code) throw new Error(`The provider did not sign you in (${trip.error ?? "no answer"}).`);
    await (trip.purpose === "link" ? link() : enter());
    endTrip();
  }, []);
  const needsName = attempt.error instanceof Problem && attempt.error.code === "name_needed";
  if (!needsName) return html`<${Pending} error=${attempt.error} />`;

  /** A guest stays the same player. @param {Open} fields */
  async function takeName({ name }) {
    await (me?.guest ? rename(name.trim()).then(link) : enter(name.trim()));
    endTrip();
  }
  return html`
    <${Card} title="Nearly there">
      <form onSubmit=${submit(takeName)}>
        <${Field} label="Choose the name that you will play under" hint="Other players see it.">
          <span class="inline-form">
            <input name="name" required autocomplete="nickname" /><button class="button primary" disabled=${busy}>Sign up</button>
          </span>
        <//>
      </form>
      ${
        me && !me.guest
          ? html`<button type="button" class="button" onClick=${() => run(() => link().then(endTrip))}>Link to ${me.name} instead</button>`
          : html`<button type="button" class="button quiet" onClick=${() => session.askToSignIn()}>I already have an account here</button>`
      }
      <${Alert} error=${error} />
    <//>`;
}
