"""Other names for parts of `gamenight.kit`, kept for games that import them from here."""

from gamenight.kit.box import Bot as Bot
from gamenight.kit.box import Box as Box
from gamenight.kit.ranges import *  # noqa: F403
from gamenight.kit.ruleset import *  # noqa: F403
