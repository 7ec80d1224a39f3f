"""Tobacconist Tobogganists in the terminal."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.games.tobogganists.mountain import FOOT_Y, LANE_WIDTH, LANES, LENGTH, WIDTH
from gamenight.games.tobogganists.rules import RUNS
from gamenight.games.tobogganists.schema import (
    TobogganBillboardPlaced,
    TobogganCigarettePlaced,
    TobogganEndedEarly,
    TobogganMove,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
    TobogganPlaceNothing,
    TobogganPush,
    TobogganPushed,
    TobogganView,
)
from gamenight.kit import Event
from gamenight.kit.canvas import Canvas
from gamenight.kit.renderer import Renderer, Scene, colour_of, grid

COLUMNS, ROWS = 30, 20
OUTCOMES = {
    "off_side": "goes off the side",
    "stuck": "gets stuck",
    "touched": "bumps down to the foot",
    "clean": "reaches the foot clean",
}


class TobogganRenderer(Renderer[TobogganView, TobogganMove]):
    def table(self, scene: Scene[TobogganView]) -> RenderableType:
        view = scene.view
        notes = [
            f"▮ cigarettes: {view.cigarettes_left} left",
            f"= billboards: {view.billboards_left} left",
            f"Steepness: {view.options.steepness}°",
            *(f"Team: {' and '.join(scene.names[seat] for seat in team)}" for team in view.options.teams or ()),
        ]
        if view.legal_moves and view.phase == "push":
            notes += ["", "Direction: 1350 ↙  900 ↓  450 ↘"]
        picture = Table.grid()
        heights = "\n".join(f"{row * LENGTH // ROWS:>4} " if row % 4 == 0 else "" for row in range(ROWS))
        picture.add_row("   x", " " + "".join(f"{x:<5}" for x in range(0, WIDTH, 100)))
        picture.add_row(Text(f"   y\n{heights}", "dim"), _mountain(scene))
        return Columns([picture, Group(_pad(scene), "", *notes)])

    def move(self, move: TobogganMove, scene: Scene[TobogganView]) -> str:
        match move:
            case TobogganPush():
                return "Push the toboggan"
            case TobogganPlaceCigarette():
                return f"Cigarette at {_place(scene, move.hole)}"
            case TobogganPlaceBillboard():
                return f"Billboard {_letter(scene, move.first)} to {_letter(scene, move.second)}"
            case TobogganPlaceNothing():
                return f"No {scene.view.phase}"

    def event(self, event: Event, scene: Scene[TobogganView]) -> str | None:
        match event:
            case TobogganPushed(shot=shot, run=run):
                push = f"pushes from {shot.x} at {shot.speed} mm/s, direction {shot.direction}"
                return f"{scene.names[event.seat]} {push}, and {OUTCOMES[run.outcome]} for {run.points}."
            case TobogganCigarettePlaced():
                return f"{scene.names[event.seat]} stands a cigarette at {_place(scene, event.hole)}."
            case TobogganBillboardPlaced(billboard=billboard):
                ends = f"{_place(scene, billboard.first)} to {_place(scene, billboard.second)}"
                return f"{scene.names[event.seat]} hangs a billboard from {ends}."
            case TobogganEndedEarly():
                return f"Nobody scored in run {event.row}, so the game is over."
        return None


def _mountain(scene: Scene[TobogganView]) -> Canvas:
    """Draw the mountain, with holes numbered while a cigarette is on offer, and cigarettes lettered for a billboard."""
    view = scene.view
    holes = [(hole.x, hole.y) for hole in view.holes]
    canvas = Canvas((0, 0), (WIDTH, LENGTH), COLUMNS + 2, ROWS + 2, stretch=True)
    for lane, value in enumerate(LANES):
        canvas.put((lane * LANE_WIDTH + LANE_WIDTH / 2 - 1, (FOOT_Y + LENGTH) / 2), f"└─{value}──┘", "bold")
    for event in [event for event in scene.events if isinstance(event, TobogganPushed)][-1:]:
        canvas.path(event.path, style=colour_of(event.seat))
        canvas.put((event.run.x, event.run.y), "●", colour_of(event.seat))
    for billboard in view.billboards:
        canvas.line(holes[billboard.first], holes[billboard.second], "=", "bold")
    for number, move in enumerate(view.legal_moves, 1):
        if isinstance(move, TobogganPlaceCigarette):
            canvas.put(holes[move.hole], str(number), "dim")
    for hole in view.cigarettes:
        lettered = view.legal_moves and view.phase == "billboard"
        canvas.put(holes[hole], _letter(scene, hole) if lettered else "▮", "bold dark_orange")
    return canvas


def _pad(scene: Scene[TobogganView]) -> RenderableType:
    view, rows = scene.view, []
    for seat, total in enumerate(view.totals):
        points = "".join(f"{run.points} " for run in view.runs if run.seat == seat)
        rows.append([scene.name(seat), points, total])
    return grid(["", " ".join(str(run + 1) for run in range(RUNS)), "Total"], rows)


def _place(scene: Scene[TobogganView], hole: int) -> str:
    return f"({scene.view.holes[hole].x}, {scene.view.holes[hole].y})"


def _letter(scene: Scene[TobogganView], hole: int) -> str:
    return chr(ord("A") + sorted(scene.view.cigarettes).index(hole))
