"""The registry. A new game is one folder here and one line below; the conformance suite then tests it."""

from importlib import import_module

from gamenight.kit.ruleset import AnyRuleset, Bot, Box
from service.domain.bots import random_bot
from service.domain.errors import Invalid

FOLDERS = [
    "criteria",
    "winter_war",
    "figure_skating",
    "downdraft_skiing",
    "tobogganists",
    "triple_lyndig",
]

_BOXES: list[Box] = [import_module(f"gamenight.games.{folder}").BOX for folder in FOLDERS]

RULESETS: dict[str, AnyRuleset] = {box.rules.id: box.rules for box in _BOXES}
HOUSE_BOTS: dict[str, dict[str, Bot]] = {box.rules.id: {"random": random_bot, **box.bots} for box in _BOXES}


def find_ruleset(name: str) -> AnyRuleset:
    if name not in RULESETS:
        raise Invalid("ruleset", f"There is no ruleset {name!r}. Choose from {', '.join(RULESETS)}.")
    return RULESETS[name]


def find_house_bot(ruleset: str, name: str, field: str = "house") -> Bot:
    bots = HOUSE_BOTS[ruleset]
    if name not in bots:
        raise Invalid(field, f"There is no house bot {name!r}. Choose from {', '.join(bots)}.")
    return bots[name]
