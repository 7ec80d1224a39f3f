"""Another name for `gamenight.kit.physics`, kept for games that import it from here."""

from gamenight.kit.physics import *  # noqa: F403
