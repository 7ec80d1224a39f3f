from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.criteria_card_drawn import CriteriaCardDrawn
    from ..models.criteria_card_played import CriteriaCardPlayed
    from ..models.criteria_committee_answered import CriteriaCommitteeAnswered
    from ..models.criteria_round_ended import CriteriaRoundEnded
    from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan
    from ..models.game_created import GameCreated
    from ..models.game_ended import GameEnded
    from ..models.game_started import GameStarted
    from ..models.lyndig_card_played import LyndigCardPlayed
    from ..models.lyndig_cards_handled import LyndigCardsHandled
    from ..models.lyndig_flags_planted import LyndigFlagsPlanted
    from ..models.lyndig_performance_began import LyndigPerformanceBegan
    from ..models.lyndig_performance_ended import LyndigPerformanceEnded
    from ..models.lyndig_puck_fell import LyndigPuckFell
    from ..models.lyndig_shot import LyndigShot
    from ..models.lyndig_turn_began import LyndigTurnBegan
    from ..models.lyndig_turn_ended import LyndigTurnEnded
    from ..models.message_sent import MessageSent
    from ..models.move_played import MovePlayed
    from ..models.move_sealed import MoveSealed
    from ..models.seat_declined import SeatDeclined
    from ..models.seat_forfeited import SeatForfeited
    from ..models.seat_taken import SeatTaken
    from ..models.skating_block_stood import SkatingBlockStood
    from ..models.skating_cards_revealed import SkatingCardsRevealed
    from ..models.skating_die_stacked import SkatingDieStacked
    from ..models.skating_die_tossed import SkatingDieTossed
    from ..models.skating_marked import SkatingMarked
    from ..models.skating_order_fixed import SkatingOrderFixed
    from ..models.skating_routine_ended import SkatingRoutineEnded
    from ..models.skating_teams_shown import SkatingTeamsShown
    from ..models.skiing_ball_rolled import SkiingBallRolled
    from ..models.skiing_penalty_given import SkiingPenaltyGiven
    from ..models.skiing_round_ended import SkiingRoundEnded
    from ..models.skiing_run_ended import SkiingRunEnded
    from ..models.toboggan_billboard_placed import TobogganBillboardPlaced
    from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced
    from ..models.toboggan_ended_early import TobogganEndedEarly
    from ..models.toboggan_pushed import TobogganPushed
    from ..models.unknown_event import UnknownEvent
    from ..models.winter_war_buddy_named import WinterWarBuddyNamed
    from ..models.winter_war_cards_revealed import WinterWarCardsRevealed
    from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled
    from ..models.winter_war_interfered import WinterWarInterfered
    from ..models.winter_war_round_ended import WinterWarRoundEnded
    from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown
    from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered


T = TypeVar("T", bound="StreamEventsMessageType0")


@_attrs_define
class StreamEventsMessageType0:
    """A message named `event`.

    Attributes:
        event (Literal['event']):
        data (CriteriaCardDrawn | CriteriaCardPlayed | CriteriaCommitteeAnswered | CriteriaRoundEnded |
            CriteriaTiebreakBegan | GameCreated | GameEnded | GameStarted | LyndigCardPlayed | LyndigCardsHandled |
            LyndigFlagsPlanted | LyndigPerformanceBegan | LyndigPerformanceEnded | LyndigPuckFell | LyndigShot |
            LyndigTurnBegan | LyndigTurnEnded | MessageSent | MovePlayed | MoveSealed | SeatDeclined | SeatForfeited |
            SeatTaken | SkatingBlockStood | SkatingCardsRevealed | SkatingDieStacked | SkatingDieTossed | SkatingMarked |
            SkatingOrderFixed | SkatingRoutineEnded | SkatingTeamsShown | SkiingBallRolled | SkiingPenaltyGiven |
            SkiingRoundEnded | SkiingRunEnded | TobogganBillboardPlaced | TobogganCigarettePlaced | TobogganEndedEarly |
            TobogganPushed | UnknownEvent | WinterWarBuddyNamed | WinterWarCardsRevealed | WinterWarGatherDieRolled |
            WinterWarInterfered | WinterWarRoundEnded | WinterWarSnowballsGathered | WinterWarSnowballThrown): Something
            that happened in a game.
    """

    event: Literal["event"]
    data: (
        CriteriaCardDrawn
        | CriteriaCardPlayed
        | CriteriaCommitteeAnswered
        | CriteriaRoundEnded
        | CriteriaTiebreakBegan
        | GameCreated
        | GameEnded
        | GameStarted
        | LyndigCardPlayed
        | LyndigCardsHandled
        | LyndigFlagsPlanted
        | LyndigPerformanceBegan
        | LyndigPerformanceEnded
        | LyndigPuckFell
        | LyndigShot
        | LyndigTurnBegan
        | LyndigTurnEnded
        | MessageSent
        | MovePlayed
        | MoveSealed
        | SeatDeclined
        | SeatForfeited
        | SeatTaken
        | SkatingBlockStood
        | SkatingCardsRevealed
        | SkatingDieStacked
        | SkatingDieTossed
        | SkatingMarked
        | SkatingOrderFixed
        | SkatingRoutineEnded
        | SkatingTeamsShown
        | SkiingBallRolled
        | SkiingPenaltyGiven
        | SkiingRoundEnded
        | SkiingRunEnded
        | TobogganBillboardPlaced
        | TobogganCigarettePlaced
        | TobogganEndedEarly
        | TobogganPushed
        | UnknownEvent
        | WinterWarBuddyNamed
        | WinterWarCardsRevealed
        | WinterWarGatherDieRolled
        | WinterWarInterfered
        | WinterWarRoundEnded
        | WinterWarSnowballsGathered
        | WinterWarSnowballThrown
    )
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_card_drawn import CriteriaCardDrawn  # noqa: PLC0415
        from ..models.criteria_card_played import CriteriaCardPlayed  # noqa: PLC0415
        from ..models.criteria_committee_answered import CriteriaCommitteeAnswered  # noqa: PLC0415
        from ..models.criteria_round_ended import CriteriaRoundEnded  # noqa: PLC0415
        from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan  # noqa: PLC0415
        from ..models.game_created import GameCreated  # noqa: PLC0415
        from ..models.game_ended import GameEnded  # noqa: PLC0415
        from ..models.game_started import GameStarted  # noqa: PLC0415
        from ..models.lyndig_card_played import LyndigCardPlayed  # noqa: PLC0415
        from ..models.lyndig_cards_handled import LyndigCardsHandled  # noqa: PLC0415
        from ..models.lyndig_flags_planted import LyndigFlagsPlanted  # noqa: PLC0415
        from ..models.lyndig_performance_began import LyndigPerformanceBegan  # noqa: PLC0415
        from ..models.lyndig_performance_ended import LyndigPerformanceEnded  # noqa: PLC0415
        from ..models.lyndig_puck_fell import LyndigPuckFell  # noqa: PLC0415
        from ..models.lyndig_shot import LyndigShot  # noqa: PLC0415
        from ..models.lyndig_turn_began import LyndigTurnBegan  # noqa: PLC0415
        from ..models.lyndig_turn_ended import LyndigTurnEnded  # noqa: PLC0415
        from ..models.message_sent import MessageSent  # noqa: PLC0415
        from ..models.move_played import MovePlayed  # noqa: PLC0415
        from ..models.move_sealed import MoveSealed  # noqa: PLC0415
        from ..models.seat_declined import SeatDeclined  # noqa: PLC0415
        from ..models.seat_forfeited import SeatForfeited  # noqa: PLC0415
        from ..models.seat_taken import SeatTaken  # noqa: PLC0415
        from ..models.skating_block_stood import SkatingBlockStood  # noqa: PLC0415
        from ..models.skating_cards_revealed import SkatingCardsRevealed  # noqa: PLC0415
        from ..models.skating_die_stacked import SkatingDieStacked  # noqa: PLC0415
        from ..models.skating_die_tossed import SkatingDieTossed  # noqa: PLC0415
        from ..models.skating_marked import SkatingMarked  # noqa: PLC0415
        from ..models.skating_order_fixed import SkatingOrderFixed  # noqa: PLC0415
        from ..models.skating_routine_ended import SkatingRoutineEnded  # noqa: PLC0415
        from ..models.skating_teams_shown import SkatingTeamsShown  # noqa: PLC0415
        from ..models.skiing_ball_rolled import SkiingBallRolled  # noqa: PLC0415
        from ..models.skiing_penalty_given import SkiingPenaltyGiven  # noqa: PLC0415
        from ..models.skiing_round_ended import SkiingRoundEnded  # noqa: PLC0415
        from ..models.skiing_run_ended import SkiingRunEnded  # noqa: PLC0415
        from ..models.toboggan_billboard_placed import TobogganBillboardPlaced  # noqa: PLC0415
        from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced  # noqa: PLC0415
        from ..models.toboggan_ended_early import TobogganEndedEarly  # noqa: PLC0415
        from ..models.toboggan_pushed import TobogganPushed  # noqa: PLC0415
        from ..models.winter_war_buddy_named import WinterWarBuddyNamed  # noqa: PLC0415
        from ..models.winter_war_cards_revealed import WinterWarCardsRevealed  # noqa: PLC0415
        from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled  # noqa: PLC0415
        from ..models.winter_war_interfered import WinterWarInterfered  # noqa: PLC0415
        from ..models.winter_war_round_ended import WinterWarRoundEnded  # noqa: PLC0415
        from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown  # noqa: PLC0415
        from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered  # noqa: PLC0415

        event = self.event

        data: dict[str, Any]
        if isinstance(self.data, GameCreated):
            data = self.data.to_dict()
        elif isinstance(self.data, SeatTaken):
            data = self.data.to_dict()
        elif isinstance(self.data, SeatDeclined):
            data = self.data.to_dict()
        elif isinstance(self.data, GameStarted):
            data = self.data.to_dict()
        elif isinstance(self.data, MessageSent):
            data = self.data.to_dict()
        elif isinstance(self.data, SeatForfeited):
            data = self.data.to_dict()
        elif isinstance(self.data, GameEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, MoveSealed):
            data = self.data.to_dict()
        elif isinstance(self.data, MovePlayed):
            data = self.data.to_dict()
        elif isinstance(self.data, CriteriaCardPlayed):
            data = self.data.to_dict()
        elif isinstance(self.data, CriteriaCardDrawn):
            data = self.data.to_dict()
        elif isinstance(self.data, CriteriaCommitteeAnswered):
            data = self.data.to_dict()
        elif isinstance(self.data, CriteriaRoundEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, CriteriaTiebreakBegan):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarCardsRevealed):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarSnowballThrown):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarGatherDieRolled):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarInterfered):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarSnowballsGathered):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarRoundEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, WinterWarBuddyNamed):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingCardsRevealed):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingBlockStood):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingDieStacked):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingRoutineEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingDieTossed):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingMarked):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingOrderFixed):
            data = self.data.to_dict()
        elif isinstance(self.data, SkatingTeamsShown):
            data = self.data.to_dict()
        elif isinstance(self.data, SkiingBallRolled):
            data = self.data.to_dict()
        elif isinstance(self.data, SkiingPenaltyGiven):
            data = self.data.to_dict()
        elif isinstance(self.data, SkiingRunEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, SkiingRoundEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, TobogganPushed):
            data = self.data.to_dict()
        elif isinstance(self.data, TobogganCigarettePlaced):
            data = self.data.to_dict()
        elif isinstance(self.data, TobogganBillboardPlaced):
            data = self.data.to_dict()
        elif isinstance(self.data, TobogganEndedEarly):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigPerformanceBegan):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigTurnBegan):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigCardsHandled):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigShot):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigPuckFell):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigFlagsPlanted):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigCardPlayed):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigTurnEnded):
            data = self.data.to_dict()
        elif isinstance(self.data, LyndigPerformanceEnded):
            data = self.data.to_dict()
        else:
            data = self.data.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "event": event,
                "data": data,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_card_drawn import CriteriaCardDrawn  # noqa: PLC0415
        from ..models.criteria_card_played import CriteriaCardPlayed  # noqa: PLC0415
        from ..models.criteria_committee_answered import CriteriaCommitteeAnswered  # noqa: PLC0415
        from ..models.criteria_round_ended import CriteriaRoundEnded  # noqa: PLC0415
        from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan  # noqa: PLC0415
        from ..models.game_created import GameCreated  # noqa: PLC0415
        from ..models.game_ended import GameEnded  # noqa: PLC0415
        from ..models.game_started import GameStarted  # noqa: PLC0415
        from ..models.lyndig_card_played import LyndigCardPlayed  # noqa: PLC0415
        from ..models.lyndig_cards_handled import LyndigCardsHandled  # noqa: PLC0415
        from ..models.lyndig_flags_planted import LyndigFlagsPlanted  # noqa: PLC0415
        from ..models.lyndig_performance_began import LyndigPerformanceBegan  # noqa: PLC0415
        from ..models.lyndig_performance_ended import LyndigPerformanceEnded  # noqa: PLC0415
        from ..models.lyndig_puck_fell import LyndigPuckFell  # noqa: PLC0415
        from ..models.lyndig_shot import LyndigShot  # noqa: PLC0415
        from ..models.lyndig_turn_began import LyndigTurnBegan  # noqa: PLC0415
        from ..models.lyndig_turn_ended import LyndigTurnEnded  # noqa: PLC0415
        from ..models.message_sent import MessageSent  # noqa: PLC0415
        from ..models.move_played import MovePlayed  # noqa: PLC0415
        from ..models.move_sealed import MoveSealed  # noqa: PLC0415
        from ..models.seat_declined import SeatDeclined  # noqa: PLC0415
        from ..models.seat_forfeited import SeatForfeited  # noqa: PLC0415
        from ..models.seat_taken import SeatTaken  # noqa: PLC0415
        from ..models.skating_block_stood import SkatingBlockStood  # noqa: PLC0415
        from ..models.skating_cards_revealed import SkatingCardsRevealed  # noqa: PLC0415
        from ..models.skating_die_stacked import SkatingDieStacked  # noqa: PLC0415
        from ..models.skating_die_tossed import SkatingDieTossed  # noqa: PLC0415
        from ..models.skating_marked import SkatingMarked  # noqa: PLC0415
        from ..models.skating_order_fixed import SkatingOrderFixed  # noqa: PLC0415
        from ..models.skating_routine_ended import SkatingRoutineEnded  # noqa: PLC0415
        from ..models.skating_teams_shown import SkatingTeamsShown  # noqa: PLC0415
        from ..models.skiing_ball_rolled import SkiingBallRolled  # noqa: PLC0415
        from ..models.skiing_penalty_given import SkiingPenaltyGiven  # noqa: PLC0415
        from ..models.skiing_round_ended import SkiingRoundEnded  # noqa: PLC0415
        from ..models.skiing_run_ended import SkiingRunEnded  # noqa: PLC0415
        from ..models.toboggan_billboard_placed import TobogganBillboardPlaced  # noqa: PLC0415
        from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced  # noqa: PLC0415
        from ..models.toboggan_ended_early import TobogganEndedEarly  # noqa: PLC0415
        from ..models.toboggan_pushed import TobogganPushed  # noqa: PLC0415
        from ..models.unknown_event import UnknownEvent  # noqa: PLC0415
        from ..models.winter_war_buddy_named import WinterWarBuddyNamed  # noqa: PLC0415
        from ..models.winter_war_cards_revealed import WinterWarCardsRevealed  # noqa: PLC0415
        from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled  # noqa: PLC0415
        from ..models.winter_war_interfered import WinterWarInterfered  # noqa: PLC0415
        from ..models.winter_war_round_ended import WinterWarRoundEnded  # noqa: PLC0415
        from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown  # noqa: PLC0415
        from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered  # noqa: PLC0415

        d = dict(src_dict)
        event = cast(Literal["event"], d.pop("event"))
        if event != "event":
            raise ValueError(f"event must match const 'event', got '{event}'")

        def _parse_data(
            data: object,
        ) -> (
            CriteriaCardDrawn
            | CriteriaCardPlayed
            | CriteriaCommitteeAnswered
            | CriteriaRoundEnded
            | CriteriaTiebreakBegan
            | GameCreated
            | GameEnded
            | GameStarted
            | LyndigCardPlayed
            | LyndigCardsHandled
            | LyndigFlagsPlanted
            | LyndigPerformanceBegan
            | LyndigPerformanceEnded
            | LyndigPuckFell
            | LyndigShot
            | LyndigTurnBegan
            | LyndigTurnEnded
            | MessageSent
            | MovePlayed
            | MoveSealed
            | SeatDeclined
            | SeatForfeited
            | SeatTaken
            | SkatingBlockStood
            | SkatingCardsRevealed
            | SkatingDieStacked
            | SkatingDieTossed
            | SkatingMarked
            | SkatingOrderFixed
            | SkatingRoutineEnded
            | SkatingTeamsShown
            | SkiingBallRolled
            | SkiingPenaltyGiven
            | SkiingRoundEnded
            | SkiingRunEnded
            | TobogganBillboardPlaced
            | TobogganCigarettePlaced
            | TobogganEndedEarly
            | TobogganPushed
            | UnknownEvent
            | WinterWarBuddyNamed
            | WinterWarCardsRevealed
            | WinterWarGatherDieRolled
            | WinterWarInterfered
            | WinterWarRoundEnded
            | WinterWarSnowballsGathered
            | WinterWarSnowballThrown
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_0 = GameCreated.from_dict(data)

                return componentsschemas_event_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_1 = SeatTaken.from_dict(data)

                return componentsschemas_event_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_2 = SeatDeclined.from_dict(data)

                return componentsschemas_event_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_3 = GameStarted.from_dict(data)

                return componentsschemas_event_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_4 = MessageSent.from_dict(data)

                return componentsschemas_event_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_5 = SeatForfeited.from_dict(data)

                return componentsschemas_event_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_6 = GameEnded.from_dict(data)

                return componentsschemas_event_type_6
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_7 = MoveSealed.from_dict(data)

                return componentsschemas_event_type_7
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_8 = MovePlayed.from_dict(data)

                return componentsschemas_event_type_8
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_9 = CriteriaCardPlayed.from_dict(data)

                return componentsschemas_event_type_9
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_10 = CriteriaCardDrawn.from_dict(data)

                return componentsschemas_event_type_10
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_11 = CriteriaCommitteeAnswered.from_dict(data)

                return componentsschemas_event_type_11
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_12 = CriteriaRoundEnded.from_dict(data)

                return componentsschemas_event_type_12
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_13 = CriteriaTiebreakBegan.from_dict(data)

                return componentsschemas_event_type_13
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_14 = WinterWarCardsRevealed.from_dict(data)

                return componentsschemas_event_type_14
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_15 = WinterWarSnowballThrown.from_dict(data)

                return componentsschemas_event_type_15
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_16 = WinterWarGatherDieRolled.from_dict(data)

                return componentsschemas_event_type_16
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_17 = WinterWarInterfered.from_dict(data)

                return componentsschemas_event_type_17
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_18 = WinterWarSnowballsGathered.from_dict(data)

                return componentsschemas_event_type_18
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_19 = WinterWarRoundEnded.from_dict(data)

                return componentsschemas_event_type_19
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_20 = WinterWarBuddyNamed.from_dict(data)

                return componentsschemas_event_type_20
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_21 = SkatingCardsRevealed.from_dict(data)

                return componentsschemas_event_type_21
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_22 = SkatingBlockStood.from_dict(data)

                return componentsschemas_event_type_22
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_23 = SkatingDieStacked.from_dict(data)

                return componentsschemas_event_type_23
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_24 = SkatingRoutineEnded.from_dict(data)

                return componentsschemas_event_type_24
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_25 = SkatingDieTossed.from_dict(data)

                return componentsschemas_event_type_25
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_26 = SkatingMarked.from_dict(data)

                return componentsschemas_event_type_26
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_27 = SkatingOrderFixed.from_dict(data)

                return componentsschemas_event_type_27
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_28 = SkatingTeamsShown.from_dict(data)

                return componentsschemas_event_type_28
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_29 = SkiingBallRolled.from_dict(data)

                return componentsschemas_event_type_29
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_30 = SkiingPenaltyGiven.from_dict(data)

                return componentsschemas_event_type_30
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_31 = SkiingRunEnded.from_dict(data)

                return componentsschemas_event_type_31
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_32 = SkiingRoundEnded.from_dict(data)

                return componentsschemas_event_type_32
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_33 = TobogganPushed.from_dict(data)

                return componentsschemas_event_type_33
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_34 = TobogganCigarettePlaced.from_dict(data)

                return componentsschemas_event_type_34
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_35 = TobogganBillboardPlaced.from_dict(data)

                return componentsschemas_event_type_35
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_36 = TobogganEndedEarly.from_dict(data)

                return componentsschemas_event_type_36
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_37 = LyndigPerformanceBegan.from_dict(data)

                return componentsschemas_event_type_37
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_38 = LyndigTurnBegan.from_dict(data)

                return componentsschemas_event_type_38
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_39 = LyndigCardsHandled.from_dict(data)

                return componentsschemas_event_type_39
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_40 = LyndigShot.from_dict(data)

                return componentsschemas_event_type_40
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_41 = LyndigPuckFell.from_dict(data)

                return componentsschemas_event_type_41
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_42 = LyndigFlagsPlanted.from_dict(data)

                return componentsschemas_event_type_42
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_43 = LyndigCardPlayed.from_dict(data)

                return componentsschemas_event_type_43
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_44 = LyndigTurnEnded.from_dict(data)

                return componentsschemas_event_type_44
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_45 = LyndigPerformanceEnded.from_dict(data)

                return componentsschemas_event_type_45
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_event_type_46 = UnknownEvent.from_dict(data)

            return componentsschemas_event_type_46

        data = _parse_data(d.pop("data"))

        stream_events_message_type_0 = cls(
            event=event,
            data=data,
        )

        stream_events_message_type_0.additional_properties = d
        return stream_events_message_type_0

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
