"""`gamenight ladder`. Importing its modules adds their commands to `app`."""

from gamenight.commands.ladder import entering, following, organising
from gamenight.commands.ladder.group import app

__all__ = ["app", "entering", "following", "organising"]
