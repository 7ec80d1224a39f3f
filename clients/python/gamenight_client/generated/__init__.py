"""The SDK's generated half. Its clients are imported when first used, so that the models load without httpx."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ("AuthenticatedClient", "Client")

if TYPE_CHECKING:
    from .client import AuthenticatedClient, Client
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.client"), name)
