"""What the rivals' passes say about the cards that they hold.

A seat that passes probably holds no card that it could play. That stays true of those cards while it keeps them, but
not of cards that it draws later. So each card of a hand has its own set of cards that it may be. Nobody sees whether a
played card was an old one or a new one, or whether a pass was by choice, so several such readings of a hand are kept,
each with its probability. A set of cards is an integer with a bit for each id.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import Literal, NamedTuple

from gamenight.games.criteria.deck import Pack
from gamenight.games.criteria.schema import CriteriaCardDrawn, CriteriaCardPlayed, CriteriaRoundEnded, CriteriaView
from gamenight.games.criteria.state import TableSetup
from gamenight.kit import Chance, Event, Invalid

MOST_READINGS = 16
"""Of one hand. The least likely are dropped."""
MOST_ACTS = 120
"""The rivals' latest plays, draws and passes that are read. That is all of a game for two with our deck."""
TRUST_AFTER_A_BLUFF = 0.85
"""Each pass by choice multiplies by this the probability that the same seat's next pass is forced."""
ANY_CARD = -1


class Reading(NamedTuple):
    """One account of a rival's hand."""

    cards: tuple[int, ...]
    """For each card that it holds, from the oldest, the set of cards that it may be."""
    bluffs: int = 0
    """The passes that it made by choice."""


class Act(NamedTuple):
    seat: int
    kind: Literal["play", "draw", "pass"]
    table: tuple[int, ...] | None = None
    """The cards that lay on the table, if we know."""
    card: int = 0
    """The card that was played."""


class Beliefs:
    """What one viewer can tell of the hidden hands. `events` may be all of the game's, or any number of the latest.

    `doubt` is the probability that a rival's first pass is by choice. It rises for a rival that is caught at it.
    """

    def __init__(self, view: CriteriaView, events: Sequence[Event], doubt: float) -> None:
        pack = TableSetup(len(view.hand_sizes), view.options).pack
        seen = {*view.discarded, *(card.id for card in (*view.hand, *view.table))}
        self.unseen = [card for card in range(len(pack.cards)) if card not in seen]
        self.acts = acts = [act for act in _acts(view, events) if act.seat != view.seat][-MOST_ACTS:]
        """The rivals', in order."""
        self._doubt = doubt
        hidden = set_of({*self.unseen, *(act.card for act in acts if act.kind == "play")})
        self.readings = {
            seat: _read_hand(pack, seat, size, acts, hidden, doubt)
            for seat, size in enumerate(view.hand_sizes)
            if seat != view.seat
        }
        """For each rival, the readings of its hand with their probabilities."""

    def passes_by_choice(self, seat: int) -> float:
        """The probability that this rival passes when it could play."""
        return sum(share * _by_choice(reading, self._doubt) for reading, share in self.readings[seat].items())

    def deal(self, rng: Chance) -> tuple[dict[int, list[int]], list[int]]:
        """Likely hands for the rivals, by seat, and the draw pile that they leave."""
        wanted = [(cards, seat) for seat, found in self.readings.items() for cards in _pick(found, rng).cards]
        left, hidden = list(self.unseen), set_of(self.unseen)
        hands: dict[int, list[int]] = {seat: [] for seat in self.readings}
        # The cards that we know most about are dealt first, while there is still something that fits them.
        for cards, seat in sorted(wanted, key=lambda pair: (pair[0] & hidden).bit_count()):
            card = rng.choice([card for card in left if cards >> card & 1] or left)
            left.remove(card)
            hands[seat].append(card)
        return hands, rng.shuffled(left)


def set_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def _by_choice(reading: Reading, doubt: float) -> float:
    return 1 - (1 - doubt) * TRUST_AFTER_A_BLUFF**reading.bluffs


def _pick(readings: dict[Reading, float], rng: Chance) -> Reading:
    left = rng.uniform()
    for reading, probability in readings.items():
        if (left := left - probability) <= 0:
            return reading
    return next(iter(readings))


def _acts(view: CriteriaView, events: Sequence[Event]) -> Iterator[Act]:
    """Each play, draw and pass. A pass is told from whose turn came next, so the referee's events are not needed."""
    seats, on_table = len(view.hand_sizes), tuple(card.id for card in view.table)
    if seats == 1:
        return
    played = [event.card.id for event in events if isinstance(event, CriteriaCardPlayed)]
    if played and played != [*view.discarded, *on_table][-len(played) :]:
        raise Invalid("events", "They do not lead to this view. Pass this game's, in order and up to the latest.")
    # Events may begin in the middle of a round. The view has its earlier cards, unless that round is over.
    table: tuple[int, ...] | None = None
    if len(played) == len(view.discarded) + len(on_table):
        table = ()
    elif not any(isinstance(event, CriteriaRoundEnded) for event in events):
        table = on_table[: len(on_table) - len(played)]

    def passes(after: int | None, until: int) -> Iterator[Act]:
        if after is not None and table:
            for step in range(1, (until - after - 1) % seats + 1):
                yield Act((after + step) % seats, "pass", table)

    leader = None
    for event in events:
        if isinstance(event, CriteriaCardPlayed):
            yield from passes(leader, until=event.seat)
            yield Act(event.seat, "play", table, event.card.id)
            leader, table = event.seat, None if table is None else (*table, event.card.id)
        elif isinstance(event, CriteriaCardDrawn):
            yield Act(event.seat, "draw")
        elif isinstance(event, CriteriaRoundEnded):
            if event.winner is not None:
                yield from passes(leader, until=event.winner)
            leader, table = None, ()
    yield from passes(view.leader, until=view.to_play)


def _read_hand(
    pack: Pack, seat: int, size: int, acts: Sequence[Act], hidden: int, doubt: float
) -> dict[Reading, float]:
    """Follow a hand that has `size` cards now through the acts. `hidden` is what the rivals might hold before them."""
    own = [act.kind for act in acts if act.seat == seat]
    readings = {Reading((ANY_CARD,) * (size + own.count("play") - own.count("draw"))): 1.0}
    for act in acts:
        if act.seat == seat and act.kind == "draw":
            readings = {Reading((*held, ANY_CARD), bluffs): share for (held, bluffs), share in readings.items()}
        elif act.seat == seat:
            found: dict[Reading, float] = defaultdict(float)
            for reading, probability in readings.items():
                for following, likelihood in _after(pack, reading, act, hidden, doubt):
                    found[following] += probability * likelihood
            likeliest = sorted(filter(found.get, found), key=lambda reading: -found[reading])[:MOST_READINGS]
            if not likeliest:  # the card disproves every reading, so a pass that we believed was by choice
                before = next(iter(readings))
                likeliest = [Reading((ANY_CARD,) * (len(before.cards) - 1), before.bluffs + 1)]
                found[likeliest[0]] = 1.0
            total = sum(found[reading] for reading in likeliest)
            readings = {reading: found[reading] / total for reading in likeliest}
        if act.kind == "play":
            hidden &= ~(1 << act.card)
    return readings


def _after(pack: Pack, reading: Reading, act: Act, hidden: int, doubt: float) -> Iterator[tuple[Reading, float]]:
    """The readings that can follow this one, each with the likelihood of the play or the pass."""
    held, bluffs = reading
    if act.kind == "play":
        for cards in dict.fromkeys(held):
            if cards >> act.card & 1:
                place, likelihood = held.index(cards), held.count(cards) / max(1, (cards & hidden).bit_count())
                yield Reading(held[:place] + held[place + 1 :], bluffs), likelihood
    else:
        by_choice = _by_choice(reading, doubt)
        unplayable = hidden & ~pack.playable(act.table or ())
        narrowed = tuple([cards & unplayable for cards in held])
        none_playable = prod(
            after.bit_count() / max(1, (before & hidden).bit_count())
            for before, after in zip(held, narrowed, strict=True)
        )
        yield Reading(narrowed, bluffs), (1 - by_choice) * none_playable
        yield Reading(held, bluffs + 1), by_choice
