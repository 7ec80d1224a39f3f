"""`gamenight competition`. Importing its modules adds their commands to `app`."""

from gamenight.commands.competition import defining, entering, following, organising
from gamenight.commands.competition.group import app

__all__ = ["app", "defining", "entering", "following", "organising"]
