"""The registry of games. It is filled once, on import, from the installed plug-ins (see `plugins`).

A game is *installed* if its plug-in loads, and *offered* if `GAMENIGHT_GAMES` also lists it or is not set. Only an
offered game can be started. Games that were dealt earlier need only that their version of the rules be installed.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from typing import Any, cast

from gamenight.kit import AnyRuleset, Bot, Box
from service.domain.bots import house_bots
from service.domain.errors import Invalid
from service.domain.missing_rules import MissingRules
from service.domain.plugins import GROUP, load_plugins

BOXES: dict[str, Box] = {}
"""The offered games by id, in the order in which to list them. `RULESETS` and `HOUSE_BOTS` have the same keys."""
RULESETS: dict[str, AnyRuleset] = {}
HOUSE_BOTS: dict[str, dict[str, Bot]] = {}

_plugins = load_plugins(entry_points(group=GROUP))

INSTALLED: dict[str, Box] = {id: plugin.box for id, plugin in _plugins.items()}
BUILT_IN: list[AnyRuleset] = [plugin.box.rules for plugin in _plugins.values() if plugin.built_in]
"""The games that come with Gamenight, whether or not they are offered."""
EXAMPLE_RULESET = BUILT_IN[0].id
"""The id that the API's reference uses in its examples."""


def find_box(name: str) -> Box:
    """An offered game. Raises `Invalid`."""
    if name not in BOXES:
        raise Invalid("ruleset", f"There is no ruleset {name!r}. Choose from {', '.join(BOXES)}.")
    return BOXES[name]


def find_ruleset(name: str) -> AnyRuleset:
    """The current rules of an offered game. Raises `Invalid`."""
    return find_box(name).rules


def find_house_bot(ruleset: str, name: str, field: str = "house") -> Bot:
    bots = HOUSE_BOTS[find_ruleset(ruleset).id]
    if name not in bots:
        raise Invalid(field, f"There is no house bot {name!r}. Choose from {', '.join(bots)}.")
    return bots[name]


def usual_rival(ruleset: str) -> str:
    """The house bot to play against when none is named."""
    return "greedy" if "greedy" in HOUSE_BOTS[ruleset] else "search"


def box_of_version(ruleset: str, version: int) -> Box | None:
    """The installed box with exactly this version of a game's rules, if there is one."""
    box = INSTALLED.get(ruleset)
    if box is None or box.rules.version == version:
        return box
    return next((earlier for earlier in box.earlier if earlier.rules.version == version), None)


def installed_rules(ruleset: str, version: int | None = None) -> AnyRuleset:
    """This version of a game's rules, by default the latest, or a stand-in that refuses with `rules_unavailable`."""
    box = INSTALLED.get(ruleset) if version is None else box_of_version(ruleset, version)
    return box.rules if box else cast(AnyRuleset, MissingRules(ruleset, version))


def house_bot_for(rules: AnyRuleset, name: str) -> Bot:
    """The bot that plays a house seat under these rules. If they no longer have one of that name, `search` does."""
    bots = HOUSE_BOTS[rules.id] if RULESETS.get(rules.id) is rules else house_bots(box_for(rules))
    return bots.get(name) or bots["search"]


def box_for(rules: AnyRuleset) -> Box:
    """The box that these rules came in."""
    return box_of_version(rules.id, rules.version) or Box(rules)


@contextmanager
def registered(box: Box) -> Iterator[None]:
    """Offer a box for a while, in place of any game with its id. This is how a game that is not installed is tested."""
    registries: list[dict[str, Any]] = [INSTALLED, BOXES, RULESETS, HOUSE_BOTS]
    before = [dict(registry) for registry in registries]
    _offer(box)
    try:
        yield
    finally:
        for registry, contents in zip(registries, before, strict=True):
            registry.clear()
            registry.update(contents)


def _offer(box: Box) -> None:
    id = box.rules.id
    INSTALLED[id] = BOXES[id] = box
    RULESETS[id] = box.rules
    HOUSE_BOTS[id] = house_bots(box)


def _offer_listed_games() -> None:
    listed = os.environ.get("GAMENIGHT_GAMES", "").replace(",", " ").split()
    for id in listed or list(INSTALLED):
        if id in INSTALLED:
            _offer(INSTALLED[id])
        else:
            message = "GAMENIGHT_GAMES lists %r, which is not installed. Choose from %s."
            logging.getLogger(__name__).error(message, id, ", ".join(INSTALLED))


_offer_listed_games()
