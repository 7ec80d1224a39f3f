"""Another name for `gamenight.kit.scoring`, kept for games that import it from here."""

from gamenight.kit.scoring import *  # noqa: F403
