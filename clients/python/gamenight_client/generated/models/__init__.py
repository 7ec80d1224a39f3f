"""Contains all the data models used in inputs/outputs"""

from .acceptance import Acceptance
from .access_token import AccessToken
from .access_token_kind import AccessTokenKind
from .access_token_scope import AccessTokenScope
from .account_overview import AccountOverview
from .approval import Approval
from .bot import Bot
from .bot_changes import BotChanges
from .bot_changes_challengers import BotChangesChallengers
from .bot_page import BotPage
from .bot_version import BotVersion
from .bot_version_changes import BotVersionChanges
from .bot_version_page import BotVersionPage
from .claim import Claim
from .claim_code import ClaimCode
from .claim_status import ClaimStatus
from .clock import Clock
from .clock_on_timeout import ClockOnTimeout
from .club import Club
from .club_acceptance import ClubAcceptance
from .club_change import ClubChange
from .club_entries import ClubEntries
from .club_event import ClubEvent
from .club_event_page import ClubEventPage
from .club_joining import ClubJoining
from .club_member import ClubMember
from .club_member_change import ClubMemberChange
from .club_member_change_role import ClubMemberChangeRole
from .club_member_page import ClubMemberPage
from .club_member_role import ClubMemberRole
from .club_member_status import ClubMemberStatus
from .club_page import ClubPage
from .club_roster_line import ClubRosterLine
from .club_roster_line_change import ClubRosterLineChange
from .club_roster_report import ClubRosterReport
from .competition import Competition
from .competition_definition import CompetitionDefinition
from .competition_entrant import CompetitionEntrant
from .competition_entrant_page import CompetitionEntrantPage
from .competition_event import CompetitionEvent
from .competition_event_page import CompetitionEventPage
from .competition_page import CompetitionPage
from .competition_plan import CompetitionPlan
from .competition_stage import CompetitionStage
from .competition_standing import CompetitionStanding
from .competition_standing_page import CompetitionStandingPage
from .competition_standing_places import CompetitionStandingPlaces
from .competition_standing_scores import CompetitionStandingScores
from .competition_submission import CompetitionSubmission
from .competition_summary import CompetitionSummary
from .contest_table import ContestTable
from .contest_table_options import ContestTableOptions
from .criteria_axis import CriteriaAxis
from .criteria_card import CriteriaCard
from .criteria_card_drawn import CriteriaCardDrawn
from .criteria_card_kind import CriteriaCardKind
from .criteria_card_played import CriteriaCardPlayed
from .criteria_committee_answered import CriteriaCommitteeAnswered
from .criteria_deck import CriteriaDeck
from .criteria_deck_card import CriteriaDeckCard
from .criteria_deck_card_kind import CriteriaDeckCardKind
from .criteria_options import CriteriaOptions
from .criteria_options_blanks import CriteriaOptionsBlanks
from .criteria_pass import CriteriaPass
from .criteria_play import CriteriaPlay
from .criteria_round_ended import CriteriaRoundEnded
from .criteria_round_ended_how import CriteriaRoundEndedHow
from .criteria_tiebreak_began import CriteriaTiebreakBegan
from .criteria_view import CriteriaView
from .criteria_view_phase import CriteriaViewPhase
from .definition_problem import DefinitionProblem
from .download_marks_format import DownloadMarksFormat
from .entrant import Entrant
from .entrant_page import EntrantPage
from .entrant_status import EntrantStatus
from .event_page import EventPage
from .export_replays_outcome import ExportReplaysOutcome
from .export_replays_status_type_1 import ExportReplaysStatusType1
from .failure import Failure
from .failure_page import FailurePage
from .feed import Feed
from .frame import Frame
from .game import Game
from .game_created import GameCreated
from .game_ended import GameEnded
from .game_ended_status import GameEndedStatus
from .game_move import GameMove
from .game_page import GamePage
from .game_started import GameStarted
from .game_status import GameStatus
from .get_ladder_standings_format import GetLadderStandingsFormat
from .get_standings_format import GetStandingsFormat
from .head_to_head import HeadToHead
from .health import Health
from .health_status import HealthStatus
from .hosted_language import HostedLanguage
from .hosting import Hosting
from .hosting_account import HostingAccount
from .hosting_limits import HostingLimits
from .invitation import Invitation
from .invitation_list import InvitationList
from .join_code import JoinCode
from .key_frame import KeyFrame
from .ladder import Ladder
from .ladder_change import LadderChange
from .ladder_entrant import LadderEntrant
from .ladder_entrant_ladder_status import LadderEntrantLadderStatus
from .ladder_entrant_status import LadderEntrantStatus
from .ladder_options import LadderOptions
from .ladder_page import LadderPage
from .ladder_presence import LadderPresence
from .ladder_presence_ladder_status import LadderPresenceLadderStatus
from .ladder_presence_status import LadderPresenceStatus
from .ladder_rival import LadderRival
from .ladder_score import LadderScore
from .ladder_side import LadderSide
from .ladder_standing import LadderStanding
from .ladder_standing_page import LadderStandingPage
from .ladder_standing_status import LadderStandingStatus
from .ladder_status import LadderStatus
from .ladder_version import LadderVersion
from .leaderboard import Leaderboard
from .left_out import LeftOut
from .list_club_invitations_format import ListClubInvitationsFormat
from .list_games_outcome import ListGamesOutcome
from .list_games_status import ListGamesStatus
from .list_matches_format import ListMatchesFormat
from .list_tournament_invitations_format import ListTournamentInvitationsFormat
from .list_tournaments_status import ListTournamentsStatus
from .list_webhooks_kind import ListWebhooksKind
from .login import Login
from .login_outcome import LoginOutcome
from .login_scope import LoginScope
from .login_secret import LoginSecret
from .lyndig_card_played import LyndigCardPlayed
from .lyndig_cards_handled import LyndigCardsHandled
from .lyndig_cards_handled_how import LyndigCardsHandledHow
from .lyndig_commit import LyndigCommit
from .lyndig_discard import LyndigDiscard
from .lyndig_flag import LyndigFlag
from .lyndig_flags_planted import LyndigFlagsPlanted
from .lyndig_flick import LyndigFlick
from .lyndig_hand import LyndigHand
from .lyndig_hand_role import LyndigHandRole
from .lyndig_hold import LyndigHold
from .lyndig_hole import LyndigHole
from .lyndig_obstacle import LyndigObstacle
from .lyndig_obstacle_kind import LyndigObstacleKind
from .lyndig_options import LyndigOptions
from .lyndig_options_partners import LyndigOptionsPartners
from .lyndig_path import LyndigPath
from .lyndig_path_piece import LyndigPathPiece
from .lyndig_perform import LyndigPerform
from .lyndig_performance import LyndigPerformance
from .lyndig_performance_began import LyndigPerformanceBegan
from .lyndig_performance_ended import LyndigPerformanceEnded
from .lyndig_play import LyndigPlay
from .lyndig_play_ring import LyndigPlayRing
from .lyndig_puck import LyndigPuck
from .lyndig_puck_fell import LyndigPuckFell
from .lyndig_puck_ring_type_0 import LyndigPuckRingType0
from .lyndig_rest import LyndigRest
from .lyndig_shot import LyndigShot
from .lyndig_shot_piece import LyndigShotPiece
from .lyndig_stand import LyndigStand
from .lyndig_start import LyndigStart
from .lyndig_stroke import LyndigStroke
from .lyndig_throw_obstacle import LyndigThrowObstacle
from .lyndig_throw_obstacle_edge import LyndigThrowObstacleEdge
from .lyndig_throw_obstacle_obstacle import LyndigThrowObstacleObstacle
from .lyndig_turn_began import LyndigTurnBegan
from .lyndig_turn_ended import LyndigTurnEnded
from .lyndig_turn_ended_hitch_type_0 import LyndigTurnEndedHitchType0
from .lyndig_view import LyndigView
from .lyndig_view_phase import LyndigViewPhase
from .match import Match
from .match_bracket_type_0 import MatchBracketType0
from .match_page import MatchPage
from .match_result import MatchResult
from .match_result_decided_by import MatchResultDecidedBy
from .match_status import MatchStatus
from .member import Member
from .membership import Membership
from .membership_role import MembershipRole
from .membership_status import MembershipStatus
from .message_sent import MessageSent
from .message_sent_to_type_0 import MessageSentToType0
from .move_accepted import MoveAccepted
from .move_page import MovePage
from .move_played import MovePlayed
from .move_played_by import MovePlayedBy
from .move_range import MoveRange
from .move_refused import MoveRefused
from .move_sealed import MoveSealed
from .move_sealed_by import MoveSealedBy
from .new_acceptance import NewAcceptance
from .new_bot import NewBot
from .new_clock import NewClock
from .new_clock_on_timeout import NewClockOnTimeout
from .new_club import NewClub
from .new_club_claim import NewClubClaim
from .new_club_entries import NewClubEntries
from .new_club_entries_entered_as import NewClubEntriesEnteredAs
from .new_club_member import NewClubMember
from .new_club_member_role import NewClubMemberRole
from .new_competition import NewCompetition
from .new_competition_entrant import NewCompetitionEntrant
from .new_competition_plan import NewCompetitionPlan
from .new_competition_plan_definition import NewCompetitionPlanDefinition
from .new_entrant import NewEntrant
from .new_extension import NewExtension
from .new_game import NewGame
from .new_game_options import NewGameOptions
from .new_ladder import NewLadder
from .new_ladder_entrant import NewLadderEntrant
from .new_ladder_options import NewLadderOptions
from .new_ladder_presence import NewLadderPresence
from .new_login import NewLogin
from .new_login_scope import NewLoginScope
from .new_match import NewMatch
from .new_match_result import NewMatchResult
from .new_matches import NewMatches
from .new_member import NewMember
from .new_message import NewMessage
from .new_message_to_type_0 import NewMessageToType0
from .new_move import NewMove
from .new_moves import NewMoves
from .new_password import NewPassword
from .new_player import NewPlayer
from .new_points import NewPoints
from .new_post_game_message import NewPostGameMessage
from .new_presence_setting import NewPresenceSetting
from .new_provider_redirect import NewProviderRedirect
from .new_resignation import NewResignation
from .new_season import NewSeason
from .new_season_by import NewSeasonBy
from .new_seat import NewSeat
from .new_stage import NewStage
from .new_stage_confirm import NewStageConfirm
from .new_stage_format import NewStageFormat
from .new_stage_options import NewStageOptions
from .new_stage_tiebreaks_item import NewStageTiebreaksItem
from .new_stage_ties import NewStageTies
from .new_submission import NewSubmission
from .new_token import NewToken
from .new_token_kind import NewTokenKind
from .new_token_scope import NewTokenScope
from .new_tournament import NewTournament
from .new_tournament_format import NewTournamentFormat
from .new_tournament_options import NewTournamentOptions
from .new_tournament_tiebreaks_item import NewTournamentTiebreaksItem
from .new_webhook import NewWebhook
from .new_webhook_format import NewWebhookFormat
from .new_webhook_kind import NewWebhookKind
from .notice import Notice
from .open_tables import OpenTables
from .options import Options
from .password_sign_in import PasswordSignIn
from .planned_stage import PlannedStage
from .played_move import PlayedMove
from .played_move_by import PlayedMoveBy
from .player_change import PlayerChange
from .player_record import PlayerRecord
from .points import Points
from .post_game_message import PostGameMessage
from .post_game_talk import PostGameTalk
from .presence_page import PresencePage
from .presence_setting import PresenceSetting
from .present_player import PresentPlayer
from .problem import Problem
from .profile import Profile
from .progress import Progress
from .provider_redirect import ProviderRedirect
from .provider_return import ProviderReturn
from .provider_sign_in import ProviderSignIn
from .rating import Rating
from .rating_history import RatingHistory
from .rating_step import RatingStep
from .rating_verdict import RatingVerdict
from .recent_fault import RecentFault
from .recent_fault_page import RecentFaultPage
from .recovery_link import RecoveryLink
from .recovery_sign_in import RecoverySignIn
from .replay import Replay
from .replay_seat import ReplaySeat
from .replay_status import ReplayStatus
from .result import Result
from .result_reason import ResultReason
from .roster_column import RosterColumn
from .roster_line import RosterLine
from .roster_line_change import RosterLineChange
from .roster_problem import RosterProblem
from .roster_report import RosterReport
from .row_error import RowError
from .ruleset import Ruleset
from .ruleset_assets import RulesetAssets
from .ruleset_data import RulesetData
from .ruleset_event_schema import RulesetEventSchema
from .ruleset_move_schema import RulesetMoveSchema
from .ruleset_options_schema import RulesetOptionsSchema
from .ruleset_page import RulesetPage
from .ruleset_view_schema import RulesetViewSchema
from .score_line import ScoreLine
from .score_sheet import ScoreSheet
from .season_definition import SeasonDefinition
from .season_definition_by import SeasonDefinitionBy
from .seat import Seat
from .seat_declined import SeatDeclined
from .seat_forfeited import SeatForfeited
from .seat_forfeited_reason import SeatForfeitedReason
from .seat_request import SeatRequest
from .seat_status import SeatStatus
from .seat_taken import SeatTaken
from .sign_in_methods import SignInMethods
from .signed_in import SignedIn
from .signed_up import SignedUp
from .skating_block import SkatingBlock
from .skating_block_stood import SkatingBlockStood
from .skating_cards_revealed import SkatingCardsRevealed
from .skating_cards_revealed_cards_item import SkatingCardsRevealedCardsItem
from .skating_die import SkatingDie
from .skating_die_colour import SkatingDieColour
from .skating_die_stacked import SkatingDieStacked
from .skating_die_tossed import SkatingDieTossed
from .skating_end_routine import SkatingEndRoutine
from .skating_hit import SkatingHit
from .skating_hit_shed_item import SkatingHitShedItem
from .skating_keep_die import SkatingKeepDie
from .skating_marked import SkatingMarked
from .skating_nation import SkatingNation
from .skating_nation_nationality import SkatingNationNationality
from .skating_options import SkatingOptions
from .skating_order_fixed import SkatingOrderFixed
from .skating_performance import SkatingPerformance
from .skating_performance_cards_item import SkatingPerformanceCardsItem
from .skating_reveal import SkatingReveal
from .skating_reveal_card import SkatingRevealCard
from .skating_routine_ended import SkatingRoutineEnded
from .skating_set_aside import SkatingSetAside
from .skating_set_aside_card import SkatingSetAsideCard
from .skating_shape import SkatingShape
from .skating_shot import SkatingShot
from .skating_stack import SkatingStack
from .skating_stack_colour import SkatingStackColour
from .skating_stand_block import SkatingStandBlock
from .skating_teams_shown import SkatingTeamsShown
from .skating_teams_shown_teams_item import SkatingTeamsShownTeamsItem
from .skating_toss import SkatingToss
from .skating_view import SkatingView
from .skating_view_cards_item import SkatingViewCardsItem
from .skating_view_hand_item import SkatingViewHandItem
from .skating_view_loose_dice_item import SkatingViewLooseDiceItem
from .skating_view_phase import SkatingViewPhase
from .skating_view_teams_item_type_0 import SkatingViewTeamsItemType0
from .skating_view_unplayed_item_item import SkatingViewUnplayedItemItem
from .skating_window import SkatingWindow
from .skiing_ball import SkiingBall
from .skiing_ball_rolled import SkiingBallRolled
from .skiing_ball_rolled_action import SkiingBallRolledAction
from .skiing_ball_rolled_ending import SkiingBallRolledEnding
from .skiing_blow import SkiingBlow
from .skiing_can import SkiingCan
from .skiing_can_gate import SkiingCanGate
from .skiing_cross import SkiingCross
from .skiing_moment import SkiingMoment
from .skiing_options import SkiingOptions
from .skiing_penalty_given import SkiingPenaltyGiven
from .skiing_penalty_given_offence import SkiingPenaltyGivenOffence
from .skiing_puff import SkiingPuff
from .skiing_round_ended import SkiingRoundEnded
from .skiing_run import SkiingRun
from .skiing_run_ended import SkiingRunEnded
from .skiing_run_ended_limit_type_0 import SkiingRunEndedLimitType0
from .skiing_run_material import SkiingRunMaterial
from .skiing_run_status import SkiingRunStatus
from .skiing_touch import SkiingTouch
from .skiing_view import SkiingView
from .skiing_wait import SkiingWait
from .stage_definition import StageDefinition
from .stage_definition_confirm import StageDefinitionConfirm
from .stage_definition_format import StageDefinitionFormat
from .stage_definition_options_type_0 import StageDefinitionOptionsType0
from .stage_definition_tiebreaks_type_0_item import StageDefinitionTiebreaksType0Item
from .stage_definition_ties import StageDefinitionTies
from .stage_part import StagePart
from .stage_place import StagePlace
from .standing import Standing
from .standing_page import StandingPage
from .standing_status import StandingStatus
from .standing_tiebreaks import StandingTiebreaks
from .stream_events_message_type_0 import StreamEventsMessageType0
from .stream_events_message_type_1 import StreamEventsMessageType1
from .stream_tournament_events_message_type_0 import StreamTournamentEventsMessageType0
from .stream_tournament_events_message_type_1 import StreamTournamentEventsMessageType1
from .team_bot import TeamBot
from .toboggan_billboard import TobogganBillboard
from .toboggan_billboard_placed import TobogganBillboardPlaced
from .toboggan_cigarette_placed import TobogganCigarettePlaced
from .toboggan_ended_early import TobogganEndedEarly
from .toboggan_hole import TobogganHole
from .toboggan_options import TobogganOptions
from .toboggan_place_billboard import TobogganPlaceBillboard
from .toboggan_place_cigarette import TobogganPlaceCigarette
from .toboggan_place_nothing import TobogganPlaceNothing
from .toboggan_push import TobogganPush
from .toboggan_pushed import TobogganPushed
from .toboggan_run import TobogganRun
from .toboggan_run_outcome import TobogganRunOutcome
from .toboggan_shot import TobogganShot
from .toboggan_view import TobogganView
from .toboggan_view_phase import TobogganViewPhase
from .token_page import TokenPage
from .tournament import Tournament
from .tournament_change import TournamentChange
from .tournament_event import TournamentEvent
from .tournament_event_page import TournamentEventPage
from .tournament_format import TournamentFormat
from .tournament_invitation import TournamentInvitation
from .tournament_page import TournamentPage
from .tournament_status import TournamentStatus
from .tournament_tiebreaks_item import TournamentTiebreaksItem
from .turn_fault import TurnFault
from .turn_log import TurnLog
from .turn_log_page import TurnLogPage
from .turns import Turns
from .turns_played import TurnsPlayed
from .unknown_event import UnknownEvent
from .unknown_event_tag import UnknownEventTag
from .unknown_move import UnknownMove
from .unknown_move_tag import UnknownMoveTag
from .unknown_ruleset import UnknownRuleset
from .unknown_ruleset_tag import UnknownRulesetTag
from .unknown_view import UnknownView
from .unknown_view_tag import UnknownViewTag
from .void import Void
from .void_kind import VoidKind
from .void_list import VoidList
from .webhook import Webhook
from .webhook_delivery import WebhookDelivery
from .webhook_delivery_page import WebhookDeliveryPage
from .webhook_format import WebhookFormat
from .webhook_page import WebhookPage
from .webhook_subject import WebhookSubject
from .webhook_subject_kind import WebhookSubjectKind
from .winter_war_alliance import WinterWarAlliance
from .winter_war_buddy import WinterWarBuddy
from .winter_war_buddy_named import WinterWarBuddyNamed
from .winter_war_cards_revealed import WinterWarCardsRevealed
from .winter_war_decline import WinterWarDecline
from .winter_war_die import WinterWarDie
from .winter_war_die_lies import WinterWarDieLies
from .winter_war_duck import WinterWarDuck
from .winter_war_gather import WinterWarGather
from .winter_war_gather_die_rolled import WinterWarGatherDieRolled
from .winter_war_hit import WinterWarHit
from .winter_war_hit_cause import WinterWarHitCause
from .winter_war_interfere import WinterWarInterfere
from .winter_war_interfered import WinterWarInterfered
from .winter_war_options import WinterWarOptions
from .winter_war_play import WinterWarPlay
from .winter_war_play_card_type_0 import WinterWarPlayCardType0
from .winter_war_player import WinterWarPlayer
from .winter_war_round_ended import WinterWarRoundEnded
from .winter_war_snowball import WinterWarSnowball
from .winter_war_snowball_thrown import WinterWarSnowballThrown
from .winter_war_snowballs_gathered import WinterWarSnowballsGathered
from .winter_war_throw import WinterWarThrow
from .winter_war_throw_outcome import WinterWarThrowOutcome
from .winter_war_view import WinterWarView
from .winter_war_view_phase import WinterWarViewPhase
from .winter_war_yellow_snowball import WinterWarYellowSnowball

__all__ = (
    "Acceptance",
    "AccessToken",
    "AccessTokenKind",
    "AccessTokenScope",
    "AccountOverview",
    "Approval",
    "Bot",
    "BotChanges",
    "BotChangesChallengers",
    "BotPage",
    "BotVersion",
    "BotVersionChanges",
    "BotVersionPage",
    "Claim",
    "ClaimCode",
    "ClaimStatus",
    "Clock",
    "ClockOnTimeout",
    "Club",
    "ClubAcceptance",
    "ClubChange",
    "ClubEntries",
    "ClubEvent",
    "ClubEventPage",
    "ClubJoining",
    "ClubMember",
    "ClubMemberChange",
    "ClubMemberChangeRole",
    "ClubMemberPage",
    "ClubMemberRole",
    "ClubMemberStatus",
    "ClubPage",
    "ClubRosterLine",
    "ClubRosterLineChange",
    "ClubRosterReport",
    "Competition",
    "CompetitionDefinition",
    "CompetitionEntrant",
    "CompetitionEntrantPage",
    "CompetitionEvent",
    "CompetitionEventPage",
    "CompetitionPage",
    "CompetitionPlan",
    "CompetitionStage",
    "CompetitionStanding",
    "CompetitionStandingPage",
    "CompetitionStandingPlaces",
    "CompetitionStandingScores",
    "CompetitionSubmission",
    "CompetitionSummary",
    "ContestTable",
    "ContestTableOptions",
    "CriteriaAxis",
    "CriteriaCard",
    "CriteriaCardDrawn",
    "CriteriaCardKind",
    "CriteriaCardPlayed",
    "CriteriaCommitteeAnswered",
    "CriteriaDeck",
    "CriteriaDeckCard",
    "CriteriaDeckCardKind",
    "CriteriaOptions",
    "CriteriaOptionsBlanks",
    "CriteriaPass",
    "CriteriaPlay",
    "CriteriaRoundEnded",
    "CriteriaRoundEndedHow",
    "CriteriaTiebreakBegan",
    "CriteriaView",
    "CriteriaViewPhase",
    "DefinitionProblem",
    "DownloadMarksFormat",
    "Entrant",
    "EntrantPage",
    "EntrantStatus",
    "EventPage",
    "ExportReplaysOutcome",
    "ExportReplaysStatusType1",
    "Failure",
    "FailurePage",
    "Feed",
    "Frame",
    "Game",
    "GameCreated",
    "GameEnded",
    "GameEndedStatus",
    "GameMove",
    "GamePage",
    "GameStarted",
    "GameStatus",
    "GetLadderStandingsFormat",
    "GetStandingsFormat",
    "HeadToHead",
    "Health",
    "HealthStatus",
    "HostedLanguage",
    "Hosting",
    "HostingAccount",
    "HostingLimits",
    "Invitation",
    "InvitationList",
    "JoinCode",
    "KeyFrame",
    "Ladder",
    "LadderChange",
    "LadderEntrant",
    "LadderEntrantLadderStatus",
    "LadderEntrantStatus",
    "LadderOptions",
    "LadderPage",
    "LadderPresence",
    "LadderPresenceLadderStatus",
    "LadderPresenceStatus",
    "LadderRival",
    "LadderScore",
    "LadderSide",
    "LadderStanding",
    "LadderStandingPage",
    "LadderStandingStatus",
    "LadderStatus",
    "LadderVersion",
    "Leaderboard",
    "LeftOut",
    "ListClubInvitationsFormat",
    "ListGamesOutcome",
    "ListGamesStatus",
    "ListMatchesFormat",
    "ListTournamentInvitationsFormat",
    "ListTournamentsStatus",
    "ListWebhooksKind",
    "Login",
    "LoginOutcome",
    "LoginScope",
    "LoginSecret",
    "LyndigCardPlayed",
    "LyndigCardsHandled",
    "LyndigCardsHandledHow",
    "LyndigCommit",
    "LyndigDiscard",
    "LyndigFlag",
    "LyndigFlagsPlanted",
    "LyndigFlick",
    "LyndigHand",
    "LyndigHandRole",
    "LyndigHold",
    "LyndigHole",
    "LyndigObstacle",
    "LyndigObstacleKind",
    "LyndigOptions",
    "LyndigOptionsPartners",
    "LyndigPath",
    "LyndigPathPiece",
    "LyndigPerform",
    "LyndigPerformance",
    "LyndigPerformanceBegan",
    "LyndigPerformanceEnded",
    "LyndigPlay",
    "LyndigPlayRing",
    "LyndigPuck",
    "LyndigPuckFell",
    "LyndigPuckRingType0",
    "LyndigRest",
    "LyndigShot",
    "LyndigShotPiece",
    "LyndigStand",
    "LyndigStart",
    "LyndigStroke",
    "LyndigThrowObstacle",
    "LyndigThrowObstacleEdge",
    "LyndigThrowObstacleObstacle",
    "LyndigTurnBegan",
    "LyndigTurnEnded",
    "LyndigTurnEndedHitchType0",
    "LyndigView",
    "LyndigViewPhase",
    "Match",
    "MatchBracketType0",
    "MatchPage",
    "MatchResult",
    "MatchResultDecidedBy",
    "MatchStatus",
    "Member",
    "Membership",
    "MembershipRole",
    "MembershipStatus",
    "MessageSent",
    "MessageSentToType0",
    "MoveAccepted",
    "MovePage",
    "MovePlayed",
    "MovePlayedBy",
    "MoveRange",
    "MoveRefused",
    "MoveSealed",
    "MoveSealedBy",
    "NewAcceptance",
    "NewBot",
    "NewClock",
    "NewClockOnTimeout",
    "NewClub",
    "NewClubClaim",
    "NewClubEntries",
    "NewClubEntriesEnteredAs",
    "NewClubMember",
    "NewClubMemberRole",
    "NewCompetition",
    "NewCompetitionEntrant",
    "NewCompetitionPlan",
    "NewCompetitionPlanDefinition",
    "NewEntrant",
    "NewExtension",
    "NewGame",
    "NewGameOptions",
    "NewLadder",
    "NewLadderEntrant",
    "NewLadderOptions",
    "NewLadderPresence",
    "NewLogin",
    "NewLoginScope",
    "NewMatch",
    "NewMatches",
    "NewMatchResult",
    "NewMember",
    "NewMessage",
    "NewMessageToType0",
    "NewMove",
    "NewMoves",
    "NewPassword",
    "NewPlayer",
    "NewPoints",
    "NewPostGameMessage",
    "NewPresenceSetting",
    "NewProviderRedirect",
    "NewResignation",
    "NewSeason",
    "NewSeasonBy",
    "NewSeat",
    "NewStage",
    "NewStageConfirm",
    "NewStageFormat",
    "NewStageOptions",
    "NewStageTiebreaksItem",
    "NewStageTies",
    "NewSubmission",
    "NewToken",
    "NewTokenKind",
    "NewTokenScope",
    "NewTournament",
    "NewTournamentFormat",
    "NewTournamentOptions",
    "NewTournamentTiebreaksItem",
    "NewWebhook",
    "NewWebhookFormat",
    "NewWebhookKind",
    "Notice",
    "OpenTables",
    "Options",
    "PasswordSignIn",
    "PlannedStage",
    "PlayedMove",
    "PlayedMoveBy",
    "PlayerChange",
    "PlayerRecord",
    "Points",
    "PostGameMessage",
    "PostGameTalk",
    "PresencePage",
    "PresenceSetting",
    "PresentPlayer",
    "Problem",
    "Profile",
    "Progress",
    "ProviderRedirect",
    "ProviderReturn",
    "ProviderSignIn",
    "Rating",
    "RatingHistory",
    "RatingStep",
    "RatingVerdict",
    "RecentFault",
    "RecentFaultPage",
    "RecoveryLink",
    "RecoverySignIn",
    "Replay",
    "ReplaySeat",
    "ReplayStatus",
    "Result",
    "ResultReason",
    "RosterColumn",
    "RosterLine",
    "RosterLineChange",
    "RosterProblem",
    "RosterReport",
    "RowError",
    "Ruleset",
    "RulesetAssets",
    "RulesetData",
    "RulesetEventSchema",
    "RulesetMoveSchema",
    "RulesetOptionsSchema",
    "RulesetPage",
    "RulesetViewSchema",
    "ScoreLine",
    "ScoreSheet",
    "SeasonDefinition",
    "SeasonDefinitionBy",
    "Seat",
    "SeatDeclined",
    "SeatForfeited",
    "SeatForfeitedReason",
    "SeatRequest",
    "SeatStatus",
    "SeatTaken",
    "SignedIn",
    "SignedUp",
    "SignInMethods",
    "SkatingBlock",
    "SkatingBlockStood",
    "SkatingCardsRevealed",
    "SkatingCardsRevealedCardsItem",
    "SkatingDie",
    "SkatingDieColour",
    "SkatingDieStacked",
    "SkatingDieTossed",
    "SkatingEndRoutine",
    "SkatingHit",
    "SkatingHitShedItem",
    "SkatingKeepDie",
    "SkatingMarked",
    "SkatingNation",
    "SkatingNationNationality",
    "SkatingOptions",
    "SkatingOrderFixed",
    "SkatingPerformance",
    "SkatingPerformanceCardsItem",
    "SkatingReveal",
    "SkatingRevealCard",
    "SkatingRoutineEnded",
    "SkatingSetAside",
    "SkatingSetAsideCard",
    "SkatingShape",
    "SkatingShot",
    "SkatingStack",
    "SkatingStackColour",
    "SkatingStandBlock",
    "SkatingTeamsShown",
    "SkatingTeamsShownTeamsItem",
    "SkatingToss",
    "SkatingView",
    "SkatingViewCardsItem",
    "SkatingViewHandItem",
    "SkatingViewLooseDiceItem",
    "SkatingViewPhase",
    "SkatingViewTeamsItemType0",
    "SkatingViewUnplayedItemItem",
    "SkatingWindow",
    "SkiingBall",
    "SkiingBallRolled",
    "SkiingBallRolledAction",
    "SkiingBallRolledEnding",
    "SkiingBlow",
    "SkiingCan",
    "SkiingCanGate",
    "SkiingCross",
    "SkiingMoment",
    "SkiingOptions",
    "SkiingPenaltyGiven",
    "SkiingPenaltyGivenOffence",
    "SkiingPuff",
    "SkiingRoundEnded",
    "SkiingRun",
    "SkiingRunEnded",
    "SkiingRunEndedLimitType0",
    "SkiingRunMaterial",
    "SkiingRunStatus",
    "SkiingTouch",
    "SkiingView",
    "SkiingWait",
    "StageDefinition",
    "StageDefinitionConfirm",
    "StageDefinitionFormat",
    "StageDefinitionOptionsType0",
    "StageDefinitionTiebreaksType0Item",
    "StageDefinitionTies",
    "StagePart",
    "StagePlace",
    "Standing",
    "StandingPage",
    "StandingStatus",
    "StandingTiebreaks",
    "StreamEventsMessageType0",
    "StreamEventsMessageType1",
    "StreamTournamentEventsMessageType0",
    "StreamTournamentEventsMessageType1",
    "TeamBot",
    "TobogganBillboard",
    "TobogganBillboardPlaced",
    "TobogganCigarettePlaced",
    "TobogganEndedEarly",
    "TobogganHole",
    "TobogganOptions",
    "TobogganPlaceBillboard",
    "TobogganPlaceCigarette",
    "TobogganPlaceNothing",
    "TobogganPush",
    "TobogganPushed",
    "TobogganRun",
    "TobogganRunOutcome",
    "TobogganShot",
    "TobogganView",
    "TobogganViewPhase",
    "TokenPage",
    "Tournament",
    "TournamentChange",
    "TournamentEvent",
    "TournamentEventPage",
    "TournamentFormat",
    "TournamentInvitation",
    "TournamentPage",
    "TournamentStatus",
    "TournamentTiebreaksItem",
    "TurnFault",
    "TurnLog",
    "TurnLogPage",
    "Turns",
    "TurnsPlayed",
    "UnknownEvent",
    "UnknownEventTag",
    "UnknownMove",
    "UnknownMoveTag",
    "UnknownRuleset",
    "UnknownRulesetTag",
    "UnknownView",
    "UnknownViewTag",
    "Void",
    "VoidKind",
    "VoidList",
    "Webhook",
    "WebhookDelivery",
    "WebhookDeliveryPage",
    "WebhookFormat",
    "WebhookPage",
    "WebhookSubject",
    "WebhookSubjectKind",
    "WinterWarAlliance",
    "WinterWarBuddy",
    "WinterWarBuddyNamed",
    "WinterWarCardsRevealed",
    "WinterWarDecline",
    "WinterWarDie",
    "WinterWarDieLies",
    "WinterWarDuck",
    "WinterWarGather",
    "WinterWarGatherDieRolled",
    "WinterWarHit",
    "WinterWarHitCause",
    "WinterWarInterfere",
    "WinterWarInterfered",
    "WinterWarOptions",
    "WinterWarPlay",
    "WinterWarPlayCardType0",
    "WinterWarPlayer",
    "WinterWarRoundEnded",
    "WinterWarSnowball",
    "WinterWarSnowballsGathered",
    "WinterWarSnowballThrown",
    "WinterWarThrow",
    "WinterWarThrowOutcome",
    "WinterWarView",
    "WinterWarViewPhase",
    "WinterWarYellowSnowball",
)
