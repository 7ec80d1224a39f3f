"""The replay of an ended game."""

from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pause import Pause
from service.actions.reading import ViewerRequest, load_for_viewer
from service.domain.errors import Invalid
from service.domain.games import box_of_version
from service.domain.replay import Mismatch, Replay, frames_of, show_replay


def read_replay(
    backend: Backend, caller: Caller, id: str, asked: ViewerRequest, with_frames: bool, *, frames_may_lack: bool = False
) -> Replay:
    """With `frames_may_lack`, frames that are too big are left out instead of refused."""
    _, stored, viewer = load_for_viewer(backend, caller, id, asked, 0)
    replay = show_replay(stored.game, stored.log, viewer)
    if not with_frames or not box_of_version(replay.ruleset, replay.rules_version):
        return replay
    frames: list[Any] = []
    size, pause = 0, Pause()
    try:
        for frame in frames_of(replay):
            frames.append(Raw(json.encode(frame)))  # one by one, since encoding them all would hold up other requests
            size += len(frames[-1])  # every view holds the options, so a big deck comes to gigabytes
            if size > backend.settings.max_frames_bytes:
                if frames_may_lack:
                    return replay
                limit = backend.settings.limit("max_frames_bytes")
                raise Invalid("frames", f"A replay's frames are limited to {limit} bytes. Ask for it without them.")
            pause()
    except Mismatch:  # played by other rules or other floating point: the stored events still tell the game
        return replay
    return replace(replay, frames=frames)
