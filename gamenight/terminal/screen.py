"""All that `gamenight play` prints, for any game."""

import re
from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import Any

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.rule import Rule
from rich.segment import Segment, Segments
from rich.text import Text

from gamenight.kit.renderer import AnyRenderer, Scene, grid
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, ScoreSheet, View
from gamenight.terminal.plain import PlainRenderer
from service.domain.events import MessageSent, MovePlayed, SeatDeclined, SeatForfeited, SeatTaken
from service.domain.game import Result
from service.domain.games import box_for

NARROWEST, WIDEST = 60, 100
CONTROL_CHARACTERS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Screen:
    def __init__(self, rules: AnyRuleset, console: Console | None = None) -> None:
        self.rules = rules
        self.box = box_for(rules)
        self.renderer: AnyRenderer = resolve_name(self.box.terminal)() if self.box.terminal else PlainRenderer()
        self.console = console or Console(markup=False, emoji=False, highlight=False)

    def scene(self, view: View, names: Sequence[str], events: Sequence[Event] = ()) -> Scene[Any]:
        apart = [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names)]
        return Scene(view, apart, events, min(max(self.console.width, NARROWEST), WIDEST))

    def show(self, *things: RenderableType) -> None:
        """Print each on lines of its own. Control characters are replaced, so users' text cannot drive the terminal."""
        options = self.console.options.update(width=min(self.console.width, WIDEST), markup=False, highlight=False)
        segments = [segment for thing in things for segment in self.console.render(thing, options)]
        self.console.print(Segments([Segment(CONTROL_CHARACTERS.sub("?", text), style) for text, style, _ in segments]))

    def news(self, scene: Scene[Any], events: Sequence[Event]) -> None:
        self.show(*(Text(f"  {line}") for event in events for line in self._lines(event, scene)))

    def _lines(self, event: Event, scene: Scene[Any]) -> Iterator[str]:
        names = scene.names
        match event:
            case MessageSent(text=None):
                yield f"{names[event.seat]} whispers to somebody."
            case MessageSent():
                yield f"{names[event.seat]} {'says' if event.to == 'all' else 'whispers'}: {event.text}"
            case SeatTaken():
                yield f"{event.name} takes seat {event.seat}."
            case SeatDeclined():
                yield f"{event.name} declines."
            case SeatForfeited():
                yield f"{names[event.seat]} {'resigns' if event.reason == 'resignation' else 'forfeits on time'}."
            case MovePlayed(by="timeout"):
                yield f"{names[event.seat]} runs out of time."
        if isinstance(event, MovePlayed | self.rules.event_type) and (line := self.renderer.event(event, scene)):
            yield line

    def table(self, scene: Scene[Any], heading: str) -> None:
        self.show("", Rule(Text(heading, "bold"), align="left", style="dim"), self.renderer.table(scene), "")

    def menu(self, scene: Scene[Any]) -> None:
        moves = scene.view.legal_moves
        entries = [
            Text.assemble((f"{number:>{len(str(len(moves)))}}", "bold"), " ", self.renderer.move(move, scene))
            for number, move in enumerate(moves, 1)
        ]
        if len(entries) <= 8:
            self.show(*entries)
        else:
            self.show(Columns(entries, padding=(0, 2), column_first=True))

    def rule_book(self) -> None:
        self.show(Markdown(self.box.read_rules()))

    def score_sheet(self, sheet: ScoreSheet, scene: Scene[Any]) -> None:
        rows = [
            [line.section, line.label, ", ".join(scene.names[seat] for seat in line.seats), line.points]
            for line in sheet.lines
        ]
        rows += [["Total", "", scene.name(seat), total] for seat, total in enumerate(sheet.totals)]
        self.show(grid(["", "", "Player", sheet.unit.capitalize()], rows))

    def result(self, result: Result, unit: str, scene: Scene[Any]) -> None:
        order = sorted(range(len(result.ranks)), key=lambda seat: result.ranks[seat])
        rows = [[result.ranks[seat], scene.name(seat), result.scores[seat]] for seat in order]
        winners = " and ".join(scene.names[seat] for seat in result.winners)
        if len(result.winners) == len(order) > 1 and len(set(result.ranks)) == 1:
            verdict = "All share first place."
        elif scene.view.seat in result.winners:
            verdict = "You win!" if len(result.winners) == 1 else f"You win! The winners are {winners}."
        elif not winners:
            verdict = "The game was not won."
        else:
            verdict = f"{winners} wins." if len(result.winners) == 1 else f"{winners} win."
        self.show(grid(["Place", "Player", unit.capitalize()], rows), "", Text(verdict, "bold"))
