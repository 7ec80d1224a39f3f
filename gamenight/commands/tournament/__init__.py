"""`gamenight tournament`. Importing its modules adds their commands to `app`."""

from gamenight.commands.tournament import entering, following, organising
from gamenight.commands.tournament.connection import app

__all__ = ["app", "entering", "following", "organising"]
