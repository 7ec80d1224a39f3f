"""Another name for `gamenight.kit.encoding`, kept for games that import it from here."""

from gamenight.kit.encoding import *  # noqa: F403
