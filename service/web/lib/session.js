// Who is at this browser.
import { address, create, get, newKey, Problem, request, token, v1 } from "../api.js";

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
