from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.replay_status import ReplayStatus, check_replay_status

if TYPE_CHECKING:
    from ..models.criteria_card_drawn import CriteriaCardDrawn
    from ..models.criteria_card_played import CriteriaCardPlayed
    from ..models.criteria_committee_answered import CriteriaCommitteeAnswered
    from ..models.criteria_round_ended import CriteriaRoundEnded
    from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan
    from ..models.frame import Frame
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
    from ..models.options import Options
    from ..models.played_move import PlayedMove
    from ..models.replay_seat import ReplaySeat
    from ..models.result import Result
    from ..models.score_sheet import ScoreSheet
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


T = TypeVar("T", bound="Replay")


@_attrs_define
class Replay:
    """An ended game with nothing hidden but other people's whispers. `gamenight verify` checks one.

    Attributes:
        format_ (int): The version of this file's layout.
        id (str):
        ruleset (str):
        rules_version (int):
        status (ReplayStatus):
        options (Options): A game's options: see the `...Options` of its ruleset.
        seats (list[ReplaySeat]):
        sides (list[list[int]]):
        seed (str): In hex.
        seed_commitment (str): The SHA-256 of the seed's bytes, in hex.
        moves (list[PlayedMove]):
        events (list[CriteriaCardDrawn | CriteriaCardPlayed | CriteriaCommitteeAnswered | CriteriaRoundEnded |
            CriteriaTiebreakBegan | GameCreated | GameEnded | GameStarted | LyndigCardPlayed | LyndigCardsHandled |
            LyndigFlagsPlanted | LyndigPerformanceBegan | LyndigPerformanceEnded | LyndigPuckFell | LyndigShot |
            LyndigTurnBegan | LyndigTurnEnded | MessageSent | MovePlayed | MoveSealed | SeatDeclined | SeatForfeited |
            SeatTaken | SkatingBlockStood | SkatingCardsRevealed | SkatingDieStacked | SkatingDieTossed | SkatingMarked |
            SkatingOrderFixed | SkatingRoutineEnded | SkatingTeamsShown | SkiingBallRolled | SkiingPenaltyGiven |
            SkiingRoundEnded | SkiingRunEnded | TobogganBillboardPlaced | TobogganCigarettePlaced | TobogganEndedEarly |
            TobogganPushed | UnknownEvent | WinterWarBuddyNamed | WinterWarCardsRevealed | WinterWarGatherDieRolled |
            WinterWarInterfered | WinterWarRoundEnded | WinterWarSnowballsGathered | WinterWarSnowballThrown]):
        score (ScoreSheet): The itemised score so far. It is public, and a seat's total is the sum of its lines that
            count.
        result (None | Result):
        frames (list[Frame] | None): Only when asked for, and only if this server's rules still give the same game.
    """

    format_: int
    id: str
    ruleset: str
    rules_version: int
    status: ReplayStatus
    options: Options
    seats: list[ReplaySeat]
    sides: list[list[int]]
    seed: str
    seed_commitment: str
    moves: list[PlayedMove]
    events: list[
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
    ]
    score: ScoreSheet
    result: None | Result
    frames: list[Frame] | None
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
        from ..models.result import Result  # noqa: PLC0415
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

        format_ = self.format_

        id = self.id

        ruleset = self.ruleset

        rules_version = self.rules_version

        status: str = self.status

        options = self.options.to_dict()

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        sides = []
        for sides_item_data in self.sides:
            sides_item = sides_item_data

            sides.append(sides_item)

        seed = self.seed

        seed_commitment = self.seed_commitment

        moves = []
        for moves_item_data in self.moves:
            moves_item = moves_item_data.to_dict()
            moves.append(moves_item)

        events = []
        for events_item_data in self.events:
            events_item: dict[str, Any]
            if isinstance(events_item_data, GameCreated):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SeatTaken):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SeatDeclined):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, GameStarted):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, MessageSent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SeatForfeited):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, GameEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, MoveSealed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, MovePlayed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, CriteriaCardPlayed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, CriteriaCardDrawn):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, CriteriaCommitteeAnswered):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, CriteriaRoundEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, CriteriaTiebreakBegan):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarCardsRevealed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarSnowballThrown):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarGatherDieRolled):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarInterfered):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarSnowballsGathered):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarRoundEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, WinterWarBuddyNamed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingCardsRevealed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingBlockStood):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingDieStacked):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingRoutineEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingDieTossed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingMarked):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingOrderFixed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkatingTeamsShown):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkiingBallRolled):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkiingPenaltyGiven):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkiingRunEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SkiingRoundEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, TobogganPushed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, TobogganCigarettePlaced):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, TobogganBillboardPlaced):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, TobogganEndedEarly):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigPerformanceBegan):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigTurnBegan):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigCardsHandled):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigShot):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigPuckFell):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigFlagsPlanted):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigCardPlayed):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigTurnEnded):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LyndigPerformanceEnded):
                events_item = events_item_data.to_dict()
            else:
                events_item = events_item_data.to_dict()

            events.append(events_item)

        score = self.score.to_dict()

        result: dict[str, Any] | None
        if isinstance(self.result, Result):
            result = self.result.to_dict()
        else:
            result = self.result

        frames: list[dict[str, Any]] | None
        if isinstance(self.frames, list):
            frames = []
            for frames_type_0_item_data in self.frames:
                frames_type_0_item = frames_type_0_item_data.to_dict()
                frames.append(frames_type_0_item)

        else:
            frames = self.frames

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "format": format_,
                "id": id,
                "ruleset": ruleset,
                "rules_version": rules_version,
                "status": status,
                "options": options,
                "seats": seats,
                "sides": sides,
                "seed": seed,
                "seed_commitment": seed_commitment,
                "moves": moves,
                "events": events,
                "score": score,
                "result": result,
                "frames": frames,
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
        from ..models.frame import Frame  # noqa: PLC0415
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
        from ..models.options import Options  # noqa: PLC0415
        from ..models.played_move import PlayedMove  # noqa: PLC0415
        from ..models.replay_seat import ReplaySeat  # noqa: PLC0415
        from ..models.result import Result  # noqa: PLC0415
        from ..models.score_sheet import ScoreSheet  # noqa: PLC0415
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
        format_ = d.pop("format")

        id = d.pop("id")

        ruleset = d.pop("ruleset")

        rules_version = d.pop("rules_version")

        status = check_replay_status(d.pop("status"))

        options = Options.from_dict(d.pop("options"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = ReplaySeat.from_dict(seats_item_data)

            seats.append(seats_item)

        sides = []
        _sides = d.pop("sides")
        for sides_item_data in _sides:
            sides_item = cast(list[int], sides_item_data)

            sides.append(sides_item)

        seed = d.pop("seed")

        seed_commitment = d.pop("seed_commitment")

        moves = []
        _moves = d.pop("moves")
        for moves_item_data in _moves:
            moves_item = PlayedMove.from_dict(moves_item_data)

            moves.append(moves_item)

        events = []
        _events = d.pop("events")
        for events_item_data in _events:

            def _parse_events_item(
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

            events_item = _parse_events_item(events_item_data)

            events.append(events_item)

        score = ScoreSheet.from_dict(d.pop("score"))

        def _parse_result(data: object) -> None | Result:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                result_type_0 = Result.from_dict(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Result, data)

        result = _parse_result(d.pop("result"))

        def _parse_frames(data: object) -> list[Frame] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                frames_type_0 = []
                _frames_type_0 = data
                for frames_type_0_item_data in _frames_type_0:
                    frames_type_0_item = Frame.from_dict(frames_type_0_item_data)

                    frames_type_0.append(frames_type_0_item)

                return frames_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Frame] | None, data)

        frames = _parse_frames(d.pop("frames"))

        replay = cls(
            format_=format_,
            id=id,
            ruleset=ruleset,
            rules_version=rules_version,
            status=status,
            options=options,
            seats=seats,
            sides=sides,
            seed=seed,
            seed_commitment=seed_commitment,
            moves=moves,
            events=events,
            score=score,
            result=result,
            frames=frames,
        )

        replay.additional_properties = d
        return replay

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
