from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.criteria_options_blanks import (
    CriteriaOptionsBlanks,
    check_criteria_options_blanks,
)
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.criteria_deck import CriteriaDeck


T = TypeVar("T", bound="CriteriaOptions")


@_attrs_define
class CriteriaOptions:
    """The options of Criteria.

    Attributes:
        tiebreaker (bool | Unset): After a tie for first, play out the cards in hand. Default: False.
        finish_last_round (bool | Unset): Finish the round in which the last card is drawn. Default: False.
        blanks (CriteriaOptionsBlanks | Unset): What the 16 blanks serve as. Default: 'none'.
        copies (int | None | Unset): Decks shuffled together. By default one, and two from five seats.
        difficulty (int | Unset): Solitaire: the cards that the Committee turns up. Default: 6.
        deck (CriteriaDeck | None | Unset): Your own deck, in place of ours.
    """

    tiebreaker: bool | Unset = False
    finish_last_round: bool | Unset = False
    blanks: CriteriaOptionsBlanks | Unset = "none"
    copies: int | None | Unset = UNSET
    difficulty: int | Unset = 6
    deck: CriteriaDeck | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_deck import CriteriaDeck  # noqa: PLC0415

        tiebreaker = self.tiebreaker

        finish_last_round = self.finish_last_round

        blanks: str | Unset = UNSET
        if not isinstance(self.blanks, Unset):
            blanks = self.blanks

        copies: int | None | Unset
        if isinstance(self.copies, Unset):
            copies = UNSET
        else:
            copies = self.copies

        difficulty = self.difficulty

        deck: dict[str, Any] | None | Unset
        if isinstance(self.deck, Unset):
            deck = UNSET
        elif isinstance(self.deck, CriteriaDeck):
            deck = self.deck.to_dict()
        else:
            deck = self.deck

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if tiebreaker is not UNSET:
            field_dict["tiebreaker"] = tiebreaker
        if finish_last_round is not UNSET:
            field_dict["finish_last_round"] = finish_last_round
        if blanks is not UNSET:
            field_dict["blanks"] = blanks
        if copies is not UNSET:
            field_dict["copies"] = copies
        if difficulty is not UNSET:
            field_dict["difficulty"] = difficulty
        if deck is not UNSET:
            field_dict["deck"] = deck

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_deck import CriteriaDeck  # noqa: PLC0415

        d = dict(src_dict)
        tiebreaker = d.pop("tiebreaker", UNSET)

        finish_last_round = d.pop("finish_last_round", UNSET)

        _blanks = d.pop("blanks", UNSET)
        blanks: CriteriaOptionsBlanks | Unset
        if isinstance(_blanks, Unset):
            blanks = UNSET
        else:
            blanks = check_criteria_options_blanks(_blanks)

        def _parse_copies(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        copies = _parse_copies(d.pop("copies", UNSET))

        difficulty = d.pop("difficulty", UNSET)

        def _parse_deck(data: object) -> CriteriaDeck | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                deck_type_0 = CriteriaDeck.from_dict(data)

                return deck_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CriteriaDeck | None | Unset, data)

        deck = _parse_deck(d.pop("deck", UNSET))

        criteria_options = cls(
            tiebreaker=tiebreaker,
            finish_last_round=finish_last_round,
            blanks=blanks,
            copies=copies,
            difficulty=difficulty,
            deck=deck,
        )

        return criteria_options
