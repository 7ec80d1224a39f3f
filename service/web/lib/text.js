/** An identifier as words: `easy_to_use` gives "easy to use". @param {string} name */
export const words = (name) => name.replaceAll("_", " ");

/** @param {string} name */
export const heading = (name) => words(name).replace(/^./, (first) => first.toUpperCase());

/** @param {number} count @param {string} one @param {string} many */
export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} chance From 0 to 1. */
export const perCent = (chance) => (chance > 0 && chance < 0.005 ? "under 1%" : `${Math.round(chance * 100)}%`);

/** A number with a true minus sign. @param {number} value @param {number} digits */
export const fixed = (value, digits) => value.toFixed(digits).replace("-", "−");

/** The letter that stands for a name. @param {string} name */
export const initialOf = (name) => [...name][0].toUpperCase();

/**
 * One or two characters for a seat's token, which no other seat at the table has.
 * Guest, Greedy 1 and Greedy 2 get G, G1 and G2. Guest and Greedy get Gu and Gr.
 * @param {string[]} names @param {number} seat
 */
export function tokenOf(names, seat) {
  /** @type {((name: string) => string)[]} */
  const shortenings = [
    initialOf,
    (name) => initialOf(name) + (name.match(/ (\d+)$/)?.[1] ?? ""),
    (name) => initialOf(name) + ([...name][1] ?? ""),
  ];
  for (const shorten of shortenings) {
    const token = shorten(names[seat]);
    if (names.filter((name) => shorten(name) === token).length === 1) return token;
  }
  return String(seat + 1);
}

/** An event's type without its ruleset's id. @param {GameEvent} event */
export const kindOf = (event) => event.type.slice(event.type.indexOf(".") + 1);

/** "ada, bob and cy". @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat("en-GB").format(items);

const SUFFIXES = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });

/** @param {number} rank */
export const ordinal = (rank) =>
  rank + (SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");

/** @param {string} time RFC 3339. */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time RFC 3339. */
export const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "long" });

/** What to call each seat. Seats that would share a name are numbered. @param {Seat[]} seats */
export function seatNames(seats) {
  const plain = seats.map(({ name, house }) =>
    house && (name ?? house) === house ? heading(house) : (name ?? "Empty seat"),
  );
  return plain.map((name, seat) => {
    if (plain.indexOf(name) === plain.lastIndexOf(name) || !seats[seat].name) return name;
    return `${name} ${plain.slice(0, seat + 1).filter((other) => other === name).length}`;
  });
}
