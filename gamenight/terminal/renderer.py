"""Another name for `gamenight.kit.renderer`, kept for games that import it from here."""

from gamenight.kit.renderer import *  # noqa: F403
