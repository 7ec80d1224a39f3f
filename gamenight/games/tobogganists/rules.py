"""The rules of Tobacconist Tobogganists. Where an obstacle may go is in `placing.Site`."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from gamenight.games.tobogganists import mountain as board
from gamenight.games.tobogganists.mountain import LANES, PUSH_RANGES, Mountain
from gamenight.games.tobogganists.placing import BILLBOARD_SPAN, BILLBOARDS, CIGARETTES, WAY_WIDTH, Site
from gamenight.games.tobogganists.schema import (
    Phase,
    RunOutcome,
    TobogganBillboard,
    TobogganBillboardPlaced,
    TobogganCigarettePlaced,
    TobogganEndedEarly,
    TobogganEvent,
    TobogganMove,
    TobogganOptions,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
    TobogganPlaceNothing,
    TobogganPush,
    TobogganPushed,
    TobogganRun,
    TobogganView,
)
from gamenight.games.tobogganists.state import TobogganState
from gamenight.kit import (
    Chance,
    Event,
    IllegalMove,
    Invalid,
    MoveRange,
    Outcome,
    Ruleset,
    ScoreLine,
    ScoreSheet,
    Sides,
    check_limits,
    each_alone,
    most_points_win,
    score_sheet,
)
from gamenight.kit.physics import Motion

RUNS = 8
DOWN_THE_MIDDLE = TobogganPush(board.WIDTH // 2, board.STRAIGHT_DOWN, 700)
NOTHING = TobogganPlaceNothing()

_PUSH_RANGES = tuple(MoveRange(0, field, *ends) for field, ends in PUSH_RANGES.items())
_MOVE_OF = {"push": TobogganPush, "cigarette": TobogganPlaceCigarette, "billboard": TobogganPlaceBillboard}
_LABELS: dict[RunOutcome, str] = {
    "off_side": "Off the side",
    "stuck": "Stuck on the mountain",
    "touched": "Reached the foot",
    "clean": "Reached the foot clean",
}


class Tobogganists(Ruleset[TobogganOptions, TobogganState, TobogganMove, TobogganView]):
    id = "tobogganists"
    title = "Tobacconist Tobogganists"
    summary = "Ride a novelty cigar down a mountain that everyone litters with cigarettes and billboards."
    credit = "By Hamumu, for the Board Game Designers Forum's Game Design Showdown of January 2006."
    min_seats = 2
    max_seats = 8
    usual_seats = 2
    contest_seats = 4
    contest_options: ClassVar[Mapping[str, object]] = {"teams": [[0, 3], [1, 2]]}
    unequal_seats = True
    event_type = TobogganEvent

    def check_setup(self, seats: int, options: TobogganOptions) -> None:
        super().check_setup(seats, options)
        if options.teams is None:
            return
        if sorted(seat for team in options.teams for seat in team) != list(range(seats)):
            raise Invalid("options.teams", f"Each of the seats 0 to {seats - 1} must be on exactly one team.")
        if len({len(team) for team in options.teams}) > 1:
            raise Invalid("options.teams", "The teams must be of equal size.")

    def planned_sides(self, seats: int, options: TobogganOptions) -> Sides:
        return tuple(sorted(tuple(sorted(team)) for team in options.teams)) if options.teams else each_alone(seats)

    def max_turns(self, seats: int, options: TobogganOptions) -> int:
        return 3 * RUNS * seats

    def setup(self, seats: int, options: TobogganOptions, chance: Chance) -> TobogganState:
        return TobogganState(seats, options, Mountain(board.scatter_holes(chance)))

    def to_move(self, state: TobogganState) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.to_play,)

    def legal_moves(self, state: TobogganState, seat: int) -> list[TobogganMove]:
        if state.phase == "push":
            return [DOWN_THE_MIDDLE]
        site = Site(state.mountain)
        return [*(site.cigarette_moves() if state.phase == "cigarette" else site.billboard_moves()), NOTHING]

    def move_ranges(self, state: TobogganState, seat: int) -> Sequence[MoveRange]:
        return _PUSH_RANGES if state.phase == "push" else ()

    def check(self, state: TobogganState, seat: int, move: TobogganMove) -> None:
        if objection := _objection(state, move):
            raise IllegalMove(objection)
        if isinstance(move, TobogganPush):
            check_limits(move, PUSH_RANGES)

    def default_move(self, state: TobogganState, seat: int) -> TobogganMove:
        return DOWN_THE_MIDDLE if state.phase == "push" else NOTHING

    def apply(
        self, state: TobogganState, moves: Mapping[int, TobogganMove], chance: Chance
    ) -> tuple[TobogganState, Sequence[Event]]:
        seat, mountain = state.to_play, state.mountain
        move = moves[seat]
        if isinstance(move, TobogganPush):
            return _push(state, move, chance)
        events: list[Event] = []
        if isinstance(move, TobogganPlaceCigarette):
            mountain = replace(mountain, cigarettes=(*mountain.cigarettes, move.hole))
            events.append(TobogganCigarettePlaced(seat, move.hole))
        elif isinstance(move, TobogganPlaceBillboard):
            billboard = TobogganBillboard(move.first, move.second)
            mountain = replace(mountain, billboards=(*mountain.billboards, billboard))
            events.append(TobogganBillboardPlaced(seat, billboard))
        return replace(state, mountain=mountain, phase=_next_offer(mountain, state.runs[-1], state.phase)), events

    def view(self, state: TobogganState, seat: int | None) -> TobogganView:
        mountain, mine = state.mountain, seat in self.to_move(state)
        return TobogganView(
            seat=seat,
            options=state.options,
            legal_moves=self.legal_moves(state, state.to_play) if mine else (),
            move_ranges=self.move_ranges(state, state.to_play) if mine else (),
            phase=state.phase,
            to_play=None if state.phase == "over" else state.to_play,
            row=state.turns_done // state.seats + 1,
            holes=mountain.holes,
            cigarettes=mountain.cigarettes,
            billboards=mountain.billboards,
            cigarettes_left=CIGARETTES - len(mountain.cigarettes),
            billboards_left=BILLBOARDS - len(mountain.billboards),
            runs=state.runs,
            totals=state.totals(),
        )

    def sides(self, state: TobogganState) -> Sides:
        return self.planned_sides(state.seats, state.options)

    def imagine(self, view: TobogganView, rng: Chance) -> TobogganState:
        mountain = Mountain(view.holes, view.cigarettes, view.billboards)
        return TobogganState(len(view.totals), view.options, mountain, view.runs, view.phase)

    def score(self, state: TobogganState) -> ScoreSheet:
        team_of = {seat: side for side in self.sides(state) for seat in side}
        lines = []
        for index, run in enumerate(state.runs):
            label = _LABELS[run.outcome] + (f" (seat {run.seat})" if state.options.teams else "")
            lines.append(ScoreLine(f"Run {index // state.seats + 1}", label, team_of[run.seat], run.points))
        return score_sheet(state.seats, lines, "points")

    def outcome(self, state: TobogganState) -> Outcome:
        return most_points_win(self.sides(state), self.score(state).totals)

    def data(self) -> Mapping[str, object]:
        return {
            "runs": RUNS,
            "board": {"width": board.WIDTH, "length": board.LENGTH, "start_y": board.START_Y, "foot_y": board.FOOT_Y},
            "lanes": LANES,
            "toboggan": {"width": board.TOBOGGAN_WIDTH, "length": board.TOBOGGAN_LENGTH, "bounce": board.BOUNCE},
            "cigarettes": {"supply": CIGARETTES, "radius": board.CIGARETTE_RADIUS},
            "billboards": {"supply": BILLBOARDS, "radius": board.BILLBOARD_RADIUS, "span": BILLBOARD_SPAN},
            "way_width": WAY_WIDTH,
            "gravity": board.GRAVITY,
            "rolling_friction": board.ROLLING_FRICTION,
            "drag": board.DRAG,
            "run_ms": board.RUN_MS,
            "shake": board.SHAKE,
        }


def _objection(state: TobogganState, move: TobogganMove) -> str | None:
    if not isinstance(move, _MOVE_OF[state.phase]):
        if state.phase == "push":
            return "It is your turn to push the toboggan; obstacles come after the run."
        return None if move == NOTHING else f"You may now place a {state.phase}, or place nothing."
    if isinstance(move, TobogganPlaceCigarette):
        return Site(state.mountain).against_cigarette(move.hole)
    if isinstance(move, TobogganPlaceBillboard):
        return Site(state.mountain).against_billboard(move.first, move.second)
    return None


def _push(state: TobogganState, push: TobogganPush, chance: Chance) -> tuple[TobogganState, list[Event]]:
    """Push the toboggan from the summit, and record the run, whatever it scores."""
    mountain = state.mountain
    shot = board.shaken(push, state.options, chance)
    motion = board.slide(mountain, shot, state.options.steepness)
    run = _judge(state.to_play, motion)
    touched = dict.fromkeys(touch.obstacle for touch in motion.touches if touch.obstacle is not None)
    posts = len(mountain.cigarettes)
    cigarettes = tuple(mountain.cigarettes[index] for index in touched if index < posts)
    billboards = tuple(mountain.billboards[index - posts] for index in touched if index >= posts)
    events: list[Event] = [TobogganPushed(run.seat, push, shot, motion.tracks[0].path(), cigarettes, billboards, run)]

    runs = (*state.runs, run)
    rows, row_unfinished = divmod(len(runs), state.seats)
    if rows == RUNS:
        return replace(state, runs=runs, phase="over"), events
    if not row_unfinished and not any(entry.points for entry in runs[-state.seats :]):
        return replace(state, runs=runs, phase="over"), [*events, TobogganEndedEarly(rows)]
    return replace(state, runs=runs, phase=_next_offer(mountain, run, "push")), events


def _judge(seat: int, motion: Motion) -> TobogganRun:
    """Judge a run by the rule book's table of outcomes."""
    (end,) = motion.tracks
    if end.left_by != "bottom":
        return TobogganRun(seat, "off_side" if end.left_by else "stuck", None, 0, end.x, end.y, end.angle)
    lane = board.lane_at(end.x)
    if motion.touches:
        return TobogganRun(seat, "touched", lane, LANES[lane], end.x, end.y, end.angle)
    return TobogganRun(seat, "clean", lane, 2 * LANES[lane], end.x, end.y, end.angle)


def _next_offer(mountain: Mountain, run: TobogganRun, after: Phase) -> Phase:
    """Offer the next obstacle that this run has earned and that fits somewhere, or go on to the next seat's push."""
    site = Site(mountain)
    if after == "push" and run.outcome != "off_side" and any(site.cigarette_moves()):
        return "cigarette"
    if after != "billboard" and run.outcome == "clean" and any(site.billboard_moves()):
        return "billboard"
    return "push"
