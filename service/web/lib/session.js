// Who is at this browser.
import { get, Problem, post, request, token, v1 } from "../api.js";

export const session = {
  /** @type {Open | null} */
  me: null,
  changed() {},
  /** Asks the person for the server's sign-up code. @type {() => Promise<string | null>} */
  askForCode: async () => null,
};

/** @param {string | null} bearer @param {Open | null} me */
function become(bearer, me) {
  token.set(bearer);
  session.me = me;
  session.changed();
}

/** Picks up the stored token, and forgets it if the server does not know it. */
export async function resume() {
  if (!token.get()) return;
  try {
    become(token.get(), await get(v1`players/me`));
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    signOut();
  }
}

/** @param {string} bearer */
export async function signIn(bearer) {
  if (!/^[!-~]+$/.test(bearer)) throw new Error("That is not a token: a token has no spaces or accents.");
  become(bearer, await request("GET", v1`players/me`, { headers: { Authorization: `Bearer ${bearer}` } }));
}

export const signOut = () => become(null, null);

/** Sends a request that makes a player, and again with the sign-up code if one is needed. @param {(code: Open) => Promise<any>} send */
export async function withSignupCode(send) {
  try {
    return await send({});
  } catch (error) {
    const code = error instanceof Problem && error.code === "signup_code_needed" && (await session.askForCode());
    if (!code) throw error;
    return send({ signup_code: code });
  }
}

/** Makes a player, or a guest if there is no name. @param {string} [name] @returns {Promise<string>} The token. */
export async function signUp(name) {
  const player = await withSignupCode((code) => post(v1`players`, { name, ...code }));
  await signIn(player.token);
  return player.token;
}

/** The player at this browser, who becomes a guest if they were nobody. */
export async function somebody() {
  if (!session.me) await resume();
  if (!session.me) await signUp();
  return /** @type {Open} */ (session.me);
}

/** Whether a seat names the player at this browser, who has yet to accept it. @param {Game} game */
export const invitesMe = (game) =>
  game.seats.some((seat) => seat.status === "invited" && seat.name === session.me?.name);
