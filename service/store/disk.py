"""The disk under the store. New games stop before it is full, so that those in play have room to end."""

import shutil
from dataclasses import dataclass

from service.settings import Settings, variable

_LARGEST_DEFAULT_RESERVE = 500_000_000


class DiskNearlyFull(Exception):
    pass


@dataclass(frozen=True)
class Disk:
    folder: str = ""
    """Any folder on it. Without one, as for a store on another host, nothing is checked."""
    min_free_bytes: int | None = None

    @classmethod
    def from_settings(cls, settings: Settings) -> "Disk":
        return cls(settings.watched_disk, settings.min_free_bytes)

    def check(self) -> None:
        """Raise `DiskNearlyFull` if no more than the reserve is left."""
        if not self.folder:
            return
        total, _, free = shutil.disk_usage(self.folder)
        reserve = self.min_free_bytes
        if reserve is None:
            reserve = min(total // 10, _LARGEST_DEFAULT_RESERVE)
        if free < reserve:
            raise DiskNearlyFull(
                f"The store's disk is nearly full: {free / 1e6:.1f} MB are free. "
                f"New games are refused until {reserve / 1e6:.1f} MB are ({variable('min_free_bytes')})."
            )
