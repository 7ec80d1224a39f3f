"""`gamenight bot`. Importing each module adds its commands, in the order of the help."""

from gamenight.commands.bot.local import app

from gamenight.commands.bot import submitting, managing, debugging  # isort: skip

__all__ = ["app", "debugging", "managing", "submitting"]
