"""Another name for `gamenight.kit.schema`, kept for games that import it from here."""

from gamenight.kit.schema import *  # noqa: F403
