"""Another name for `gamenight.kit.search`, kept for games that import it from here."""

from gamenight.kit.search import *  # noqa: F403
