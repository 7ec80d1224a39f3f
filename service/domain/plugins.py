"""Loading the games that installed packages offer through the entry-point group `gamenight.games`."""

import logging
import re
from collections.abc import Iterable
from importlib.metadata import EntryPoint
from typing import Any, NamedTuple

import msgspec

from gamenight.kit import AnyRuleset, Box, Chance, Invalid, seed_from
from service.domain.bots import house_bots
from service.domain.events import log_type

GROUP = "gamenight.games"
ID_PATTERN = "[a-z][a-z0-9_-]{0,39}"
"""An id goes into URLs, file names and the store's keys as it is."""

log = logging.getLogger(__name__)


class BrokenGame(Exception):
    """A box cannot be served. The message tells its author why."""


class Plugin(NamedTuple):
    box: Box
    built_in: bool
    """Whether it comes with Gamenight. Only such games are in the OpenAPI document."""


def load_plugins(entry_points: Iterable[EntryPoint]) -> dict[str, Plugin]:
    """The games that load, by id and in the order in which to list them. Each of the others is logged and left out."""
    plugins: dict[str, Plugin] = {}
    # Ours go first and the rest by name, so that the same game keeps a contested id in every process.
    for entry in sorted(entry_points, key=lambda entry: (not _is_built_in(entry), entry.name, entry.value)):
        try:
            box = entry.load()
            if not _is_built_in(entry):  # ours are checked by the tests, which keeps every process quick to start
                check_box(box)
            if box.rules.id in plugins:
                raise BrokenGame(f"Another game already has the id {box.rules.id!r}.")
        except (Exception, SystemExit) as error:
            log.error("The game %s (%s) is left out. %s: %s", entry.name, entry.value, type(error).__name__, error)
        else:
            plugins[box.rules.id] = Plugin(box, _is_built_in(entry))
    return dict(sorted(plugins.items(), key=lambda item: (not item[1].built_in, item[1].box.sort_order, item[0])))


def _is_built_in(entry: EntryPoint) -> bool:
    return entry.module.startswith("gamenight.games.")


def check_box(box: object) -> None:
    """Raise an error for a box that would break a list of games or its own first game.

    This is the quick check made at each start. `gamenight.testing.check_game` is the thorough one.
    """
    if not isinstance(box, Box):
        raise BrokenGame(f"The entry point must name a `gamenight.kit.Box`, not {box!r:.80}.")
    for each in (box, *box.earlier):
        _check_facts(each)
        _check_first_turn(each.rules)
    versions = [(each.rules.id, each.rules.version) for each in box.earlier]
    if len(set(versions)) < len(versions) or any(id != box.rules.id or n >= box.rules.version for id, n in versions):
        raise BrokenGame("Each of the `earlier` boxes needs the same `id`, and a lower `version` of its own.")


def _check_facts(box: Box) -> None:
    """Check all that `GET /v1/rulesets` tells of a game."""
    rules = box.rules
    if isinstance(rules, type):
        raise BrokenGame(f"A box holds an instance of the rules: write `Box({rules.__name__}())`.")
    if not re.fullmatch(ID_PATTERN, rules.id):
        raise BrokenGame(f"The id {rules.id!r} must be a small letter and up to 39 small letters, digits, - or _.")
    if rules.view_type.__struct_config__.tag != rules.id:
        raise BrokenGame(f'{rules.view_type.__name__} must be declared with `tag="{rules.id}"`, the id of its game.')
    if not 1 <= rules.min_seats <= rules.usual_seats <= rules.max_seats:
        raise BrokenGame("The seats must be such that 1 <= min_seats <= usual_seats <= max_seats.")
    try:
        rules.check_setup(rules.contest_seats or rules.usual_seats, rules.parse_options(dict(rules.contest_options)))
    except Invalid as refusal:
        raise BrokenGame(f"`contest_seats` and `contest_options` must make a table: {refusal.detail}") from None
    texts = [rules.title, rules.summary, rules.credit, box.read_rules(), *house_bots(box)]
    msgspec.convert([texts, rules.version], tuple[list[str], int])
    msgspec.json.encode(dict(rules.data()))
    for kind in (rules.options_type, rules.move_type, rules.view_type, log_type(rules)):
        msgspec.json.schema(kind)


def _check_first_turn(rules: AnyRuleset) -> None:
    """Deal a game, and check that its state and a view survive being stored and sent."""
    chance = Chance(seed_from("check"))
    state = rules.setup(rules.usual_seats, rules.options_type(), chance)
    view = rules.view(state, rules.to_move(state)[0])
    _check_round_trip(state, rules.state_type, "Annotate each field with the type that it holds.")
    _check_round_trip(view, rules.view_type, "Annotate each field, `options` and `legal_moves` too, with its own type.")
    rules.imagine(view, chance)


def _check_round_trip(value: object, kind: Any, advice: str) -> None:
    try:
        msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind)
    except (TypeError, msgspec.ValidationError) as error:
        raise BrokenGame(f"{type(value).__name__} cannot be written and read back: {error}. {advice}") from None
