"""The cards in play at one table: a deck, its copies and the blanks, and which card may follow which."""

import csv
from collections.abc import Iterable
from functools import cached_property, lru_cache
from importlib import resources

from gamenight.games.criteria.schema import CriteriaAxis, CriteriaCard, CriteriaDeck, CriteriaDeckCard, CriteriaPlay
from gamenight.kit import Invalid

BLANKS = 16


def _read_standard_deck() -> CriteriaDeck:
    heads, *rows = csv.reader(resources.files(__package__).joinpath("deck.csv").read_text("utf-8").splitlines())
    axes = [CriteriaAxis(name, tuple(dict.fromkeys(row[n] for row in rows))) for n, name in enumerate(heads[2:], 2)]
    cards = [
        CriteriaDeckCard(name, tuple(meets), *((None, "reset") if headline == "RESET" else (headline, "product")))
        for name, headline, *meets in rows
    ]
    return CriteriaDeck(tuple(axes), tuple(cards))


STANDARD_DECK = _read_standard_deck()


def check_deck(deck: CriteriaDeck) -> None:
    known: set[str] = set()
    for number, axis in enumerate(deck.axes):
        for criterion in axis.criteria:
            if criterion in known:
                raise Invalid(f"options.deck.axes[{number}]", f"The criterion {criterion!r} appears twice.")
            known.add(criterion)
    for number, card in enumerate(deck.cards):
        if fault := _fault_of(card, known):
            raise Invalid(f"options.deck.cards[{number}]", f"The card {card.name!r} {fault}.")


def _fault_of(card: CriteriaDeckCard, known: set[str]) -> str | None:
    if unknown := [criterion for criterion in card.meets if criterion not in known]:
        return f"meets {unknown[0]!r}, which is on no axis"
    if card.kind == "reset":
        return "is a RESET, so it has no headline" if card.headline else None
    if card.headline is None:
        return 'needs a headline, or the kind "reset"'
    return None if card.headline in card.meets else f"does not meet its headline {card.headline!r}"


class Pack:
    """Every card of a table, by id."""

    def __init__(self, deck: CriteriaDeck, copies: int, blanks: str) -> None:
        self.cards = [
            CriteriaCard(id, card.name, card.kind, card.headline, card.meets, None)
            for id, card in enumerate(deck.cards * copies)
        ]
        for rank, id in enumerate(range(len(self.cards), len(self.cards) + BLANKS), 1):
            if blanks == "trump":
                self.cards.append(CriteriaCard(id, f"Executive Decision {rank}", "trump", None, (), rank))
            elif blanks == "me_too":
                self.cards.append(CriteriaCard(id, "Me Too", "me_too", None, (), None))
        self.opposite = {one: other for a in deck.axes for one, other in (a.criteria, a.criteria[::-1])}
        self.plays = [CriteriaPlay(card.id) for card in self.cards]
        # Which card may follow which is worked out once, as bit masks, so that `legal_plays` is quick.
        kinds = list({(card.headline, card.rank): card for card in self.cards}.values())
        bits = {(earlier.headline, earlier.rank): 1 << place for place, earlier in enumerate(kinds)}
        self.demands = [bits[card.headline, card.rank] for card in self.cards]
        """For each card, one bit that stands for what it demands of the cards that follow it."""
        self.fails = [
            sum(1 << place for place, earlier in enumerate(kinds) if self.objection(card, earlier))
            for card in self.cards
        ]
        """For each card, the demands that it does not satisfy."""

    def legal_plays(self, cards: Iterable[int], table: Iterable[int]) -> list[CriteriaPlay]:
        """A play of each of these cards that no card on the table objects to."""
        demanded, fails, found = 0, self.fails, []
        for earlier in table:
            demanded |= self.demands[earlier]
        for card in cards:  # a loop, since this runs on every turn and a comprehension is slower before Python 3.12
            if not fails[card] & demanded:
                found.append(self.plays[card])
        return found

    @cached_property
    def followers(self) -> list[int]:
        """For each card, the cards that it does not object to, as an integer with a bit for each id."""
        meeting = {
            demand: sum(1 << card for card, fails in enumerate(self.fails) if not fails & demand)
            for demand in set(self.demands)
        }
        return [meeting[demand] for demand in self.demands]

    def playable(self, table: Iterable[int]) -> int:
        """The cards that no card on the table objects to, in the same form."""
        cards = (1 << len(self.cards)) - 1
        for earlier in table:
            cards &= self.followers[earlier]
        return cards

    def objection(self, card: CriteriaCard, earlier: CriteriaCard) -> str | None:
        """Why `card` cannot be played in a round in which `earlier` was, if it cannot."""
        if earlier.rank is not None:
            return None if (card.rank or 0) > earlier.rank else f"is not a trump above {earlier.rank}"
        if card.kind in ("me_too", "trump") or earlier.headline is None:
            return None
        if earlier.headline not in card.meets:
            return f"does not meet the criterion {earlier.headline!r}"
        if card.headline == self.opposite[earlier.headline]:
            return f"has the headline {card.headline!r}, which opposes the criterion {earlier.headline!r}"
        return None


@lru_cache(maxsize=128)
def pack_of(deck: CriteriaDeck | None, copies: int, blanks: str) -> Pack:
    return Pack(deck or STANDARD_DECK, copies, blanks)
