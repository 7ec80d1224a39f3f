"""The Gamenight SDK. The classes of views, moves and events are in `gamenight_client.models`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Client", "Context", "GamenightError", "Runner"]

if TYPE_CHECKING:
    from gamenight_client.client import Client
    from gamenight_client.context import Context
    from gamenight_client.errors import GamenightError
    from gamenight_client.runner import Runner
else:
    _MODULES = {"Client": "client", "Context": "context", "GamenightError": "errors", "Runner": "runner"}

    def __getattr__(name: str) -> object:
        """Import a class when it is first used, so that a bot which needs no network starts without httpx."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
