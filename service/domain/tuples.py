"""Another name for `gamenight.kit.tuples`, kept for games that import it from here."""

from gamenight.kit.tuples import *  # noqa: F403
