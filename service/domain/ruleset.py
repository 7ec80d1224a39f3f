"""Another name for `gamenight.kit.ruleset`, kept for games that import it from here."""

from gamenight.kit.ruleset import *  # noqa: F403
