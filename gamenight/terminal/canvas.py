"""Another name for `gamenight.kit.canvas`, kept for games that import it from here."""

from gamenight.kit.canvas import *  # noqa: F403
