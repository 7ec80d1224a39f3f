// All that a game's renderer may import. docs/front-ends.md is the guide.
export { listOf, plural, words } from "../lib/text.js";
export { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
export { Aim, AimPoint, Scatter } from "./aim.js";
export { Board, Label, Pick, useBoard } from "./board.js";
export { Card, CardBack, Hand } from "./cards.js";
export { Button, Controls, Slider, useDraft, useTurnState } from "./controls.js";
export { Die, tumble } from "./dice.js";
export { along, clamp, ease, mix, pathMs, placed, polar, Trail } from "./motion.js";
export { SeatName, seatColour } from "./seats.js";
