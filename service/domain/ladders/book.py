"""A whole ladder in memory, and how one is made."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from gamenight.kit import AnyRuleset, Sides
from service.domain.access import Identity
from service.domain.game import Now
from service.domain.games import HOUSE_BOTS, find_ruleset
from service.domain.ladders.model import (
    ANCHOR_RATING,
    FIELD_SPREAD,
    VERSION_SPREAD,
    Z95,
    Contender,
    Entrant,
    Ladder,
    LadderScore,
    LadderTerms,
)
from service.domain.names import tidy_name
from service.domain.notices import Notice
from service.domain.tournaments.creation import checked_time
from service.domain.tournaments.seating import default_options, possible_tables


@dataclass
class Book:
    """A ladder's records at one moment. Change them here, and then commit `book_write(book)`."""

    ladder: Ladder
    now: Now
    entrants: dict[str, Entrant] = field(default_factory=dict)
    """By the player's id."""
    contenders: dict[int, Contender] = field(default_factory=dict)
    """Those that are in the fit, by number."""
    results: dict[int, bytes] = field(default_factory=dict)
    """Each contender's packed results. They are loaded only where they are needed."""
    notices: list[tuple[str, Notice]] = field(default_factory=list)
    """Players to tell, with what."""
    stored: "Book | None" = None
    """The records as they were loaded. None if the ladder is not stored yet."""
    rev: bytes = b""

    def has_changed(self) -> bool:
        stored = self.stored
        return stored is None or (self.ladder, self.entrants, self.contenders) != (
            stored.ladder,
            stored.entrants,
            stored.contenders,
        )

    def change_ladder(self, **changes: Any) -> None:
        self.ladder = replace(self.ladder, **changes)

    def change_entrant(self, player: str, **changes: Any) -> None:
        self.entrants[player] = replace(self.entrants[player], **changes)

    def change_contender(self, number: int, **changes: Any) -> None:
        changed = replace(self.contenders[number], **changes)
        if changed != self.contenders[number]:
            self.contenders[number] = changed

    def add_contender(self, name: str, parent: Contender | None = None, **fields: Any) -> Contender:
        """Until the next fit, it has the rating and the interval of the prior."""
        contender = Contender(
            number=self.ladder.contenders,
            name=name,
            parent=parent.number if parent else None,
            rating=parent.rating if parent else ANCHOR_RATING,
            margin=Z95 * (VERSION_SPREAD if parent else FIELD_SPREAD),
            by_side=(LadderScore(),) * len(self.ladder.layout),
            **fields,
        )
        self.contenders[contender.number] = contender
        self.change_ladder(contenders=contender.number + 1)
        return contender

    def marks(self) -> list[Contender]:
        """The house bots."""
        return [contender for contender in self.contenders.values() if contender.player is None]

    def tell_owner(self, entrant: Entrant, type: str, text: str) -> None:
        ladder = self.ladder
        notice = Notice(
            type=type, at=self.now.date, text=text, ruleset=ladder.terms.ruleset, player=entrant.name, ladder=ladder.id
        )
        self.notices.append((entrant.owner, notice))


def new_ladder(id: str, terms: LadderTerms, organiser: Identity | None, now: Now) -> Book:
    """A ladder with only the house bots on it. Refuses terms that cannot work."""
    rules = find_ruleset(terms.ruleset)
    options = default_options(rules, terms.entrants_per_table) if terms.options is None else terms.options
    layout = _layout(rules, options, terms.entrants_per_table)
    ends_at = checked_time(terms.ends_at, now, "ends_at")
    house_bots = HOUSE_BOTS[rules.id]
    ladder = Ladder(
        id=id,
        terms=replace(
            terms, name=tidy_name(terms.name), options=options, entrants_per_table=len(layout), ends_at=ends_at
        ),
        layout=layout,
        organiser=organiser,
        created_at=now.date if organiser else None,
        anchor="greedy" if "greedy" in house_bots else "random",
    )
    book = Book(ladder, now)
    for name in house_bots:
        mark = book.add_contender(name)
        if name == ladder.anchor:
            book.change_contender(mark.number, margin=0, placed=True)
    return book


def _layout(rules: AnyRuleset, options: dict[str, Any], entrants: int | None) -> Sides:
    """The seats of each side. With no number of `entrants`, the contest's options go with the contest's seats."""
    parsed = rules.parse_options(options)
    if entrants is None and rules.contest_seats and options == rules.contest_options:
        entrants = len(rules.planned_sides(rules.contest_seats, parsed) or ())
    tables = possible_tables(rules, parsed, entrants)
    return tables.layouts[tables.largest]


def public_ladder(ruleset: str, now: Now) -> Book:
    """A game's public ladder as it is until a bot enters. Its id is the game's."""
    return new_ladder(ruleset, LadderTerms(name=find_ruleset(ruleset).title, ruleset=ruleset), None, now)
