from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="HostingLimits")


@_attrs_define
class HostingLimits:
    """What one owner, upload, process and turn may use.

    Attributes:
        bots (int): For one owner.
        uploads_per_hour (int):
        cpu_seconds_per_day (float): For one owner's builds and games together.
        upload_bytes (int): Of an upload, and of its files once unpacked.
        upload_files (int):
        build_cpu_seconds (float):
        start_cpu_seconds (float): For starting a process, besides its first turn's own.
        turn_cpu_seconds (float): Unless a contest sets its own allowance.
        memory_mb (int):
        threads (int):
        disk_mb (int): In `/tmp`.
        turn_log_bytes (int):
        game_log_bytes (int):
        faults_to_forfeit (int):
    """

    bots: int
    uploads_per_hour: int
    cpu_seconds_per_day: float
    upload_bytes: int
    upload_files: int
    build_cpu_seconds: float
    start_cpu_seconds: float
    turn_cpu_seconds: float
    memory_mb: int
    threads: int
    disk_mb: int
    turn_log_bytes: int
    game_log_bytes: int
    faults_to_forfeit: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        bots = self.bots

        uploads_per_hour = self.uploads_per_hour

        cpu_seconds_per_day = self.cpu_seconds_per_day

        upload_bytes = self.upload_bytes

        upload_files = self.upload_files

        build_cpu_seconds = self.build_cpu_seconds

        start_cpu_seconds = self.start_cpu_seconds

        turn_cpu_seconds = self.turn_cpu_seconds

        memory_mb = self.memory_mb

        threads = self.threads

        disk_mb = self.disk_mb

        turn_log_bytes = self.turn_log_bytes

        game_log_bytes = self.game_log_bytes

        faults_to_forfeit = self.faults_to_forfeit

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "bots": bots,
                "uploads_per_hour": uploads_per_hour,
                "cpu_seconds_per_day": cpu_seconds_per_day,
                "upload_bytes": upload_bytes,
                "upload_files": upload_files,
                "build_cpu_seconds": build_cpu_seconds,
                "start_cpu_seconds": start_cpu_seconds,
                "turn_cpu_seconds": turn_cpu_seconds,
                "memory_mb": memory_mb,
                "threads": threads,
                "disk_mb": disk_mb,
                "turn_log_bytes": turn_log_bytes,
                "game_log_bytes": game_log_bytes,
                "faults_to_forfeit": faults_to_forfeit,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        bots = d.pop("bots")

        uploads_per_hour = d.pop("uploads_per_hour")

        cpu_seconds_per_day = d.pop("cpu_seconds_per_day")

        upload_bytes = d.pop("upload_bytes")

        upload_files = d.pop("upload_files")

        build_cpu_seconds = d.pop("build_cpu_seconds")

        start_cpu_seconds = d.pop("start_cpu_seconds")

        turn_cpu_seconds = d.pop("turn_cpu_seconds")

        memory_mb = d.pop("memory_mb")

        threads = d.pop("threads")

        disk_mb = d.pop("disk_mb")

        turn_log_bytes = d.pop("turn_log_bytes")

        game_log_bytes = d.pop("game_log_bytes")

        faults_to_forfeit = d.pop("faults_to_forfeit")

        hosting_limits = cls(
            bots=bots,
            uploads_per_hour=uploads_per_hour,
            cpu_seconds_per_day=cpu_seconds_per_day,
            upload_bytes=upload_bytes,
            upload_files=upload_files,
            build_cpu_seconds=build_cpu_seconds,
            start_cpu_seconds=start_cpu_seconds,
            turn_cpu_seconds=turn_cpu_seconds,
            memory_mb=memory_mb,
            threads=threads,
            disk_mb=disk_mb,
            turn_log_bytes=turn_log_bytes,
            game_log_bytes=game_log_bytes,
            faults_to_forfeit=faults_to_forfeit,
        )

        hosting_limits.additional_properties = d
        return hosting_limits

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
