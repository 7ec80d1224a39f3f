// The page of a claim link: whose place it is, and which account is to have it.
import { create, Problem, post, v1 } from "../api.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { Alert, Copyable, Field, Pending } from "../lib/parts.js";
import { to } from "../lib/routes.js";
import { enrol, session } from "../lib/session.js";
import { SignIn } from "../pages/account.js";
import { html, useState } from "../vendor/preact.js";

const NOT_VALID =
  "This link is not valid. It may be incomplete, or have been replaced or taken back. Ask the organiser for your link.";

/** @param {{claim: Api["Claim"], path: string, code: string, onClaimed: (answer: Open) => void}} props */
function Choice({ claim, path, code, onClaimed }) {
  const { run, submit, busy, error } = useAction();
  const { me } = session;
  const asMe = () => run(() => create(path, { claim_code: code }).then(onClaimed));
  const asNew = submit(({ name }) => enrol(path, { claim_code: code, name }).then(onClaimed));
  const hint = claim.name_available ? "Other players see it." : `${claim.name} is not available, so choose another.`;
  return html`
    ${
      me &&
      html`
      <p>You are signed in as <b>${me.name}</b>${me.guest && ", a guest"}. Is the place of ${claim.name} for that account?</p>
      <div class="row"><button class="button" disabled=${busy} onClick=${asMe}>Claim it as ${me.name}</button></div>
      <p>If not, make a new account. That signs this browser out of ${me.name}, so first make sure that you can sign in again.</p>`
    }
    <form class="stack" onSubmit=${asNew}>
      <${Field} label="Name of your new account" hint=${hint}>
        <input name="name" required autocomplete="off" defaultValue=${claim.name_available ? claim.name : ""} />
      <//>
      <div class="row"><button class="button ${me ? "" : "primary"}" disabled=${busy}>Claim it with a new account</button></div>
    </form>
    <${Alert} error=${error} />`;
}

/** @param {{kind: "clubs" | "tournaments", id: string, code: string}} props */
export function ClaimPage({ kind, id, code }) {
  const path = v1`${kind}/${id}`;
  const check = () => post(`${path}/claim-check`, { claim_code: code });
  /** @type {{value?: Api["Claim"], error?: Error}} */
  const { value: claim, error } = useLoaded(check, [session.me?.id]);
  const [claimed, setClaimed] = useState(/** @type {Open | null} */ (null));
  const [signingIn, setSigningIn] = useState(false);
  useTitle(claim?.title);
  if (!claim) {
    const isWrong = error instanceof Problem && (error.status === 404 || error.code === "wrong_claim_code");
    return html`<${Pending} error=${isWrong ? new Error(NOT_VALID) : error} />`;
  }
  /** @param {string} label */
  const signIn = (label) =>
    html`<div class="row"><button class="button quiet" onClick=${() => setSigningIn(true)}>${label}</button></div>`;
  let content;
  if (claimed || claim.yours) {
    content = html`
      <p role="status">The place of ${claim.name} is yours, as <b>${claimed?.name ?? session.me?.name}</b>.</p>
      ${
        claimed?.token &&
        html`
        <div class="notice">
          <p>To sign in anywhere else, or to run a bot, you need this token. It is shown only now.</p>
          <${Copyable} label="Your token" text=${claimed.token} />
        </div>`
      }
      <div class="row"><a class="button primary" href=${to`${kind}/${id}`}>Continue</a></div>`;
  } else if (claim.status === "open") {
    const claimPath = kind === "clubs" ? `${path}/claim` : `${path}/entrants/${claim.id}/acceptance`;
    content = html`
      <p>${claim.detail} ${kind === "clubs" && "Its organisers may then enter you and your bots in its contests."}</p>
      <${Choice} claim=${claim} path=${claimPath} code=${code} onClaimed=${setClaimed} />
      ${signIn(session.me ? "Use another account of mine" : "I have an account")}`;
  } else {
    content = html`<p class="alert" role="alert">${claim.detail}</p>${claim.status === "used" && signIn("Sign in")}`;
  }
  return html`
    <section class="panel stack narrow claim" aria-label="Invitation"><h1><bdi>${claim.title}</bdi></h1>${content}</section>
    ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}`;
}
