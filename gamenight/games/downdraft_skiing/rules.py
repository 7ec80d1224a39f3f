"""The rules of Downdraft Skiing. How the ball moves is in `rolling`, and the sizes are in `course`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from gamenight.games.downdraft_skiing import course
from gamenight.games.downdraft_skiing.course import (
    ANGLES,
    DURATIONS,
    MAKES,
    START,
    STRENGTHS,
    WIDTH,
    Course,
    angle_towards,
    away_from,
    course_of,
    draw_course,
    side_of,
)
from gamenight.games.downdraft_skiing.rolling import blow_on, roll, shaken
from gamenight.games.downdraft_skiing.schema import (
    Action,
    Offence,
    Side,
    SkiingBall,
    SkiingBallRolled,
    SkiingBlow,
    SkiingCross,
    SkiingEvent,
    SkiingMove,
    SkiingOptions,
    SkiingPenaltyGiven,
    SkiingPuff,
    SkiingRoundEnded,
    SkiingRun,
    SkiingRunEnded,
    SkiingTouch,
    SkiingView,
    SkiingWait,
)
from gamenight.kit import (
    Chance,
    Event,
    Invalid,
    Limits,
    MoveRange,
    Outcome,
    Ruleset,
    ScoreLine,
    ScoreSheet,
    Sides,
    check_limits,
    ranges_of,
    rank_sides,
    ranked_first,
    score_sheet,
)

MATERIALS = tuple(MAKES)
PENALTIES: dict[Offence, int] = {"fall": 1, "touch": 1, "cross": 2}
FASTEST_BONUS = -2

TOUCH_TIME = 300
PUT_BACK_TIME = 2000
TIME_LIMIT = 60_000
MOVE_LIMIT = 80
PENALTY_LIMIT = 10
CUT_OFF_POINTS = 12

_ACTIONS: dict[type[SkiingMove], Action] = {
    SkiingBlow: "blow",
    SkiingWait: "wait",
    SkiingTouch: "touch",
    SkiingCross: "cross",
}


class SkiingState(Struct, frozen=True):
    teams: int
    options: SkiingOptions
    run: SkiingRun
    """The current run. Its status is `running` unless the game is over."""
    ball: SkiingBall = START
    earlier_runs: tuple[SkiingRun, ...] = ()
    drawn_course: Course | None = None

    @property
    def course(self) -> Course:
        return self.drawn_course or course_of(self.options)

    @property
    def to_play(self) -> int | None:
        """The seat that is to move. A team's lower seat starts, and the two then alternate."""
        return 2 * self.run.team + self.run.moves % 2 if self.run.status == "running" else None


class Skiing(Ruleset[SkiingOptions, SkiingState, SkiingMove, SkiingView]):
    id = "downdraft-skiing"
    title = "Downdraft Skiing"
    summary = "Pairs blow a ball down a slalom of cans, against the clock. Fewest points wins."
    credit = "By Gamebot, for the Board Game Designers Forum's Game Design Showdown of January 2006."
    min_seats = 2
    max_seats = 16
    usual_seats = 4
    contest_options: ClassVar[Mapping[str, object]] = {"drawn_course": True}
    event_type = SkiingEvent

    def check_setup(self, seats: int, options: SkiingOptions) -> None:
        super().check_setup(seats, options)
        if seats % 2:
            raise Invalid("seats", f"{self.title} is played in pairs, so it takes an even number, not {seats}.")

    def planned_sides(self, seats: int, options: SkiingOptions) -> Sides:
        return tuple(_seats_of(team) for team in range(seats // 2))

    def max_turns(self, seats: int, options: SkiingOptions) -> int:
        return len(MATERIALS) * (seats // 2) * MOVE_LIMIT

    def setup(self, seats: int, options: SkiingOptions, chance: Chance) -> SkiingState:
        drawn = draw_course(options, chance) if options.drawn_course else None
        return SkiingState(seats // 2, options, SkiingRun(1, 0, MATERIALS[0]), drawn_course=drawn)

    def to_move(self, state: SkiingState) -> tuple[int, ...]:
        return () if (seat := state.to_play) is None else (seat,)

    def legal_moves(self, state: SkiingState, seat: int) -> list[SkiingMove]:
        """The listed blows are of moderate strength, and aimed as near to the next gate as their sides allow."""
        table, ball = state.course, state.ball
        dx, dy = 1, 0
        if state.run.gates < len(table.cans):
            can = table.cans[state.run.gates]
            dx, dy = can.x - ball.x, can.y - 150 * away_from(can.gate) - ball.y
        return [
            SkiingBlow(angle_towards(side_of(seat), dx, dy), 1000, 600),
            SkiingWait(DURATIONS[0]),
            SkiingTouch(),
            SkiingCross(angle_towards(side_of(seat + 1), dx, dy), 1000, 600),
        ]

    def move_ranges(self, state: SkiingState, seat: int) -> list[MoveRange]:
        return ranges_of(self.legal_moves(state, seat), partial(_limits, seat))

    def check(self, state: SkiingState, seat: int, move: SkiingMove) -> None:
        reasons = {
            "angle": f"A blow from the {_blown_from(seat, move)} side goes away from it or along the table",
            "strength": "Nobody can blow like that",
            "duration": "Your teammate needs time to act, and will not wait for ever",
        }
        check_limits(move, _limits(seat, move), reasons)

    def default_move(self, state: SkiingState, seat: int) -> SkiingMove:
        return SkiingWait(DURATIONS[1])

    def apply(
        self, state: SkiingState, moves: Mapping[int, SkiingMove], chance: Chance
    ) -> tuple[SkiingState, Sequence[Event]]:
        [(seat, move)] = moves.items()
        rolled = _play(state, seat, move, chance)
        offences: list[Offence] = [rolled.action] if rolled.action in ("touch", "cross") else []
        if rolled.ending == "fell":
            offences.append("fall")
        run = _penalised(rolled.run, offences)
        limit = _limit_reached(run) if run.status == "running" else None
        if limit:
            run = _cut_off(run, state.options.cans)
        events: list[Event] = [replace(rolled, run=run)]
        events += [SkiingPenaltyGiven(seat, offence, PENALTIES[offence]) for offence in offences]
        state = replace(state, run=run, ball=rolled.ball)
        if run.status == "running":
            return state, events
        events.append(SkiingRunEnded(run, limit))
        return _next_run(state, events), events

    def view(self, state: SkiingState, seat: int | None) -> SkiingView:
        table = state.course
        mover = seat if seat == state.to_play else None
        return SkiingView(
            seat=seat,
            options=state.options,
            legal_moves=() if mover is None else self.legal_moves(state, mover),
            move_ranges=() if mover is None else self.move_ranges(state, mover),
            teams=state.teams,
            length=table.length,
            width=WIDTH,
            cans=table.cans,
            ball=state.ball,
            to_play=state.to_play,
            run=state.run,
            earlier_runs=state.earlier_runs,
            time_to_beat=_best_time(state.earlier_runs, state.run.round),
        )

    def sides(self, state: SkiingState) -> Sides:
        return self.planned_sides(2 * state.teams, state.options)

    def imagine(self, view: SkiingView, rng: Chance) -> SkiingState:
        drawn = Course(view.length, view.cans) if view.options.drawn_course else None
        return SkiingState(view.teams, view.options, view.run, view.ball, view.earlier_runs, drawn)

    def score(self, state: SkiingState) -> ScoreSheet:
        runs = (*state.earlier_runs, state.run)
        lines: list[ScoreLine] = []
        for run in runs:
            section = f"Round {run.round}: {MAKES[run.material].name}"
            lines += _run_lines(section, run, state.options.cans)
            if _ends_round(state, run):
                lines += [
                    ScoreLine(section, "Fastest", _seats_of(team), FASTEST_BONUS) for team in _fastest(runs, run.round)
                ]
        return score_sheet(2 * state.teams, lines, "points", lowest_wins=True)

    def outcome(self, state: SkiingState) -> Outcome:
        runs, totals = (*state.earlier_runs, state.run), self.score(state).totals
        times = [sum(run.time for run in runs if run.team == team) for team in range(state.teams)]
        ranks = rank_sides(self.sides(state), [(-totals[2 * team], -time) for team, time in enumerate(times)])
        return Outcome(ranks, totals, ranked_first(ranks))

    def data(self) -> Mapping[str, object]:
        return {
            "width": WIDTH,
            "can_spacing": course.CAN_SPACING,
            "can_radius": course.CAN_RADIUS,
            "ball_radius": course.BALL_RADIUS,
            "start": START,
            "balls": MAKES,
            "top_speed": course.TOP_SPEED,
            "max_strength": STRENGTHS[1],
            "half_reach": course.HALF_REACH,
            "shake": {
                "gentle_angle": course.ANGLE_SHAKE[0],
                "hardest_angle": course.ANGLE_SHAKE[1],
                "strength": course.STRENGTH_SHAKE,
            },
            "penalties": PENALTIES,
            "fastest_bonus": FASTEST_BONUS,
            "touch_time": TOUCH_TIME,
            "put_back_time": PUT_BACK_TIME,
            "cut_off": {"time": TIME_LIMIT, "moves": MOVE_LIMIT, "penalties": PENALTY_LIMIT, "points": CUT_OFF_POINTS},
        }


def _seats_of(team: int) -> tuple[int, ...]:
    return 2 * team, 2 * team + 1


def _blown_from(seat: int, move: SkiingMove) -> Side:
    return side_of(seat + 1 if isinstance(move, SkiingCross) else seat)


def _limits(seat: int, move: SkiingMove) -> Limits:
    limits = {"angle": ANGLES[_blown_from(seat, move)], "strength": STRENGTHS, "duration": DURATIONS}
    return {field: limits[field] for field in move.__struct_fields__}


def _play(state: SkiingState, seat: int, move: SkiingMove, chance: Chance) -> SkiingBallRolled:
    """Blow, touch or leave the ball, and let it run. The clock stops when it leaves the table after the last gate."""
    run, ball, make = state.run, state.ball, MAKES[state.run.material]
    intent, shot, wobble = None, None, 0
    if isinstance(move, SkiingBlow | SkiingCross):
        intent = SkiingPuff(move.angle, move.strength)
        shot, wobble = shaken(intent, make, state.options.shake, chance)
        ball = blow_on(ball, make, _blown_from(seat, move), shot, wobble)
    if isinstance(move, SkiingTouch):
        ball, duration = SkiingBall(ball.x, ball.y), TOUCH_TIME
    else:
        duration = move.duration
    rolled = roll(state.course, make, ball, run.gates, min(duration, TIME_LIMIT - run.time))
    run = replace(
        run,
        status="finished" if rolled.ending == "finished" else "running",
        time=run.time + rolled.path[-1].t + (PUT_BACK_TIME if rolled.ending == "fell" else 0),
        moves=run.moves + 1,
        gates=run.gates + len(rolled.gates),
    )
    action = _ACTIONS[type(move)]
    return SkiingBallRolled(
        seat, action, intent, shot, wobble, rolled.path, rolled.gates, rolled.hits, rolled.ending, rolled.ball, run
    )


def _penalised(run: SkiingRun, offences: Sequence[Offence]) -> SkiingRun:
    return replace(
        run,
        falls=run.falls + offences.count("fall"),
        touches=run.touches + offences.count("touch"),
        crossings=run.crossings + offences.count("cross"),
        points=run.points + sum(PENALTIES[offence] for offence in offences),
    )


def _limit_reached(run: SkiingRun) -> Literal["time", "moves", "penalties"] | None:
    if run.points >= PENALTY_LIMIT:
        return "penalties"
    if run.time >= TIME_LIMIT:
        return "time"
    return "moves" if run.moves >= MOVE_LIMIT else None


def _cut_off(run: SkiingRun, cans: int) -> SkiingRun:
    return replace(run, status="cut_off", time=TIME_LIMIT, points=CUT_OFF_POINTS + cans - run.gates)


def _ends_round(state: SkiingState, run: SkiingRun) -> bool:
    return run.team == state.teams - 1 and run.status != "running"


def _next_run(state: SkiingState, events: list[Event]) -> SkiingState:
    """Begin the next run, or end the game. Each team has one run with each ball."""
    runs, round, team = (*state.earlier_runs, state.run), state.run.round, state.run.team + 1
    if _ends_round(state, state.run):
        events.append(SkiingRoundEnded(round, _fastest(runs, round)))
        if round == len(MATERIALS):
            return state
        round, team = round + 1, 0
    return replace(state, run=SkiingRun(round, team, MATERIALS[round - 1]), ball=START, earlier_runs=runs)


def _best_time(runs: Iterable[SkiingRun], round: int) -> int | None:
    return min((run.time for run in runs if run.round == round and run.status == "finished"), default=None)


def _fastest(runs: Sequence[SkiingRun], round: int) -> tuple[int, ...]:
    best = _best_time(runs, round)
    return tuple(run.team for run in runs if (run.round, run.status, run.time) == (round, "finished", best))


def _run_lines(section: str, run: SkiingRun, cans: int) -> Iterator[ScoreLine]:
    seats = _seats_of(run.team)
    if run.status == "cut_off":
        items = {"Cut off": CUT_OFF_POINTS, "Gates not passed": cans - run.gates}
    else:
        items = {
            "Falls": run.falls * PENALTIES["fall"],
            "Illegal touches": run.touches * PENALTIES["touch"],
            "Leaving a side": run.crossings * PENALTIES["cross"],
        }
    yield from (ScoreLine(section, label, seats, points) for label, points in items.items() if points)
    if run.status != "running":
        yield ScoreLine(section, "Time in ms", seats, run.time, counts=False)
