"""Triple Lyndig in the terminal."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.text import Text

from gamenight.games.triple_lyndig import rink, schema
from gamenight.games.triple_lyndig.cards import CARDS, Card
from gamenight.games.triple_lyndig.schema import LyndigMove, LyndigView
from gamenight.kit import Event, MovePlayed, without
from gamenight.kit.canvas import Canvas
from gamenight.kit.renderer import Renderer, Scene, colour_of, grid

HITCHES = {
    "apart": "the pucks are in different zones",
    "same_zone": "a puck is in the zone where it began the turn",
    "no_ring": "the Skater is on no ring",
}
LEGEND = (
    "S Skater, P Partner, @ octopus, ) banana, ! flag; zones are numbered on their bullseyes. "
    f"x runs right to {rink.LENGTH}, y down to {rink.WIDTH}."
)


class LyndigRenderer(Renderer[LyndigView, LyndigMove]):
    def table(self, scene: Scene[LyndigView]) -> RenderableType:
        view = scene.view
        skate = view.performances[view.current]
        by_zone = ", ".join(map(str, rink.flags_by_zone(view.flags)))
        parts: list[RenderableType] = [
            Text.assemble(
                f"Program {skate.program}: ",
                Text(" and ").join(scene.name(seat) for seat in skate.team),
                f", {sum(skate.turn_points)} points. Flags left: {view.flags_left}. Flags by zone: {by_zone}.",
            ),
            _rink(scene),
            Text(LEGEND, "dim"),
        ]
        if view.pucks:
            rows = [
                [scene.name(puck.seat), hand.role, f"{puck.x}, {puck.y}", puck.zone, puck.began_in, puck.ring or "none"]
                for puck, hand in zip(view.pucks, view.hands, strict=True)
            ]
            parts.append(grid(["Puck", "Role", "x, y", "Zone", "Began in", "Ring"], rows))
        if any(hand.held for hand in view.hands):
            parts += ["", _cards(view)]
        return Group(*parts)

    def move(self, move: LyndigMove, scene: Scene[LyndigView]) -> str:
        match move:
            case schema.LyndigStart():
                return f"Start in zone {move.zone}"
            case schema.LyndigCommit():
                held = next(hand.held for hand in scene.view.hands if hand.seat == scene.view.seat)
                return f"Commit all but {_names(without(held or (), *move.cards))}"
            case schema.LyndigThrowObstacle():
                return f"Throw the {move.obstacle} from the {move.edge} edge"
            case schema.LyndigFlick():
                return f"Flick, from an aim at zone {scene.view.legal_moves.index(move)}"
            case schema.LyndigPerform():
                return f"Play {CARDS[move.card].name}"
            case schema.LyndigDiscard():
                return f"Discard {_names(move.cards)}" if move.cards else "Keep the whole reserve"
            case schema.LyndigHold():
                return "Throw nothing"
            case schema.LyndigStand():
                return "Stand"
        return "Play no card"

    def event(self, event: Event, scene: Scene[LyndigView]) -> str | None:
        names = scene.names
        match event:
            case MovePlayed(seat=seat, move=schema.LyndigHold()):
                return f"{names[seat]} throws nothing."
            case MovePlayed(seat=seat, move=schema.LyndigStand()):
                return f"{names[seat]} stands."
            case schema.LyndigPerformanceBegan():
                return f"On the ice with {event.flags} flags: {' and '.join(names[seat] for seat in event.team)}."
            case schema.LyndigShot():
                path = event.paths[0]
                end, what = path.frames[-1], "flicks" if event.piece == "puck" else f"throws the {event.piece}"
                where = (
                    "off the rink" if path.left_rink else f"to {end.x}, {end.y} in zone {rink.zone_at(end.x, end.y)}"
                )
                return f"{names[event.seat]} {what} {where}."
            case schema.LyndigPuckFell():
                return f"{names[event.seat]} " + ("is knocked off, and comes back free." if event.free else "falls.")
            case schema.LyndigCardPlayed(play=play):
                return f"{names[play.seat]} plays {CARDS[play.card].name} on {play.ring}: +{play.points}."
            case schema.LyndigTurnEnded():
                scored = f"no cards, as {HITCHES[event.hitch]}" if event.hitch else f"{event.points} points"
                return f"Turn {event.number} of the performance: {scored}."
            case schema.LyndigPerformanceEnded(performance=skate):
                return f"The performance ends with {sum(skate.turn_points)} points and a bonus of {skate.bonus}."
        return None


def _names(cards: Iterable[str]) -> str:
    return ", ".join(CARDS[card].name for card in cards)


def _rink(scene: Scene[LyndigView]) -> Canvas:
    view = scene.view
    canvas = Canvas((0, 0), (rink.LENGTH, rink.WIDTH), min(scene.width, 65), 16, stretch=True)
    canvas.line((5, rink.ZONE_SIZE), (rink.LENGTH - 5, rink.ZONE_SIZE), "╌", "dim")
    for x in rink.ZONE_SIZE, 2 * rink.ZONE_SIZE:
        canvas.line((x, 5), (x, rink.WIDTH - 5), "╎", "dim")
    for zone, middle in enumerate(rink.BULLSEYES):
        canvas.ring(middle, rink.RING_RADII["average"], "·", "dim")
        canvas.put(middle, f"({zone})", "dim")
    for shot in [event for event in scene.events if isinstance(event, schema.LyndigShot)][-1:]:
        canvas.path(shot.paths[0].frames, "•", colour_of(shot.seat))
    for flag in view.flags:
        if flag.hole:
            canvas.put((flag.hole.x, flag.hole.y), "!", "bold")
    for obstacle in view.obstacles:
        canvas.put((obstacle.x, obstacle.y), "@" if obstacle.kind == "octopus" else ")", colour_of(obstacle.seat))
    for puck, letter in zip(view.pucks, "SP", strict=False):
        canvas.put((puck.x, puck.y), letter, f"bold reverse {colour_of(puck.seat)}")
    return canvas


def _values(card: Card) -> str:
    """A card's points on each ring, or a multiplier's factors."""
    sign = "x" if card.kind == "multiplier" else ""
    return "/".join(f"{sign}{card.values[ring]}" if ring in card.values else "-" for ring in rink.RING_RADII)


def _zones(card: Card) -> str:
    """Where a card may be played. Blank if it may be played anywhere."""
    if card.kind == "crossing":
        return "far corner"
    return " ".join(map(str, card.zones)) if len(card.zones) < len(rink.ZONES) else ""


def _cards(view: LyndigView) -> RenderableType:
    """The team's committed cards, or between turns those that it holds."""
    holding = view.phase in ("commit", "discard", "over")
    hands = [hand.committed or (holding and hand.held) or () for hand in view.hands]
    rows = [
        [
            card.name,
            *(str(hand.count(id) or "") for hand in hands),
            _values(card),
            _zones(card),
        ]
        for id, card in CARDS.items()
        if any(id in hand for hand in hands)
    ]
    return grid(["Card", *(hand.role.title() for hand in view.hands), "By ring", "Zones"], rows)
