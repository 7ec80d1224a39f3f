"""Running an arena from start to end, with a progress bar."""

from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from gamenight.arena.bots import show_parameters
from gamenight.arena.results import Results
from gamenight.arena.schedule import meetings
from gamenight.replays import write_replay
from service.domain.replay import Replay


class Losses:
    """A folder for the first bot's lost games. It keeps the earliest ones, up to a limit."""

    def __init__(self, folder: Path, limit: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.limit = limit
        self.saved: list[Path] = []

    def save(self, replay: Replay, name: str) -> None:
        if len(self.saved) < self.limit:
            path = self.folder / f"{name}.json"
            write_replay(path, replay)
            self.saved.append(path)


def play_contest(results: Results, deals: int, jobs: int, losses: Losses | None, console: Console) -> None:
    """Add to `results` until the deals are played or its sequential test decides. Each bot's first fault is shown."""
    terms, reported = results.terms, set()
    first = escape(show_parameters(terms.bots[0].parameters)) or "first bot"
    columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn(), TextColumn("{task.description}")
    # A debugger's prompt in a bot needs the terminal to itself.
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal or jobs == 0)
    with progress, closing(meetings(terms, deals, jobs)) as played:
        bar = progress.add_task("", total=deals * sum(map(len, terms.groups)))
        for meeting in played:
            results.add(meeting)
            for fault in (fault for game in meeting.games for fault in game.faults):
                if fault.bot not in reported:
                    reported.add(fault.bot)
                    console.out(fault.report, highlight=False)
            if losses:
                rivals = "".join(f"-bot{bot + 1}" for bot in meeting.group[1:]) if len(terms.groups) > 1 else ""
                for replay in meeting.losses:
                    losses.save(replay, f"{terms.table.ruleset}-{replay.id}{rivals}")
            low, high = results.overall[0].interval()
            progress.update(bar, advance=len(meeting.games), description=f"{first}: {low:.3f} to {high:.3f}")
            if results.verdict != "undecided":
                return
