/** What this browser remembers, besides its token. */
export const settings = {
  /** How many times faster than life the tables move. */
  get pace() {
    return Number(localStorage.getItem("gamenight.pace")) || 1;
  },
  set pace(value) {
    localStorage.setItem("gamenight.pace", String(value));
  },
  /** The house bot that "Play now" seats. */
  get level() {
    return localStorage.getItem("gamenight.level") ?? "";
  },
  set level(value) {
    localStorage.setItem("gamenight.level", value);
  },
  /** Whether news is also shown as the system's notifications. */
  get notifies() {
    return localStorage.getItem("gamenight.notifies") === "true";
  },
  set notifies(value) {
    localStorage.setItem("gamenight.notifies", String(value));
  },
  /** Whether a live table jumps over the turns in which only bots moved. */
  get skipsBots() {
    return localStorage.getItem("gamenight.skipsBots") === "true";
  },
  set skipsBots(value) {
    localStorage.setItem("gamenight.skipsBots", String(value));
  },
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStill = () => reducedMotion.matches;
