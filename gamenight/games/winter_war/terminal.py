"""Winter War in the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from gamenight.games.winter_war import felt, fight, odds
from gamenight.games.winter_war.schema import (
    Throwing,
    WinterWarBuddy,
    WinterWarBuddyNamed,
    WinterWarCardsRevealed,
    WinterWarDie,
    WinterWarDuck,
    WinterWarGather,
    WinterWarGatherDieRolled,
    WinterWarInterfere,
    WinterWarInterfered,
    WinterWarMove,
    WinterWarPlay,
    WinterWarPlayer,
    WinterWarSnowballsGathered,
    WinterWarSnowballThrown,
    WinterWarThrow,
    WinterWarView,
    WinterWarYellowSnowball,
)
from gamenight.kit import Event
from gamenight.kit.canvas import Canvas
from gamenight.kit.renderer import Renderer, Scene, colour_of, grid

Fight = Scene[WinterWarView]
LETTERS = "ABC"
DEEDS = {"snowball": "throws", "yellow_snowball": "throws", "duck": "ducks", "gather": "gathers", None: "has no cards"}


class WinterWarRenderer(Renderer[WinterWarView, WinterWarMove]):
    def table(self, scene: Fight) -> RenderableType:
        view = scene.view
        rows = [
            [scene.name(seat), it.area, it.hits, _snowballs(it), it.ducks, it.gathers, _standing(it)]
            for seat, it in enumerate(view.players)
        ]
        notes = [f"Round {view.round}. Snowballs to be gathered: {view.discarded_snowballs}."]
        notes += [
            f"{scene.names[pact.seat]} calls {scene.names[pact.ally]} an ally{', in secret' if pact.secret else ''}."
            for pact in view.alliances
        ]
        if view.phase == "interfere":
            dice = ", ".join(f"{letter} {_die(die)}" for letter, die in zip(LETTERS, view.dice, strict=False))
            notes.append(f"{scene.names[view.gatherers[0]]} is gathering: {dice}.")
        if view.phase == "choose" and view.legal_moves and len(view.players) > 2:
            seats = ", ".join(f"{seat} {name}" for seat, name in enumerate(scene.names) if seat != view.seat)
            notes.append(f"To name an ally, add ally=SEAT to a move, and secret=true to hide it. Seats: {seats}.")
        headings = ["Player", "Area", "Hits", "Snowballs", "Ducks", "Gathers", ""]
        return Group(_felt(scene), grid(headings, rows), "", *notes)

    def move(self, move: WinterWarMove, scene: Fight) -> str:
        view = scene.view
        if isinstance(move, Throwing):
            ball = "yellow snowball" if isinstance(move, WinterWarYellowSnowball) else "snowball"
            return f"Throw a {ball} at {scene.names[move.target]}"
        match move:
            case WinterWarDuck():
                return "Duck (defence 2d12)"
            case WinterWarGather():
                return "Gather (defence 1d12, halved)"
            case WinterWarInterfere() if view.seat is not None:
                die = view.dice[move.die]
                strikes, _, window = odds.interference(view.players[view.seat].area, die, view.options.shake)
                return f"Roll at die {LETTERS[move.die]}, the {die.value} (strikes {strikes:.0%}, window {window:.0%})"
            case WinterWarBuddy():
                return "Stand alone" if move.seat is None else f"Bring {scene.names[move.seat]} onto the podium"
        return "Leave the dice alone"

    def event(self, event: Event, scene: Fight) -> str | None:
        names = scene.names
        match event:
            case WinterWarCardsRevealed():
                return f"Round {event.round}: " + "; ".join(_play(play, scene) for play in event.plays) + "."
            case WinterWarSnowballThrown():
                return _throw(event.throw, scene)
            case WinterWarInterfered():
                result = f"strikes die {LETTERS[event.index]}, which now {_die(event.die)}"
                result = result if event.struck else f"misses die {LETTERS[event.index]}"
                return f"{names[event.seat]}'s d20 {result}{', and breaks a window' if event.windows else ''}."
            case WinterWarSnowballsGathered():
                empty = ", as the discard pile has no more" if event.snowballs < event.odd_dice else ""
                count = ("no snowballs", "one snowball", "two snowballs", "three snowballs")[event.snowballs]
                return f"{names[event.seat]} gathers {count}{empty}."
            case WinterWarGatherDieRolled() if event.die.lies == "window":
                return f"{names[event.seat]} rolls a die off the felt, and breaks a window."
            case WinterWarBuddyNamed(buddy=int() as buddy):
                return f"{names[event.seat]} brings {names[buddy]} onto the podium."
        return None


def _felt(scene: Fight) -> RenderableType:
    view, edge = scene.view, felt.FELT_RADIUS + 30
    canvas = Canvas((-edge, -edge), (edge, edge), scene.width, 19)
    canvas.ring(felt.MIDDLE, felt.FELT_RADIUS, "·", "dim")
    canvas.ring(felt.MIDDLE, felt.CIRCLE_RADIUS, "·", "dim")
    for seat, player in enumerate(view.players):
        canvas.ring(felt.AREAS[player.area], felt.AREA_RADIUS, "o", colour_of(seat))
        canvas.put(felt.AREAS[player.area], str(player.area), f"bold {colour_of(seat)}")
    if view.phase == "interfere":
        for letter, die in zip(LETTERS, view.dice, strict=False):
            canvas.put((die.x, die.y), letter, "bold reverse" if fight.gathers_a_snowball(die) else "bold")
    for throw in view.throws:
        if throw.seat == view.seat:
            canvas.line(felt.AREAS[view.players[throw.seat].area], (throw.x, throw.y), ":", colour_of(throw.seat))
            canvas.put(felt.AREAS[view.players[throw.seat].area], str(view.players[throw.seat].area), "bold")
        canvas.put((throw.x, throw.y), "*", f"bold {colour_of(throw.seat)}")
    key = "The felt is 914 mm across, and an area 204 mm."
    if view.throws:
        key += " * is a thrown d20."
    return Group(canvas, Text(key, "dim"))


def _snowballs(player: WinterWarPlayer) -> str:
    return f"{player.snowballs} + yellow" if player.yellow_snowballs else str(player.snowballs)


def _standing(player: WinterWarPlayer) -> str:
    notes = {"stunned": player.stunned, "must gather": fight.must_gather(player)}
    return ", ".join(note for note, applies in notes.items() if applies)


def _die(die: WinterWarDie) -> str:
    return f"shows {die.value}" if die.lies == "circle" else "is void"


def _play(play: WinterWarPlay, scene: Fight) -> str:
    return f"{scene.names[play.seat]} {DEEDS[play.card]} (defence {play.defence}{', stunned' if play.stunned else ''})"


def _throw(throw: WinterWarThrow, scene: Fight) -> str:
    ball = f"{scene.names[throw.seat]}'s {'yellow snowball' if throw.yellow else 'snowball'}"
    target = scene.names[throw.target]
    if throw.outcome == "window":
        return f"{ball} flies past {target} and breaks a window."
    result = "misses" if throw.outcome == "miss" else "hits and stuns" if throw.yellow else "hits"
    bonus = f" + {throw.bonus}" if throw.bonus else ""
    return f"{ball} {result} {target}, with {throw.roll}{bonus}."
