// A deck as the API takes it, and a sample to start from.

/** @typedef {import("./cards.js").Axis} Axis */
/** @typedef {{name: string, meets: string[], headline?: string | null, kind?: string}} DeckCard */
/** @typedef {{axes: Axis[], cards: DeckCard[]}} Deck */

const SAMPLE_AXES = [
  { name: "taste", criteria: ["sweet", "savoury"] },
  { name: "heat", criteria: ["hot", "cold"] },
  { name: "bite", criteria: ["soft", "crunchy"] },
];

/** For each way of meeting the three axes, three cards. The first has its headline on the first axis, and so on. */
const SAMPLE_CARDS = {
  "sweet hot soft": ["Custard", "Porridge", "Pancake"],
  "sweet hot crunchy": ["Churros", "Apple crumble", "Candied almonds"],
  "sweet cold soft": ["Trifle", "Ice cream", "Jelly"],
  "sweet cold crunchy": ["Meringue", "Frozen grapes", "Apple"],
  "savoury hot soft": ["Dumplings", "Soup", "Mashed potato"],
  "savoury hot crunchy": ["Bacon", "Spring roll", "Toast"],
  "savoury cold soft": ["Hummus", "Gazpacho", "Brie"],
  "savoury cold crunchy": ["Crisps", "Coleslaw", "Pickle"],
};

/** @type {Deck} */
export const SAMPLE = {
  axes: SAMPLE_AXES,
  cards: [
    ...Object.entries(SAMPLE_CARDS).flatMap(([criteria, names]) => {
      const meets = criteria.split(" ");
      return names.map((name, axis) => ({ name, meets, headline: meets[axis] }));
    }),
    { name: "Buffet", kind: "reset", meets: SAMPLE_AXES.flatMap((axis) => axis.criteria) },
    { name: "Baked Alaska", kind: "reset", meets: ["sweet", "hot", "cold", "soft", "crunchy"] },
  ],
};

/** The deck that comes with the game. @param {Open} data The ruleset's. @returns {Deck} */
export const standardDeck = ({ axes, cards }) => ({
  axes,
  cards: cards.map((/** @type {DeckCard} */ { name, meets, headline, kind }) => ({ name, meets, headline, kind })),
});

/**
 * A deck as it is edited. Cards name a criterion by its place, twice its axis plus its side, so that it can be renamed.
 * A card with no headline is a RESET.
 * @typedef {{name: string, meets: number[], headline: number | null}} DraftCard
 * @typedef {{axes: Axis[], cards: DraftCard[]}} DraftDeck
 */

/** @param {{axes: Axis[]}} deck */
export const criteriaOf = ({ axes }) => axes.flatMap((axis) => axis.criteria);

/** @param {Deck} deck @returns {DraftDeck} */
export function toDraft(deck) {
  const criteria = criteriaOf(deck);
  const cards = deck.cards.map(({ name, meets, headline }) => {
    /** @param {string} criterion */
    const placeOf = (criterion) => {
      if (!criteria.includes(criterion))
        throw new Error(`The card “${name}” names “${criterion}”, which is on no axis.`);
      return criteria.indexOf(criterion);
    };
    return { name, meets: meets.map(placeOf), headline: headline ? placeOf(headline) : null };
  });
  return { axes: deck.axes, cards };
}

/** @param {DraftDeck} draft @returns {Deck} */
export function fromDraft(draft) {
  const criteria = criteriaOf(draft);
  const cards = draft.cards.map(({ name, meets, headline }) => ({
    name,
    meets: meets.map((place) => criteria[place]),
    ...(headline === null ? { kind: "reset" } : { headline: criteria[headline] }),
  }));
  return { axes: draft.axes, cards };
}

/** The draft without an axis. A card whose headline was on it takes another that it meets. @param {DraftDeck} draft @param {number} axis @returns {DraftDeck} */
export function withoutAxis({ axes, cards }, axis) {
  const stays = (/** @type {number} */ place) => Math.floor(place / 2) !== axis;
  const moved = (/** @type {number} */ place) => (place > 2 * axis ? place - 2 : place);
  return {
    axes: axes.toSpliced(axis, 1),
    cards: cards.map(({ name, meets, headline }) => {
      const left = meets.filter(stays).map(moved);
      if (headline === null) return { name, meets: left, headline };
      return { name, meets: left, headline: stays(headline) ? moved(headline) : (left[0] ?? null) };
    }),
  };
}

/** Reads a saved deck, or a file of options that has one. @param {File} file @returns {Promise<DraftDeck>} */
export async function readDeck(file) {
  let content;
  try {
    content = JSON.parse(await file.text());
  } catch (error) {
    throw new Error(`${file.name} is not JSON in UTF-8: ${/** @type {Error} */ (error).message}`);
  }
  const deck = content?.deck ?? content;
  const hasAxes =
    Array.isArray(deck?.axes) && deck.axes.every((/** @type {Open} */ axis) => axis?.criteria?.length === 2);
  const hasCards =
    Array.isArray(deck?.cards) && deck.cards.every((/** @type {Open} */ card) => Array.isArray(card?.meets));
  if (!hasAxes || !hasCards) {
    throw new Error(
      `${file.name} is not a deck. It needs "axes", each with two "criteria", and "cards", each with "meets".`,
    );
  }
  return toDraft(deck);
}
