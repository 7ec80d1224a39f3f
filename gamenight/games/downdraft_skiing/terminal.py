"""Downdraft Skiing in the terminal."""

from math import hypot

from rich.console import Group, RenderableType
from rich.text import Text

from gamenight.games.downdraft_skiing.course import MAKES, side_of
from gamenight.games.downdraft_skiing.schema import (
    SkiingBallRolled,
    SkiingBlow,
    SkiingCross,
    SkiingMove,
    SkiingPenaltyGiven,
    SkiingRoundEnded,
    SkiingRun,
    SkiingRunEnded,
    SkiingTouch,
    SkiingView,
    SkiingWait,
)
from gamenight.kit import Event
from gamenight.kit.canvas import Canvas
from gamenight.kit.physics import direction
from gamenight.kit.renderer import Renderer, Scene, colour_of, grid

OFFENCES = {"fall": "the fall", "touch": "touching the ball", "cross": "leaving a side"}
LIMITS = {"time": "out of time", "moves": "out of moves", "penalties": "too many penalties"}


class SkiingRenderer(Renderer[SkiingView, SkiingMove]):
    def table(self, scene: Scene[SkiingView]) -> RenderableType:
        view, run = scene.view, scene.view.run
        if view.to_play is None:
            return Group(_slalom(scene), "", _times(scene))
        to_beat = "" if view.time_to_beat is None else f", and {_seconds(view.time_to_beat)} to beat"
        return Group(
            _times(scene),
            "",
            f"Round {run.round}, {MAKES[run.material].name}: {_seconds(run.time)} on the clock{to_beat}.",
            Text.assemble(f"Far side, y = {view.width}: ", scene.name(2 * run.team + 1)),
            _slalom(scene),
            Text.assemble("Near side, y = 0: ", scene.name(2 * run.team)),
            Text(f"x runs from 0 to {view.length}. Angles: 0 → 900 ↑ 1800 ← -900 ↓", "dim"),
            _ball(view),
            _goal(view),
        )

    def move(self, move: SkiingMove, scene: Scene[SkiingView]) -> str:
        seat = scene.view.to_play or 0
        match move:
            case SkiingBlow():
                return f"Blow from the {side_of(seat)} side"
            case SkiingWait():
                return "Wait, and let the ball run"
            case SkiingTouch():
                return "Touch the ball to stop it (+1)"
            case SkiingCross():
                return f"Cross over and blow from the {side_of(seat + 1)} side (+2)"

    def event(self, event: Event, scene: Scene[SkiingView]) -> str | None:
        match event:
            case SkiingBallRolled():
                return f"{scene.names[event.seat]} {_deed(event)}.{_sequel(event)}"
            case SkiingPenaltyGiven():
                return f"Penalty: +{event.points} for {OFFENCES[event.offence]}."
            case SkiingRunEnded(run=run, limit=None):
                return f"{_team(scene, run.team)} finish in {_seconds(run.time)}."
            case SkiingRunEnded(run=run, limit=str() as limit):
                return f"{_team(scene, run.team)} are cut off ({LIMITS[limit]}) and score {run.points}."
            case SkiingRoundEnded(fastest=()):
                return f"Nobody finished round {event.round}."
            case SkiingRoundEnded():
                teams = ", ".join(_team(scene, team) for team in event.fastest)
                return f"Fastest in round {event.round}, for -2: {teams}."
        return None


def _slalom(scene: Scene[SkiingView]) -> Canvas:
    """The cans by number, the next gate as a line, and the ball's latest path if it belongs to this run."""
    view = scene.view
    canvas = Canvas((0, view.width), (view.length, 0), scene.width, 13, stretch=True)
    for can in view.cans[view.run.gates :][:1]:
        canvas.line((can.x, can.y), (can.x, 0 if can.gate == "near" else view.width), "┊", "bold green")
    for event in scene.events:
        if isinstance(event, SkiingBallRolled) and (event.run.round, event.run.team) == (view.run.round, view.run.team):
            canvas.path(event.path, style=colour_of(event.seat))
    for index, can in enumerate(view.cans):
        canvas.put((can.x, can.y), f"({index + 1})", "dim" if index < view.run.gates else "bold")
    canvas.put((view.ball.x, view.ball.y), "●", "bold")
    return canvas


def _ball(view: SkiingView) -> str:
    ball = view.ball
    speed = round(hypot(ball.vx, ball.vy))
    motion = f"going {speed} mm/s at angle {round(direction(ball.vx, ball.vy))}" if speed else "at rest"
    return f"The ball ● is at ({ball.x}, {ball.y}), {motion}."


def _goal(view: SkiingView) -> str:
    if view.run.gates == len(view.cans):
        return "Every gate is passed: blow it off any edge."
    can = view.cans[view.run.gates]
    missed = " Go back for it." if view.ball.x >= can.x else ""
    return f"Next gate: the {can.gate} side of can {view.run.gates + 1}, at ({can.x}, {can.y}).{missed}"


def _times(scene: Scene[SkiingView]) -> RenderableType:
    view = scene.view
    cells = {(run.team, run.material): _result(run) for run in (*view.earlier_runs, view.run)}
    rows = [
        [Text(_team(scene, team), colour_of(2 * team)), *(cells.get((team, material), "") for material in MAKES)]
        for team in range(view.teams)
    ]
    return grid(["Team", "Cotton", "Ping-pong", "Paper"], rows)


def _result(run: SkiingRun) -> str:
    time = {"running": "running", "finished": _seconds(run.time), "cut_off": "cut off"}[run.status]
    return f"{time} +{run.points}" if run.points else time


def _deed(event: SkiingBallRolled) -> str:
    if event.intent is None or event.shot is None:
        return "waits" if event.action == "wait" else "stops the ball by hand"
    verb = "blows" if event.action == "blow" else "crosses over and blows"
    meant = "" if event.shot == event.intent else f" (meaning {event.intent.strength} at {event.intent.angle})"
    return f"{verb} {event.shot.strength} at angle {event.shot.angle}{meant}"


def _sequel(event: SkiingBallRolled) -> str:
    moments = [(hit.t, f"hits can {hit.can + 1}") for hit in event.hits]
    moments += [(gate.t, f"passes gate {gate.can + 1}") for gate in event.gates]
    told = [words for _, words in sorted(moments)]
    told += {"on_table": [], "fell": ["falls"], "finished": ["leaves the table"]}[event.ending]
    return f" The ball {', '.join(told)}." if told else ""


def _team(scene: Scene[SkiingView], team: int) -> str:
    return f"{scene.names[2 * team]} and {scene.names[2 * team + 1]}"


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f} s"
