from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.game_status import GameStatus, check_game_status

if TYPE_CHECKING:
    from ..models.clock import Clock
    from ..models.criteria_card_drawn import CriteriaCardDrawn
    from ..models.criteria_card_played import CriteriaCardPlayed
    from ..models.criteria_committee_answered import CriteriaCommitteeAnswered
    from ..models.criteria_pass import CriteriaPass
    from ..models.criteria_play import CriteriaPlay
    from ..models.criteria_round_ended import CriteriaRoundEnded
    from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan
    from ..models.criteria_view import CriteriaView
    from ..models.game_created import GameCreated
    from ..models.game_ended import GameEnded
    from ..models.game_started import GameStarted
    from ..models.lyndig_card_played import LyndigCardPlayed
    from ..models.lyndig_cards_handled import LyndigCardsHandled
    from ..models.lyndig_commit import LyndigCommit
    from ..models.lyndig_discard import LyndigDiscard
    from ..models.lyndig_flags_planted import LyndigFlagsPlanted
    from ..models.lyndig_flick import LyndigFlick
    from ..models.lyndig_hold import LyndigHold
    from ..models.lyndig_perform import LyndigPerform
    from ..models.lyndig_performance_began import LyndigPerformanceBegan
    from ..models.lyndig_performance_ended import LyndigPerformanceEnded
    from ..models.lyndig_puck_fell import LyndigPuckFell
    from ..models.lyndig_rest import LyndigRest
    from ..models.lyndig_shot import LyndigShot
    from ..models.lyndig_stand import LyndigStand
    from ..models.lyndig_start import LyndigStart
    from ..models.lyndig_throw_obstacle import LyndigThrowObstacle
    from ..models.lyndig_turn_began import LyndigTurnBegan
    from ..models.lyndig_turn_ended import LyndigTurnEnded
    from ..models.lyndig_view import LyndigView
    from ..models.message_sent import MessageSent
    from ..models.move_played import MovePlayed
    from ..models.move_sealed import MoveSealed
    from ..models.options import Options
    from ..models.rating_verdict import RatingVerdict
    from ..models.result import Result
    from ..models.seat import Seat
    from ..models.seat_declined import SeatDeclined
    from ..models.seat_forfeited import SeatForfeited
    from ..models.seat_taken import SeatTaken
    from ..models.skating_block_stood import SkatingBlockStood
    from ..models.skating_cards_revealed import SkatingCardsRevealed
    from ..models.skating_die_stacked import SkatingDieStacked
    from ..models.skating_die_tossed import SkatingDieTossed
    from ..models.skating_end_routine import SkatingEndRoutine
    from ..models.skating_keep_die import SkatingKeepDie
    from ..models.skating_marked import SkatingMarked
    from ..models.skating_order_fixed import SkatingOrderFixed
    from ..models.skating_reveal import SkatingReveal
    from ..models.skating_routine_ended import SkatingRoutineEnded
    from ..models.skating_set_aside import SkatingSetAside
    from ..models.skating_stack import SkatingStack
    from ..models.skating_stand_block import SkatingStandBlock
    from ..models.skating_teams_shown import SkatingTeamsShown
    from ..models.skating_toss import SkatingToss
    from ..models.skating_view import SkatingView
    from ..models.skiing_ball_rolled import SkiingBallRolled
    from ..models.skiing_blow import SkiingBlow
    from ..models.skiing_cross import SkiingCross
    from ..models.skiing_penalty_given import SkiingPenaltyGiven
    from ..models.skiing_round_ended import SkiingRoundEnded
    from ..models.skiing_run_ended import SkiingRunEnded
    from ..models.skiing_touch import SkiingTouch
    from ..models.skiing_view import SkiingView
    from ..models.skiing_wait import SkiingWait
    from ..models.toboggan_billboard_placed import TobogganBillboardPlaced
    from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced
    from ..models.toboggan_ended_early import TobogganEndedEarly
    from ..models.toboggan_place_billboard import TobogganPlaceBillboard
    from ..models.toboggan_place_cigarette import TobogganPlaceCigarette
    from ..models.toboggan_place_nothing import TobogganPlaceNothing
    from ..models.toboggan_push import TobogganPush
    from ..models.toboggan_pushed import TobogganPushed
    from ..models.toboggan_view import TobogganView
    from ..models.unknown_event import UnknownEvent
    from ..models.unknown_move import UnknownMove
    from ..models.unknown_view import UnknownView
    from ..models.winter_war_buddy import WinterWarBuddy
    from ..models.winter_war_buddy_named import WinterWarBuddyNamed
    from ..models.winter_war_cards_revealed import WinterWarCardsRevealed
    from ..models.winter_war_decline import WinterWarDecline
    from ..models.winter_war_duck import WinterWarDuck
    from ..models.winter_war_gather import WinterWarGather
    from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled
    from ..models.winter_war_interfere import WinterWarInterfere
    from ..models.winter_war_interfered import WinterWarInterfered
    from ..models.winter_war_round_ended import WinterWarRoundEnded
    from ..models.winter_war_snowball import WinterWarSnowball
    from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown
    from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered
    from ..models.winter_war_view import WinterWarView
    from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball


T = TypeVar("T", bound="Game")


@_attrs_define
class Game:
    """A game as the caller may see it.

    Attributes:
        id (str):
        ruleset (str):
        rules_version (int): The version of the rules that it is played by.
        status (GameStatus): It is `waiting` until every seat is filled, and `expired` if it was left idle.
        version (int): The `id` of the game's last event.
        turn (int): Send this with a move. It is 0 until the game begins.
        to_move (list[int]): The seats that have yet to submit in this turn.
        seats (list[Seat]):
        sides (list[list[int]]): The public teams; empty while they have yet to be drawn.
        seat (int | None): The seat through whose eyes this is; null for a spectator.
        my_seats (list[int]): Every seat that the caller holds.
        pending_move (CriteriaPass | CriteriaPlay | LyndigCommit | LyndigDiscard | LyndigFlick | LyndigHold |
            LyndigPerform | LyndigRest | LyndigStand | LyndigStart | LyndigThrowObstacle | None | SkatingEndRoutine |
            SkatingKeepDie | SkatingReveal | SkatingSetAside | SkatingStack | SkatingStandBlock | SkatingToss | SkiingBlow |
            SkiingCross | SkiingTouch | SkiingWait | TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing
            | TobogganPush | UnknownMove | WinterWarBuddy | WinterWarDecline | WinterWarDuck | WinterWarGather |
            WinterWarInterfere | WinterWarSnowball | WinterWarYellowSnowball): My own sealed move, while others have yet to
            submit.
        options (Options): A game's options: see the `...Options` of its ruleset.
        clock (Clock | None):
        private (bool): Only its players and its creator can see it.
        rated (bool): Its result changes its players' ratings.
        tournament (None | str): The id of the tournament that the game belongs to.
        seed_commitment (str): The SHA-256 of the seed's bytes, in hex.
        seed_chosen (bool): The creator chose the seed, and so can know every draw.
        created_at (datetime.datetime):
        ended_at (datetime.datetime | None):
        server_time (datetime.datetime): When this answer was made. Measure a `deadline` against it.
        view (CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView):
            Null until the game begins, in lists, and if its rules are gone.
        result (None | Result): Null unless it is `finished`.
        events (list[CriteriaCardDrawn | CriteriaCardPlayed | CriteriaCommitteeAnswered | CriteriaRoundEnded |
            CriteriaTiebreakBegan | GameCreated | GameEnded | GameStarted | LyndigCardPlayed | LyndigCardsHandled |
            LyndigFlagsPlanted | LyndigPerformanceBegan | LyndigPerformanceEnded | LyndigPuckFell | LyndigShot |
            LyndigTurnBegan | LyndigTurnEnded | MessageSent | MovePlayed | MoveSealed | SeatDeclined | SeatForfeited |
            SeatTaken | SkatingBlockStood | SkatingCardsRevealed | SkatingDieStacked | SkatingDieTossed | SkatingMarked |
            SkatingOrderFixed | SkatingRoutineEnded | SkatingTeamsShown | SkiingBallRolled | SkiingPenaltyGiven |
            SkiingRoundEnded | SkiingRunEnded | TobogganBillboardPlaced | TobogganCigarettePlaced | TobogganEndedEarly |
            TobogganPushed | UnknownEvent | WinterWarBuddyNamed | WinterWarCardsRevealed | WinterWarGatherDieRolled |
            WinterWarInterfered | WinterWarRoundEnded | WinterWarSnowballsGathered | WinterWarSnowballThrown] | None): Only
            from `/v1/turns?events=true`: all from this seat's last move on.
        rating (None | RatingVerdict): If it was asked to be rated: from its deal on, whether it counts, and if not why.
        ladder (None | str): The id of the ladder that the game belongs to.
        rematch_of (None | str): The id of the game whose rematch this is.
        created_by_me (bool): The caller created it, whether or not they hold a seat.
    """

    id: str
    ruleset: str
    rules_version: int
    status: GameStatus
    version: int
    turn: int
    to_move: list[int]
    seats: list[Seat]
    sides: list[list[int]]
    seat: int | None
    my_seats: list[int]
    pending_move: (
        CriteriaPass
        | CriteriaPlay
        | LyndigCommit
        | LyndigDiscard
        | LyndigFlick
        | LyndigHold
        | LyndigPerform
        | LyndigRest
        | LyndigStand
        | LyndigStart
        | LyndigThrowObstacle
        | None
        | SkatingEndRoutine
        | SkatingKeepDie
        | SkatingReveal
        | SkatingSetAside
        | SkatingStack
        | SkatingStandBlock
        | SkatingToss
        | SkiingBlow
        | SkiingCross
        | SkiingTouch
        | SkiingWait
        | TobogganPlaceBillboard
        | TobogganPlaceCigarette
        | TobogganPlaceNothing
        | TobogganPush
        | UnknownMove
        | WinterWarBuddy
        | WinterWarDecline
        | WinterWarDuck
        | WinterWarGather
        | WinterWarInterfere
        | WinterWarSnowball
        | WinterWarYellowSnowball
    )
    options: Options
    clock: Clock | None
    private: bool
    rated: bool
    tournament: None | str
    seed_commitment: str
    seed_chosen: bool
    created_at: datetime.datetime
    ended_at: datetime.datetime | None
    server_time: datetime.datetime
    view: CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView
    result: None | Result
    events: (
        list[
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
        | None
    )
    rating: None | RatingVerdict
    ladder: None | str
    rematch_of: None | str
    created_by_me: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.criteria_card_drawn import CriteriaCardDrawn  # noqa: PLC0415
        from ..models.criteria_card_played import CriteriaCardPlayed  # noqa: PLC0415
        from ..models.criteria_committee_answered import CriteriaCommitteeAnswered  # noqa: PLC0415
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415
        from ..models.criteria_round_ended import CriteriaRoundEnded  # noqa: PLC0415
        from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan  # noqa: PLC0415
        from ..models.criteria_view import CriteriaView  # noqa: PLC0415
        from ..models.game_created import GameCreated  # noqa: PLC0415
        from ..models.game_ended import GameEnded  # noqa: PLC0415
        from ..models.game_started import GameStarted  # noqa: PLC0415
        from ..models.lyndig_card_played import LyndigCardPlayed  # noqa: PLC0415
        from ..models.lyndig_cards_handled import LyndigCardsHandled  # noqa: PLC0415
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flags_planted import LyndigFlagsPlanted  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_performance_began import LyndigPerformanceBegan  # noqa: PLC0415
        from ..models.lyndig_performance_ended import LyndigPerformanceEnded  # noqa: PLC0415
        from ..models.lyndig_puck_fell import LyndigPuckFell  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_shot import LyndigShot  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415
        from ..models.lyndig_turn_began import LyndigTurnBegan  # noqa: PLC0415
        from ..models.lyndig_turn_ended import LyndigTurnEnded  # noqa: PLC0415
        from ..models.lyndig_view import LyndigView  # noqa: PLC0415
        from ..models.message_sent import MessageSent  # noqa: PLC0415
        from ..models.move_played import MovePlayed  # noqa: PLC0415
        from ..models.move_sealed import MoveSealed  # noqa: PLC0415
        from ..models.rating_verdict import RatingVerdict  # noqa: PLC0415
        from ..models.result import Result  # noqa: PLC0415
        from ..models.seat_declined import SeatDeclined  # noqa: PLC0415
        from ..models.seat_forfeited import SeatForfeited  # noqa: PLC0415
        from ..models.seat_taken import SeatTaken  # noqa: PLC0415
        from ..models.skating_block_stood import SkatingBlockStood  # noqa: PLC0415
        from ..models.skating_cards_revealed import SkatingCardsRevealed  # noqa: PLC0415
        from ..models.skating_die_stacked import SkatingDieStacked  # noqa: PLC0415
        from ..models.skating_die_tossed import SkatingDieTossed  # noqa: PLC0415
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_marked import SkatingMarked  # noqa: PLC0415
        from ..models.skating_order_fixed import SkatingOrderFixed  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_routine_ended import SkatingRoutineEnded  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_teams_shown import SkatingTeamsShown  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415
        from ..models.skating_view import SkatingView  # noqa: PLC0415
        from ..models.skiing_ball_rolled import SkiingBallRolled  # noqa: PLC0415
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_penalty_given import SkiingPenaltyGiven  # noqa: PLC0415
        from ..models.skiing_round_ended import SkiingRoundEnded  # noqa: PLC0415
        from ..models.skiing_run_ended import SkiingRunEnded  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_view import SkiingView  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415
        from ..models.toboggan_billboard_placed import TobogganBillboardPlaced  # noqa: PLC0415
        from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced  # noqa: PLC0415
        from ..models.toboggan_ended_early import TobogganEndedEarly  # noqa: PLC0415
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.toboggan_pushed import TobogganPushed  # noqa: PLC0415
        from ..models.toboggan_view import TobogganView  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415
        from ..models.unknown_view import UnknownView  # noqa: PLC0415
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_buddy_named import WinterWarBuddyNamed  # noqa: PLC0415
        from ..models.winter_war_cards_revealed import WinterWarCardsRevealed  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_interfered import WinterWarInterfered  # noqa: PLC0415
        from ..models.winter_war_round_ended import WinterWarRoundEnded  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown  # noqa: PLC0415
        from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered  # noqa: PLC0415
        from ..models.winter_war_view import WinterWarView  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        id = self.id

        ruleset = self.ruleset

        rules_version = self.rules_version

        status: str = self.status

        version = self.version

        turn = self.turn

        to_move = self.to_move

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        sides = []
        for sides_item_data in self.sides:
            sides_item = sides_item_data

            sides.append(sides_item)

        seat: int | None
        seat = self.seat

        my_seats = self.my_seats

        pending_move: dict[str, Any] | None
        if isinstance(self.pending_move, CriteriaPlay):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, CriteriaPass):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarSnowball):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarYellowSnowball):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarDuck):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarGather):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarInterfere):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarDecline):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, WinterWarBuddy):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingSetAside):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingReveal):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingStandBlock):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingStack):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingEndRoutine):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingToss):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkatingKeepDie):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkiingBlow):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkiingWait):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkiingTouch):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, SkiingCross):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, TobogganPush):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, TobogganPlaceCigarette):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, TobogganPlaceBillboard):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, TobogganPlaceNothing):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigStart):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigCommit):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigThrowObstacle):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigHold):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigFlick):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigStand):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigPerform):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigRest):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, LyndigDiscard):
            pending_move = self.pending_move.to_dict()
        elif isinstance(self.pending_move, UnknownMove):
            pending_move = self.pending_move.to_dict()
        else:
            pending_move = self.pending_move

        options = self.options.to_dict()

        clock: dict[str, Any] | None
        if isinstance(self.clock, Clock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        private = self.private

        rated = self.rated

        tournament: None | str
        tournament = self.tournament

        seed_commitment = self.seed_commitment

        seed_chosen = self.seed_chosen

        created_at = self.created_at.isoformat()

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        server_time = self.server_time.isoformat()

        view: dict[str, Any] | None
        if isinstance(self.view, CriteriaView):
            view = self.view.to_dict()
        elif isinstance(self.view, WinterWarView):
            view = self.view.to_dict()
        elif isinstance(self.view, SkatingView):
            view = self.view.to_dict()
        elif isinstance(self.view, SkiingView):
            view = self.view.to_dict()
        elif isinstance(self.view, TobogganView):
            view = self.view.to_dict()
        elif isinstance(self.view, LyndigView):
            view = self.view.to_dict()
        elif isinstance(self.view, UnknownView):
            view = self.view.to_dict()
        else:
            view = self.view

        result: dict[str, Any] | None
        if isinstance(self.result, Result):
            result = self.result.to_dict()
        else:
            result = self.result

        events: list[dict[str, Any]] | None
        if isinstance(self.events, list):
            events = []
            for events_type_0_item_data in self.events:
                events_type_0_item: dict[str, Any]
                if isinstance(events_type_0_item_data, GameCreated):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SeatTaken):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SeatDeclined):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, GameStarted):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, MessageSent):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SeatForfeited):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, GameEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, MoveSealed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, MovePlayed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, CriteriaCardPlayed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, CriteriaCardDrawn):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, CriteriaCommitteeAnswered):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, CriteriaRoundEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, CriteriaTiebreakBegan):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarCardsRevealed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarSnowballThrown):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarGatherDieRolled):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarInterfered):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarSnowballsGathered):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarRoundEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, WinterWarBuddyNamed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingCardsRevealed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingBlockStood):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingDieStacked):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingRoutineEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingDieTossed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingMarked):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingOrderFixed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkatingTeamsShown):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkiingBallRolled):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkiingPenaltyGiven):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkiingRunEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, SkiingRoundEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, TobogganPushed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, TobogganCigarettePlaced):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, TobogganBillboardPlaced):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, TobogganEndedEarly):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigPerformanceBegan):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigTurnBegan):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigCardsHandled):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigShot):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigPuckFell):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigFlagsPlanted):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigCardPlayed):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigTurnEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                elif isinstance(events_type_0_item_data, LyndigPerformanceEnded):
                    events_type_0_item = events_type_0_item_data.to_dict()
                else:
                    events_type_0_item = events_type_0_item_data.to_dict()

                events.append(events_type_0_item)

        else:
            events = self.events

        rating: dict[str, Any] | None
        if isinstance(self.rating, RatingVerdict):
            rating = self.rating.to_dict()
        else:
            rating = self.rating

        ladder: None | str
        ladder = self.ladder

        rematch_of: None | str
        rematch_of = self.rematch_of

        created_by_me = self.created_by_me

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "ruleset": ruleset,
                "rules_version": rules_version,
                "status": status,
                "version": version,
                "turn": turn,
                "to_move": to_move,
                "seats": seats,
                "sides": sides,
                "seat": seat,
                "my_seats": my_seats,
                "pending_move": pending_move,
                "options": options,
                "clock": clock,
                "private": private,
                "rated": rated,
                "tournament": tournament,
                "seed_commitment": seed_commitment,
                "seed_chosen": seed_chosen,
                "created_at": created_at,
                "ended_at": ended_at,
                "server_time": server_time,
                "view": view,
                "result": result,
                "events": events,
                "rating": rating,
                "ladder": ladder,
                "rematch_of": rematch_of,
                "created_by_me": created_by_me,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.criteria_card_drawn import CriteriaCardDrawn  # noqa: PLC0415
        from ..models.criteria_card_played import CriteriaCardPlayed  # noqa: PLC0415
        from ..models.criteria_committee_answered import CriteriaCommitteeAnswered  # noqa: PLC0415
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415
        from ..models.criteria_round_ended import CriteriaRoundEnded  # noqa: PLC0415
        from ..models.criteria_tiebreak_began import CriteriaTiebreakBegan  # noqa: PLC0415
        from ..models.criteria_view import CriteriaView  # noqa: PLC0415
        from ..models.game_created import GameCreated  # noqa: PLC0415
        from ..models.game_ended import GameEnded  # noqa: PLC0415
        from ..models.game_started import GameStarted  # noqa: PLC0415
        from ..models.lyndig_card_played import LyndigCardPlayed  # noqa: PLC0415
        from ..models.lyndig_cards_handled import LyndigCardsHandled  # noqa: PLC0415
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flags_planted import LyndigFlagsPlanted  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_performance_began import LyndigPerformanceBegan  # noqa: PLC0415
        from ..models.lyndig_performance_ended import LyndigPerformanceEnded  # noqa: PLC0415
        from ..models.lyndig_puck_fell import LyndigPuckFell  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_shot import LyndigShot  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415
        from ..models.lyndig_turn_began import LyndigTurnBegan  # noqa: PLC0415
        from ..models.lyndig_turn_ended import LyndigTurnEnded  # noqa: PLC0415
        from ..models.lyndig_view import LyndigView  # noqa: PLC0415
        from ..models.message_sent import MessageSent  # noqa: PLC0415
        from ..models.move_played import MovePlayed  # noqa: PLC0415
        from ..models.move_sealed import MoveSealed  # noqa: PLC0415
        from ..models.options import Options  # noqa: PLC0415
        from ..models.rating_verdict import RatingVerdict  # noqa: PLC0415
        from ..models.result import Result  # noqa: PLC0415
        from ..models.seat import Seat  # noqa: PLC0415
        from ..models.seat_declined import SeatDeclined  # noqa: PLC0415
        from ..models.seat_forfeited import SeatForfeited  # noqa: PLC0415
        from ..models.seat_taken import SeatTaken  # noqa: PLC0415
        from ..models.skating_block_stood import SkatingBlockStood  # noqa: PLC0415
        from ..models.skating_cards_revealed import SkatingCardsRevealed  # noqa: PLC0415
        from ..models.skating_die_stacked import SkatingDieStacked  # noqa: PLC0415
        from ..models.skating_die_tossed import SkatingDieTossed  # noqa: PLC0415
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_marked import SkatingMarked  # noqa: PLC0415
        from ..models.skating_order_fixed import SkatingOrderFixed  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_routine_ended import SkatingRoutineEnded  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_teams_shown import SkatingTeamsShown  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415
        from ..models.skating_view import SkatingView  # noqa: PLC0415
        from ..models.skiing_ball_rolled import SkiingBallRolled  # noqa: PLC0415
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_penalty_given import SkiingPenaltyGiven  # noqa: PLC0415
        from ..models.skiing_round_ended import SkiingRoundEnded  # noqa: PLC0415
        from ..models.skiing_run_ended import SkiingRunEnded  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_view import SkiingView  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415
        from ..models.toboggan_billboard_placed import TobogganBillboardPlaced  # noqa: PLC0415
        from ..models.toboggan_cigarette_placed import TobogganCigarettePlaced  # noqa: PLC0415
        from ..models.toboggan_ended_early import TobogganEndedEarly  # noqa: PLC0415
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.toboggan_pushed import TobogganPushed  # noqa: PLC0415
        from ..models.toboggan_view import TobogganView  # noqa: PLC0415
        from ..models.unknown_event import UnknownEvent  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415
        from ..models.unknown_view import UnknownView  # noqa: PLC0415
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_buddy_named import WinterWarBuddyNamed  # noqa: PLC0415
        from ..models.winter_war_cards_revealed import WinterWarCardsRevealed  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_gather_die_rolled import WinterWarGatherDieRolled  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_interfered import WinterWarInterfered  # noqa: PLC0415
        from ..models.winter_war_round_ended import WinterWarRoundEnded  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_snowball_thrown import WinterWarSnowballThrown  # noqa: PLC0415
        from ..models.winter_war_snowballs_gathered import WinterWarSnowballsGathered  # noqa: PLC0415
        from ..models.winter_war_view import WinterWarView  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        ruleset = d.pop("ruleset")

        rules_version = d.pop("rules_version")

        status = check_game_status(d.pop("status"))

        version = d.pop("version")

        turn = d.pop("turn")

        to_move = cast(list[int], d.pop("to_move"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = Seat.from_dict(seats_item_data)

            seats.append(seats_item)

        sides = []
        _sides = d.pop("sides")
        for sides_item_data in _sides:
            sides_item = cast(list[int], sides_item_data)

            sides.append(sides_item)

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        my_seats = cast(list[int], d.pop("my_seats"))

        def _parse_pending_move(
            data: object,
        ) -> (
            CriteriaPass
            | CriteriaPlay
            | LyndigCommit
            | LyndigDiscard
            | LyndigFlick
            | LyndigHold
            | LyndigPerform
            | LyndigRest
            | LyndigStand
            | LyndigStart
            | LyndigThrowObstacle
            | None
            | SkatingEndRoutine
            | SkatingKeepDie
            | SkatingReveal
            | SkatingSetAside
            | SkatingStack
            | SkatingStandBlock
            | SkatingToss
            | SkiingBlow
            | SkiingCross
            | SkiingTouch
            | SkiingWait
            | TobogganPlaceBillboard
            | TobogganPlaceCigarette
            | TobogganPlaceNothing
            | TobogganPush
            | UnknownMove
            | WinterWarBuddy
            | WinterWarDecline
            | WinterWarDuck
            | WinterWarGather
            | WinterWarInterfere
            | WinterWarSnowball
            | WinterWarYellowSnowball
        ):
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_0 = CriteriaPlay.from_dict(data)

                return componentsschemas_move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_1 = CriteriaPass.from_dict(data)

                return componentsschemas_move_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_2 = WinterWarSnowball.from_dict(data)

                return componentsschemas_move_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_3 = WinterWarYellowSnowball.from_dict(data)

                return componentsschemas_move_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_4 = WinterWarDuck.from_dict(data)

                return componentsschemas_move_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_5 = WinterWarGather.from_dict(data)

                return componentsschemas_move_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_6 = WinterWarInterfere.from_dict(data)

                return componentsschemas_move_type_6
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_7 = WinterWarDecline.from_dict(data)

                return componentsschemas_move_type_7
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_8 = WinterWarBuddy.from_dict(data)

                return componentsschemas_move_type_8
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_9 = SkatingSetAside.from_dict(data)

                return componentsschemas_move_type_9
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_10 = SkatingReveal.from_dict(data)

                return componentsschemas_move_type_10
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_11 = SkatingStandBlock.from_dict(data)

                return componentsschemas_move_type_11
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_12 = SkatingStack.from_dict(data)

                return componentsschemas_move_type_12
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_13 = SkatingEndRoutine.from_dict(data)

                return componentsschemas_move_type_13
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_14 = SkatingToss.from_dict(data)

                return componentsschemas_move_type_14
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_15 = SkatingKeepDie.from_dict(data)

                return componentsschemas_move_type_15
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_16 = SkiingBlow.from_dict(data)

                return componentsschemas_move_type_16
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_17 = SkiingWait.from_dict(data)

                return componentsschemas_move_type_17
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_18 = SkiingTouch.from_dict(data)

                return componentsschemas_move_type_18
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_19 = SkiingCross.from_dict(data)

                return componentsschemas_move_type_19
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_20 = TobogganPush.from_dict(data)

                return componentsschemas_move_type_20
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_21 = TobogganPlaceCigarette.from_dict(data)

                return componentsschemas_move_type_21
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_22 = TobogganPlaceBillboard.from_dict(data)

                return componentsschemas_move_type_22
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_23 = TobogganPlaceNothing.from_dict(data)

                return componentsschemas_move_type_23
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_24 = LyndigStart.from_dict(data)

                return componentsschemas_move_type_24
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_25 = LyndigCommit.from_dict(data)

                return componentsschemas_move_type_25
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_26 = LyndigThrowObstacle.from_dict(data)

                return componentsschemas_move_type_26
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_27 = LyndigHold.from_dict(data)

                return componentsschemas_move_type_27
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_28 = LyndigFlick.from_dict(data)

                return componentsschemas_move_type_28
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_29 = LyndigStand.from_dict(data)

                return componentsschemas_move_type_29
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_30 = LyndigPerform.from_dict(data)

                return componentsschemas_move_type_30
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_31 = LyndigRest.from_dict(data)

                return componentsschemas_move_type_31
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_32 = LyndigDiscard.from_dict(data)

                return componentsschemas_move_type_32
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_33 = UnknownMove.from_dict(data)

                return componentsschemas_move_type_33
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                CriteriaPass
                | CriteriaPlay
                | LyndigCommit
                | LyndigDiscard
                | LyndigFlick
                | LyndigHold
                | LyndigPerform
                | LyndigRest
                | LyndigStand
                | LyndigStart
                | LyndigThrowObstacle
                | None
                | SkatingEndRoutine
                | SkatingKeepDie
                | SkatingReveal
                | SkatingSetAside
                | SkatingStack
                | SkatingStandBlock
                | SkatingToss
                | SkiingBlow
                | SkiingCross
                | SkiingTouch
                | SkiingWait
                | TobogganPlaceBillboard
                | TobogganPlaceCigarette
                | TobogganPlaceNothing
                | TobogganPush
                | UnknownMove
                | WinterWarBuddy
                | WinterWarDecline
                | WinterWarDuck
                | WinterWarGather
                | WinterWarInterfere
                | WinterWarSnowball
                | WinterWarYellowSnowball,
                data,
            )

        pending_move = _parse_pending_move(d.pop("pending_move"))

        options = Options.from_dict(d.pop("options"))

        def _parse_clock(data: object) -> Clock | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = Clock.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Clock | None, data)

        clock = _parse_clock(d.pop("clock"))

        private = d.pop("private")

        rated = d.pop("rated")

        def _parse_tournament(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament = _parse_tournament(d.pop("tournament"))

        seed_commitment = d.pop("seed_commitment")

        seed_chosen = d.pop("seed_chosen")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        server_time = datetime.datetime.fromisoformat(d.pop("server_time"))

        def _parse_view(
            data: object,
        ) -> CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_0 = CriteriaView.from_dict(data)

                return componentsschemas_view_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_1 = WinterWarView.from_dict(data)

                return componentsschemas_view_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_2 = SkatingView.from_dict(data)

                return componentsschemas_view_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_3 = SkiingView.from_dict(data)

                return componentsschemas_view_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_4 = TobogganView.from_dict(data)

                return componentsschemas_view_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_5 = LyndigView.from_dict(data)

                return componentsschemas_view_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_6 = UnknownView.from_dict(data)

                return componentsschemas_view_type_6
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                CriteriaView
                | LyndigView
                | None
                | SkatingView
                | SkiingView
                | TobogganView
                | UnknownView
                | WinterWarView,
                data,
            )

        view = _parse_view(d.pop("view"))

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

        def _parse_events(
            data: object,
        ) -> (
            list[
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
            | None
        ):
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                events_type_0 = []
                _events_type_0 = data
                for events_type_0_item_data in _events_type_0:

                    def _parse_events_type_0_item(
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

                    events_type_0_item = _parse_events_type_0_item(events_type_0_item_data)

                    events_type_0.append(events_type_0_item)

                return events_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                list[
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
                | None,
                data,
            )

        events = _parse_events(d.pop("events"))

        def _parse_rating(data: object) -> None | RatingVerdict:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                rating_type_0 = RatingVerdict.from_dict(data)

                return rating_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RatingVerdict, data)

        rating = _parse_rating(d.pop("rating"))

        def _parse_ladder(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ladder = _parse_ladder(d.pop("ladder"))

        def _parse_rematch_of(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        rematch_of = _parse_rematch_of(d.pop("rematch_of"))

        created_by_me = d.pop("created_by_me")

        game = cls(
            id=id,
            ruleset=ruleset,
            rules_version=rules_version,
            status=status,
            version=version,
            turn=turn,
            to_move=to_move,
            seats=seats,
            sides=sides,
            seat=seat,
            my_seats=my_seats,
            pending_move=pending_move,
            options=options,
            clock=clock,
            private=private,
            rated=rated,
            tournament=tournament,
            seed_commitment=seed_commitment,
            seed_chosen=seed_chosen,
            created_at=created_at,
            ended_at=ended_at,
            server_time=server_time,
            view=view,
            result=result,
            events=events,
            rating=rating,
            ladder=ladder,
            rematch_of=rematch_of,
            created_by_me=created_by_me,
        )

        game.additional_properties = d
        return game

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
