// Who is at this browser.
import { address, create, get, newKey, Problem, post, request, token, v1 } from "../api.js";

export const session = {
  /** @type {Open | null} */
  me: null,
  /** It goes up when a page must be loaded afresh, because who is looking has changed under it. */
  epoch: 0,
  /** This browser's token was revoked elsewhere. */
  revoked: false,
  changed() {},
  /** Opens the sign-in dialogue. */
  askToSignIn() {},
  /** Asks the person for the server's sign-up code. @type {() => Promise<string | null>} */
  askForCode: async () => null,
};

/** @param {string | null} bearer @param {Open | null} me */
function become(bearer, me) {
  token.set(bearer);
  session.me = me;
  if (me) session.revoked = false;
  session.changed();
}

/** Forgets the token without revoking it, and shows the page as a spectator sees it. */
export function forget() {
  session.epoch++;
  become(null, null);
}

token.refused = () => {
  session.revoked = true;
  forget();
};

/** Picks up the stored token, unless the server does not know it. */
export async function resume() {
  if (!token.get()) return;
  try {
    become(token.get(), await get(v1`players/me`));
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
  }
}

/** @param {string} bearer */
export async function signIn(bearer) {
  if (!/^[!-~]+$/.test(bearer)) throw new Error("That is not a token: a token has no spaces or accents.");
  become(bearer, await request("GET", v1`players/me`, { headers: { Authorization: `Bearer ${bearer}` } }));
}

/** Signs in as an existing player, and loads the page again as theirs. @param {string} bearer */
export async function switchTo(bearer) {
  await signIn(bearer);
  session.epoch++;
  session.changed();
}

/** @param {string} name @param {string} password */
export const signInWithPassword = async (name, password) =>
  switchTo((await post(v1`sign-in/password`, { name, password, label: "browser" })).token);

/** Revokes this browser's token, even if it is the player's last. The caller has warned them of that. */
export async function signOut() {
  await request("DELETE", v1`tokens/current`, { query: { force: true } });
  forget();
}

/** Renames the player at this browser. A guest becomes a named player. @param {string} name */
export const rename = async (name) => become(token.get(), await request("PATCH", v1`players/me`, { body: { name } }));

/** @param {string} password */
export const setPassword = (password) => request("PUT", v1`account/password`, { body: { password } });

/**
 * Sends a request that may make a player, asks for the sign-up code if one is needed, and signs the new player in.
 * Its key is kept until then, so that after a lost answer another click, even after a reload, gets the same token.
 * @param {string} path @param {Open} body
 */
export async function enrol(path, body) {
  const item = `gamenight.signup ${address(path)} ${JSON.stringify(body)}`;
  const key = sessionStorage.getItem(item) ?? newKey();
  sessionStorage.setItem(item, key);
  const answer = await create(path, body, key).catch(async (error) => {
    const code = error instanceof Problem && error.code === "signup_code_needed" && (await session.askForCode());
    if (!code) throw error;
    return create(path, { ...body, signup_code: code }, key);
  });
  if (answer.token) await signIn(answer.token);
  sessionStorage.removeItem(item);
  return answer;
}

/** Makes a player, or a guest if there is no name. @param {string} [name] @returns {Promise<string>} The token. */
export const signUp = async (name) => (await enrol(v1`players`, { name })).token;

/** The player at this browser, who becomes a guest if they were nobody. */
export async function somebody() {
  if (!session.me) await resume();
  if (!session.me) await signUp();
  return /** @type {Open} */ (session.me);
}

/** Whether a seat names the player at this browser, who has yet to accept it. @param {Game} game */
export const invitesMe = (game) =>
  game.seats.some((seat) => seat.status === "invited" && seat.name === session.me?.name);
