// All that a game's renderer may import. docs/front-ends.md is the guide.

/** @typedef {import("./controls.js").Draft} Draft */

export { download } from "../lib/parts.js";
export { fixed, heading, initialOf, kindOf, listOf, perCent, plural, tokenOf, words } from "../lib/text.js";
export { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
export { Aim, AimPoint, dragging, Scatter } from "./aim.js";
export { Board, Label, Pick, Picks, useBoard } from "./board.js";
export { Card, CardBack, Hand } from "./cards.js";
export { Button, Controls, listed, Slider, useDraft, useTurnState } from "./controls.js";
export { Die, tumble } from "./dice.js";
export { along, bearing, clamp, distance, ease, mix, outline, pathMs, placed, polar, Trail } from "./motion.js";
export { SeatName, seatColour } from "./seats.js";
