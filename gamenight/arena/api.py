"""`compare` and `sweep`: the arena as functions. The command only reads its flags and calls them."""

import pickle
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import islice, product
from math import ceil
from os import PathLike
from pathlib import Path
from typing import Any

from rich.console import Console

from gamenight.arena.bots import Bot, BotLike, as_bot
from gamenight.arena.comparison import Comparison
from gamenight.arena.contest import Losses, play_contest
from gamenight.arena.entrants import build_entrant
from gamenight.arena.results import Results
from gamenight.arena.runner import TimeLimits
from gamenight.arena.schedule import all_cores
from gamenight.arena.terms import ContestTerms, enlarged, find_table, make_groups
from gamenight.kit.errors import Invalid
from gamenight.programs.errors import BadProgram
from service.domain.games import find_ruleset, usual_rival

GAMES = 200
SPRT_GAMES = 20_000
MOST_SETTINGS = 1000


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the arena. `comparisons` has the deals that were finished: one, or one for each setting begun."""

    def __init__(self, comparisons: list[Comparison]) -> None:
        self.comparisons = comparisons


def compare(
    ruleset: str,
    bots: Sequence[BotLike],
    *,
    games: int | None = None,
    seed: int | str = 0,
    seats: int | None = None,
    options: object = None,
    contest: bool = False,
    mixed: bool = False,
    gauntlet: bool = False,
    sprt: bool = False,
    sprt_elo: float = 20,
    save_losses: str | PathLike[str] | None = None,
    max_saved: int = 20,
    move_seconds: float = 60,
    idle_seconds: float | None = None,
    jobs: int | None = 0,
) -> Comparison:
    """Play bots against each other. The keywords are the flags of `gamenight arena`. Raises `Invalid` and `BadProgram`.

    Games are played in this process, unless `jobs` is a number of processes, or None for one a core. A bot that
    fails forfeits that game: see `Standing.faults`. Its first failure is written to standard error.
    """
    table, entered = find_table(ruleset, seats, options, contest=contest), _read_bots(ruleset, bots, sprt)
    _require_positive(
        games=games, sprt_elo=sprt_elo, max_saved=max_saved, move_seconds=move_seconds, idle_seconds=idle_seconds
    )
    if jobs is not None and jobs < 0:
        raise Invalid("jobs", f"It must be 0 or more, not {jobs}.")
    if mixed and seats is None:
        table = enlarged(table, len(entered))
    groups = make_groups(table, len(entered), mixed=mixed, gauntlet=gauntlet)
    console = Console(stderr=True)
    for bot in entered:
        build_entrant(ruleset, bot, partial(console.out, highlight=False))
        if jobs != 0:
            _require_picklable(bot)

    losses = Losses(Path(save_losses), max_saved) if save_losses else None
    terms = ContestTerms(table, entered, groups, str(seed), TimeLimits(move_seconds, idle_seconds), bool(losses))
    results, saved = Results(terms, sprt_elo if sprt else None), losses.saved if losses else []
    deals, began = ceil((games or (SPRT_GAMES if sprt else GAMES)) / len(groups[0])), time.perf_counter()
    try:
        play_contest(results, deals, all_cores() if jobs is None else jobs, losses, console)
    except KeyboardInterrupt:
        raise Interrupted([results.summary(time.perf_counter() - began, saved)]) from None
    return results.summary(time.perf_counter() - began, saved)


def sweep(
    ruleset: str, bots: Sequence[BotLike], grid: Mapping[str, Iterable[Any]], **keywords: Any
) -> list[Comparison]:
    """`compare` once for each setting of the first bot's parameters, and return the results with the best first.

    `grid` has the values to try for each parameter, and a setting is one combination of them. Every setting plays the
    same deals against the other bots, which do not play each other. The keywords are those of `compare`.
    """
    if keywords.get("save_losses"):
        raise Invalid("save_losses", "A sweep saves no replays. Play the one setting whose losses you want.")
    first, *rivals = _read_bots(ruleset, bots, sprt=False)
    variants = [as_bot(Bot(first.source, {**first.parameters, **setting}, first.name)) for setting in _settings(grid)]
    keywords["gauntlet"] = True
    done: list[Comparison] = []
    try:
        for variant in variants:
            done.append(compare(ruleset, [variant, *rivals], **keywords))
    except KeyboardInterrupt as stop:
        begun = [result for result in stop.comparisons if result.deals] if isinstance(stop, Interrupted) else []
        raise Interrupted(_best_first(done + begun)) from None
    return _best_first(done)


def _settings(grid: Mapping[str, Iterable[Any]]) -> list[dict[str, Any]]:
    choices = []
    for name, values in grid.items():
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise Invalid("sweep", f"Give {name} a list of values, not {values!r:.200}.")
        choices.append(list(islice(values, MOST_SETTINGS + 1)))
    if not choices or not all(choices):
        raise Invalid("sweep", "Name at least one parameter, and give each at least one value.")
    settings = [dict(zip(grid, values, strict=True)) for values in islice(product(*choices), MOST_SETTINGS + 1)]
    if len(settings) > MOST_SETTINGS:
        raise Invalid("sweep", f"These values make more than {MOST_SETTINGS:,} settings, which is the limit.")
    return settings


def _best_first(results: list[Comparison]) -> list[Comparison]:
    return sorted(results, key=lambda result: -result.bots[0].score)


def _read_bots(ruleset: str, bots: Sequence[BotLike], sprt: bool) -> list[Bot]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise Invalid("bots", f"Give a list of bots, not {bots!r:.200}.")
    entered = [as_bot(bot) for bot in bots]
    if len(entered) < 2 or (sprt and len(entered) > 2):
        rule = "The sequential test compares exactly" if sprt else "Name at least"
        example = f"{entered[0] if entered else 'random'} {usual_rival(find_ruleset(ruleset).id)}"
        raise Invalid("bots", f"{rule} two bots, such as: {example}")
    return entered


def _require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number < float("inf"):
            raise Invalid(name, f"It must be a finite number above 0, not {number}.")


def _require_picklable(bot: Bot) -> None:
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError):
        advice = "Define it at the top level of a module, or play with jobs=0."
        raise BadProgram(f"{bot} cannot be sent to another process. {advice}") from None
