// The trip to the OpenID Connect provider and back. What binds it to this tab is kept in sessionStorage.
import { post, v1 } from "../api.js";

const ITEM = "gamenight.provider";

/** @typedef {{purpose: "sign in" | "link", from: string, answer: Open, error?: string | null}} Trip */

/** @param {Trip["purpose"]} purpose */
export async function goToProvider(purpose) {
  const redirect_uri = location.origin + location.pathname;
  const { url, secret } = await post(v1`sign-in/provider/redirect`, { redirect_uri });
  sessionStorage.setItem(ITEM, JSON.stringify({ purpose, from: location.hash, answer: { secret, redirect_uri } }));
  location.assign(url);
}

/** @returns {Trip | null} */
export const currentTrip = () => JSON.parse(sessionStorage.getItem(ITEM) ?? "null");

/** Returns to the page from which the trip began. */
export function endTrip() {
  const from = currentTrip()?.from;
  sessionStorage.removeItem(ITEM);
  location.replace(from && from !== "#/provider" ? from : "#/");
}

// Move the provider's answer out of the address at once, so that it stays out of the history.
const query = new URLSearchParams(location.search);
if (query.has("state")) {
  const trip = currentTrip();
  if (trip) {
    trip.answer = { ...trip.answer, state: query.get("state"), code: query.get("code") };
    trip.error = query.get("error");
    sessionStorage.setItem(ITEM, JSON.stringify(trip));
  }
  history.replaceState(null, "", `${location.pathname}#/provider`);
}
