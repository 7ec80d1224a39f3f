"""The switch with which a search does without the key frames of its shots."""

from contextvars import ContextVar

key_frames_wanted = ContextVar("key_frames_wanted", default=True)


class outcomes_only:
    """In a `with outcomes_only():` block, a shot's path has no key frames between its start and where it stops.

    All else is exactly as it would be: states, scores and the rest of each event. Key frames are only for animation,
    so a search saves the time of choosing them. The block affects only its own thread, greenlet or task.
    """

    def __enter__(self) -> None:
        self._before = key_frames_wanted.set(False)

    def __exit__(self, *_: object) -> None:
        key_frames_wanted.reset(self._before)
