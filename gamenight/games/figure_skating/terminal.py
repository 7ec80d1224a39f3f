"""Competitive Figure Skating in the terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.games.figure_skating import schema
from gamenight.games.figure_skating.marks import AMOUNTS
from gamenight.games.figure_skating.odds import aimed, next_die_stays
from gamenight.games.figure_skating.rink import COLOURS, RINK, SPOTS, judges_place, shape_of
from gamenight.games.figure_skating.schema import Nationality, SkatingBlock, SkatingMove, SkatingView
from gamenight.games.figure_skating.state import NATIONALITIES
from gamenight.kit import Event, MovePlayed
from gamenight.kit.canvas import Canvas
from gamenight.kit.renderer import Renderer, Scene, colour_of, grid

BLOCKS = ("wide", "low", "0.2", "0.3", "0.4")
"""The blocks' names, by id. The two that are worth 0.1 are named for their shapes."""
SHOWN_CARES = (1000, 4000, 8000)


class SkatingRenderer(Renderer[SkatingView, SkatingMove]):
    def table(self, scene: Scene[SkatingView]) -> RenderableType:
        view = scene.view
        parts: list[RenderableType] = [_seats(scene), ""]
        if view.nations:
            parts.append("Nations: " + ", ".join(f"{n.nationality.title()} {_points(n.total)}" for n in view.nations))
        if view.options.drawn_blocks and view.phase != "over":
            parts += [_drawn_blocks(view), ""]
        if view.phase in ("routine", "toss") or _latest_toss(scene):
            beside = Table.grid(padding=(0, 2))
            beside.add_row(_rink(scene), _stacks(view))
            parts.append(beside)
        if view.phase == "reveal":
            rows = [[skater.title(), *map(_amount, by_judge.values())] for skater, by_judge in AMOUNTS.items()]
            parts.append(grid(["Skater", *(f"{judge.title()} judge" for judge in NATIONALITIES)], rows))
        return Group(*parts, _situation(scene))

    def move(self, move: SkatingMove, scene: Scene[SkatingView]) -> str:
        match move:
            case schema.SkatingSetAside():
                return f"Back the {move.card.title()} team"
            case schema.SkatingReveal():
                return f"{move.card.title()} {'skater' if scene.view.seat == scene.view.performer else 'judge'}"
            case schema.SkatingStandBlock():
                return f"{BLOCKS[move.block]} at {move.spot}"
            case schema.SkatingStack():
                return f"{move.colour} on {BLOCKS[move.block]}"
            case schema.SkatingToss():
                at = [b for b in scene.view.blocks if b.spot is not None and SPOTS[b.spot] == (move.x, move.y)]
                return f"Toss at the {BLOCKS[at[0].id]} block" if at else f"Toss at {move.x}, {move.y}"
        return "End routine" if isinstance(move, schema.SkatingEndRoutine) else "Keep the die"

    def event(self, event: Event, scene: Scene[SkatingView]) -> str | None:
        names = scene.names
        match event:
            case MovePlayed(seat=seat, move=schema.SkatingKeepDie()):
                return f"{names[seat]} does not toss."
            case schema.SkatingCardsRevealed():
                judges = [f"{names[n]} {card.title()}" for n, card in enumerate(event.cards) if n != event.performer]
                skater = event.cards[event.performer].title()
                return f"{names[event.performer]} is the {skater} skater. Judges: {', '.join(judges)}."
            case schema.SkatingBlockStood():
                return f"{names[event.seat]} stands the {BLOCKS[event.block]} block on spot {event.spot}."
            case schema.SkatingDieStacked():
                fate = "and the stack falls" if event.fallen else f"making {_points(event.block.worth)}"
                return f"{names[event.seat]} puts {event.die.colour} on the {BLOCKS[event.block.id]} block, {fate}."
            case schema.SkatingRoutineEnded():
                return f"{names[event.seat]} ends a routine worth {_points(event.worth)}."
            case schema.SkatingDieTossed():
                blows = [
                    f"the {BLOCKS[hit.block.id]} block, which sheds {len(hit.shed) or 'none'}" for hit in event.hits
                ]
                return f"{names[event.seat]} tosses and hits {', then '.join(blows) or 'nothing, which costs 0.5'}."
            case schema.SkatingMarked(performance=marks):
                merit, impression = _points(marks.technical_merit), _points(marks.artistic_impression)
                return f"{names[marks.performer]}: technical merit {merit}, artistic impression {impression}."
            case schema.SkatingOrderFixed():
                return f"The order of round 2: {', '.join(names[seat] for seat in event.order)}."
            case schema.SkatingTeamsShown():
                return f"The teams: {', '.join(f'{names[n]} {team.title()}' for n, team in enumerate(event.teams))}."
        return None


def _points(tenths: int) -> str:
    return f"{tenths / 10:.1f}"


def _amount(tenths: int) -> str:
    return f"{tenths / 10:+.1f}"


def _letters(cards: Sequence[Nationality]) -> str:
    return "".join(card[0].upper() for card in cards)


def _seats(scene: Scene[SkatingView]) -> RenderableType:
    view, rows = scene.view, []
    for seat in view.order:
        notes = [f"backs {team.title()}"] if (team := view.teams[seat]) else []
        if view.cards:
            card, skater = view.cards[seat], view.cards[view.performer]
            role = "skater" if seat == view.performer else f"judge {_amount(AMOUNTS[skater][card])}"
            notes.insert(0, f"{card.title()} {role}")
        cards = view.hand if seat == view.seat else view.unplayed[seat]
        rows.append([scene.name(seat), _points(view.totals[seat]), _letters(cards), ", ".join(notes)])
    return grid([f"Round {view.round}", "Total", "Cards", ""], rows)


def _drawn_blocks(view: SkatingView) -> RenderableType:
    shapes = [shape_of(block) for block in view.blocks]
    widths, sways = [str(shape.width) for shape in shapes], [f"{shape.sway:.2f}" for shape in shapes]
    return grid(["Drawn blocks", *BLOCKS], [["Width, mm", *widths], ["Sway, mm", *sways]])


def _latest_toss(scene: Scene[SkatingView]) -> schema.SkatingDieTossed | None:
    """The latest toss, or None if there was none or the rink has been cleared since."""
    kinds = schema.SkatingDieTossed | schema.SkatingCardsRevealed
    latest = next((event for event in reversed(scene.events) if isinstance(event, kinds)), None)
    return latest if isinstance(latest, schema.SkatingDieTossed) else None


def _rink(scene: Scene[SkatingView]) -> RenderableType:
    view, canvas = scene.view, Canvas((0, 0), (RINK, RINK), 27, 12, stretch=True)
    for spot, point in enumerate(SPOTS):
        canvas.put(point, str(spot) if view.phase == "routine" else "+", "dim")
    if tossed := _latest_toss(scene):
        canvas.path(tossed.path, style=colour_of(tossed.seat))
    for block in view.blocks:
        if block.spot is not None:
            canvas.put(SPOTS[block.spot], BLOCKS[block.id], "bold reverse")
    for seat in set(view.order) - {view.performer} if view.cards else ():
        place = judges_place(len(view.order), view.performer, seat)
        canvas.put(place, "you" if seat == view.seat else "v", colour_of(seat))
    return Group(canvas, Text("x →, y ↓; spots at 80,\n160, 240 and 320 mm", "dim"))


def _stacks(view: SkatingView) -> RenderableType:
    standing = [block for block in view.blocks if block.spot is not None]
    if not standing:
        return "\nNo block is standing."
    stacks = grid(
        ["Block", "Dice", "Worth", "Lean"],
        [[BLOCKS[block.id], _dice(block), _points(block.worth), f"{block.lean}%"] for block in standing],
    )
    if view.phase != "routine" or view.seat != view.performer:
        return stacks
    return Group(stacks, "", grid(["Next", "Aim x, y", "Stays: 1/4/8 s"], [_next_die(view, b) for b in standing]))


def _dice(block: SkatingBlock) -> Text:
    return Text.assemble(*((die.colour[0].upper(), die.colour) for die in block.dice))


def _next_die(view: SkatingView, block: SkatingBlock) -> list[str]:
    aim = aimed(block, "red", 0)
    chances = "/".join(f"{100 * next_die_stays(block, care, view.options.shake):.0f}" for care in SHOWN_CARES)
    return [BLOCKS[block.id], f"{aim.x}, {aim.y}", f"{chances}%"]


def _situation(scene: Scene[SkatingView]) -> str:
    view, performer = scene.view, scene.names[scene.view.performer]
    loose = ", ".join(f"{view.loose_dice.count(colour)} {colour}" for colour in COLOURS)
    return {
        "set_aside": "Everyone secretly sets a card aside, and backs that nation.",
        "reveal": f"\n{performer} performs next. Everyone plays a card: R Russian, A American or O Other.",
        "routine": f"{view.time_left / 1000:.1f} s left, worth {_points(view.worth)}. Loose dice: {loose}.\n"
        "Standing a block at a spot takes 3 s. The wide and the low block are worth 0.1.",
        "toss": f"{performer}'s routine is worth {_points(view.worth)}. A toss that hits no block costs 0.5.",
        "over": "",
    }[view.phase]
