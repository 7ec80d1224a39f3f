"""Another name for `gamenight.kit.chance`, kept for games that import it from here."""

from gamenight.kit.chance import *  # noqa: F403
