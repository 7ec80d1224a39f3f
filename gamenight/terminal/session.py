"""The loop of a game in the terminal: show what happened, ask for a move, send it."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from rich.text import Text

from gamenight import engine
from gamenight.kit.renderer import Scene
from gamenight.kit.schema import Event, Move, MoveRange
from gamenight.terminal.screen import Screen
from gamenight.terminal.venue import Venue
from service.domain.errors import Refusal
from service.domain.games import usual_rival
from service.domain.projection import ShownGame

HELP = """\
  2             play move 2; you are asked for its values, if it has any
  2 40 900      the same with its values in order, or any of its fields by name: 2 speed=900
  try 2 40 900  see where a shot would go with no hand shake
  hint          what a house bot would do
  table, score, rules, say TEXT, resign, quit"""


class Left(Exception):
    """The player quit before the game was over."""


class Unclear(Exception):
    """What the player typed is not a move. The message says why."""


class Session:
    """`read` shows a prompt and returns a line, as `input` does."""

    def __init__(self, venue: Venue, screen: Screen, read: Callable[[str], str] = input) -> None:
        self._venue = venue
        self._screen = screen
        self._read = read

    def run(self) -> ShownGame:
        """Play to the end. Raises `Left`."""
        undrawn: list[Event] = []
        wait = False
        while True:
            game, events = self._venue.look(wait)
            undrawn += events
            wait = game.seat not in game.to_move
            if game.view is None:
                if game.status != "waiting":
                    self._screen.show(f"The game did not begin: it is {game.status}.")
                    return game
                continue
            names = [seat.name or f"seat {number}" for number, seat in enumerate(game.seats)]
            scene = self._screen.scene(game.view, names, undrawn)
            self._screen.news(scene, events)
            if game.status != "active":
                self._finish(game, scene)
                return game
            if not wait:
                self._take_turn(game, scene)
                undrawn = []
            elif game.seat is None and events:
                self._screen.table(scene, f"Turn {game.turn}")
                undrawn = []

    def _finish(self, game: ShownGame, scene: Scene[Any]) -> None:
        self._screen.table(scene, "The end")
        if game.result:
            self._screen.result(game.result, self._venue.score().unit, scene)
        else:
            self._screen.show(f"The game is {game.status}, and has no result.")

    def _take_turn(self, game: ShownGame, scene: Scene[Any]) -> None:
        """Read commands until one of them may have changed the game."""
        self._draw(game, scene)
        while True:
            word, _, rest = self._ask("Your move (? for help): ").partition(" ")
            try:
                if self._obey(word.lower(), rest.strip(), game, scene):
                    return
            except Unclear as unclear:
                self._screen.show(Text(str(unclear), "red"))
            except Refusal as refusal:
                self._screen.show(Text(refusal.detail, "red"))
                if refusal.code in ("turn_timed_out", "turn_already_played", "not_your_turn", "game_over"):
                    return

    def _draw(self, game: ShownGame, scene: Scene[Any]) -> None:
        deadline = game.seats[scene.view.seat].deadline
        clock = f", {(deadline - game.server_time).total_seconds():.0f} s to move" if deadline else ""
        self._screen.table(scene, f"Turn {game.turn}{clock}")
        self._screen.menu(scene)

    def _obey(self, word: str, rest: str, game: ShownGame, scene: Scene[Any]) -> bool:
        match word:
            case "?" | "help":
                self._screen.show(HELP)
            case "table":
                self._draw(game, scene)
            case "score":
                self._screen.score_sheet(self._venue.score(), scene)
            case "rules":
                self._screen.rule_book()
            case "hint":
                self._hint(scene)
            case "try":
                self._rehearse(self._move(rest.split(), scene), scene)
            case "say" if rest:
                self._venue.say(rest)
            case "quit" | "q":
                raise Left
            case "resign":
                self._venue.resign()
                return True
            case _:
                self._venue.play(game.turn, self._move([word, *rest.split()] if word else [], scene))
                return True
        return False

    def _move(self, words: Sequence[str], scene: Scene[Any]) -> Move:
        """The menu's entry that the first word numbers, with the values that the others give."""
        moves: Sequence[Move] = scene.view.legal_moves
        if not words and len(moves) == 1:
            words = ["1"]
        if not words or words[0] not in map(str, range(1, len(moves) + 1)):
            raise Unclear(f"Type a move's number, from 1 to {len(moves)}, or ? for help.")
        move, spans = moves[int(words[0]) - 1], _spans(scene, int(words[0]) - 1)
        if len(words) == 1:
            return replace(move, **{field: self._ask_value(move, span) for field, span in spans.items()})
        values: dict[str, object] = {}
        for place, word in enumerate(words[1:]):
            field, _, text = word.rpartition("=")
            if (field := field or "".join(list(spans)[place : place + 1])) not in move.__struct_fields__:
                raise Unclear(f"This move takes {', '.join(spans) or 'no values'}.")
            values[field] = _value(text, spans[field]) if field in spans else _json_or_text(text)
        filled: Move = self._screen.rules.parse_move(engine.to_json(move) | values)
        return filled

    def _ask_value(self, move: Move, span: MoveRange) -> int:
        offered: int = getattr(move, span.field)
        if span.min == span.max:
            return offered
        if description := _description(move, span.field):
            self._screen.show(Text(f"  {description}", "dim"))
        while text := self._ask(f"  {span.field}, {span.min} to {span.max} [{offered}]: "):
            try:
                return _value(text, span)
            except Unclear as unclear:
                self._screen.show(Text(f"  {unclear}", "red"))
        return offered

    def _hint(self, scene: Scene[Any]) -> None:
        """Show a house bot's move as what to type: the nearest entry of the menu, and the values that differ."""
        best = engine.house_move(usual_rival(self._screen.rules.id), scene.view, seed=0)
        entries = []
        for index, move in enumerate(scene.view.legal_moves):
            if type(move) is type(best):
                spans, listed = _spans(scene, index), engine.to_json(move)
                values = {
                    key: value for key, value in engine.to_json(best).items() if key in spans or value != listed[key]
                }
                entries.append((len(values) - len(spans), index, values))
        _, index, values = min(entries)
        typed = [str(index + 1), *(f"{key}={msgspec.json.encode(value).decode()}" for key, value in values.items())]
        self._screen.show(self._screen.renderer.move(scene.view.legal_moves[index], scene), f"Type {' '.join(typed)}")

    def _rehearse(self, move: Move, scene: Scene[Any]) -> None:
        """Show where a shot would go. It is made in an imagined world, so it reveals nothing hidden."""
        seat, rules = scene.view.seat, self._screen.rules
        world = engine.imagine(scene.view)
        if not scene.view.move_ranges or len(world.to_move) > 1:
            raise Unclear("Only a shot that is played at once can be tried.")
        world = world.simulate(move, seat)
        events = [rules.view_event(event, seat) for event in world.events]
        imagined = Scene(world.view(seat), scene.names, events, scene.width)
        self._screen.table(imagined, "Only a try, with no shake; any cards and dice are guesses")
        self._screen.news(imagined, events)

    def _ask(self, prompt: str) -> str:
        try:
            return self._read(prompt).strip()
        except EOFError:
            raise Left from None


def _spans(scene: Scene[Any], index: int) -> dict[str, MoveRange]:
    return {span.field: span for span in scene.view.move_ranges if span.move == index}


def _value(text: str, span: MoveRange) -> int:
    try:
        if span.min <= int(text) <= span.max:
            return int(text)
    except ValueError:
        pass
    raise Unclear(f"{span.field} takes a whole number from {span.min} to {span.max}, not {text!r}.")


def _json_or_text(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return text


def _description(move: Move, field: str) -> str:
    _, schemas = msgspec.json.schema_components([type(move)])
    return str(schemas[type(move).__name__]["properties"][field].get("description", ""))
