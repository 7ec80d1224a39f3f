"""`gamenight club`. Importing its modules adds their commands to `app`."""

from gamenight.commands.club import class_lists, managing, members, playing
from gamenight.commands.club.connection import app

__all__ = ["app", "class_lists", "managing", "members", "playing"]
