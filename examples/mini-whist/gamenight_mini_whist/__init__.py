"""Mini Whist, a game for Gamenight. The entry point in pyproject.toml names `BOX`."""

from pathlib import Path

from gamenight.kit import Box

from .rules import MiniWhist

BOX = Box(MiniWhist(), web=Path(__file__).with_name("web"))
