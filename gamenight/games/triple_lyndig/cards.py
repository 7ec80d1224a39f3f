"""The Skater's and the Partner's decks, and what a card asks of the puck of whoever plays it."""

import csv
from collections.abc import Iterable
from importlib import resources
from typing import Literal

from msgspec import Struct, convert

from gamenight.games.triple_lyndig.rink import RING_RADII, ZONES
from gamenight.games.triple_lyndig.schema import LyndigPuck, Ring, Role

HAND, COMMITTED = 8, 5
ROLES: tuple[Role, ...] = ("skater", "partner")


class Card(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["move", "crossing", "multiplier"]
    copies: dict[Role, int]
    values: dict[Ring, int]
    """Points, or a multiplier's factor, for each ring on which it may be played."""
    zones: tuple[int, ...]


def _read_card(row: dict[str, str]) -> Card:
    details = {
        "copies": {role: int(row[role]) for role in ROLES},
        "values": {ring: int(row[ring]) for ring in RING_RADII if row[ring]},
        "zones": tuple(map(int, row["zones"] or ZONES)),
    }
    return convert({**row, **details}, Card)


_ROWS = csv.DictReader(resources.files(__package__).joinpath("cards.csv").read_text("utf-8").splitlines())
CARDS = {row["id"]: _read_card(row) for row in _ROWS}
DECKS = {role: tuple(card.id for card in CARDS.values() for _ in range(card.copies[role])) for role in ROLES}
_PLACES = {id: place for place, id in enumerate(CARDS)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def objection(card: Card, puck: LyndigPuck, answering: Card | None) -> str | None:
    """Why this card may not be played from this puck, as words that follow its name. None if it may."""
    if answering and card.kind != "multiplier" and card is not answering:
        return f"does not answer {answering.name}: play the same move, or one that multiplies it"
    if card.kind == "crossing" and not puck.crossed:
        return "needs your puck to go from a corner zone to one at the far end, in its only flick of the turn"
    if puck.zone not in card.zones:
        return f"can be played only in zones {', '.join(map(str, card.zones))}, and your puck is in zone {puck.zone}"
    if puck.ring not in card.values:
        return f"needs the {' or '.join(card.values)} ring, and your puck is on the {puck.ring} ring"
    return None
