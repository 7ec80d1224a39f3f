"""The Gamenight SDK. The classes of views, moves and events are in `gamenight_client.models`."""

from gamenight_client.client import Client
from gamenight_client.context import Context
from gamenight_client.errors import GamenightError
from gamenight_client.runner import Runner

__all__ = ["Client", "Context", "GamenightError", "Runner"]
