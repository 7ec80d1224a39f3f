"""A quick model of the mountain that slides thousands of runs at once. A point or a velocity is a complex number.

It has the real forces, but settles only the deepest contact in each tick. So a single run may end elsewhere
than the real one, while the points to expect from a push are nearly the same.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamenight.games.tobogganists import mountain as board
from gamenight.games.tobogganists.mountain import DRAG, Mountain

Array = NDArray[Any]

_RADIUS = board.TOBOGGAN_WIDTH / 2
_HALF_AXIS = (board.TOBOGGAN_LENGTH - board.TOBOGGAN_WIDTH) / 2
_ENDS = np.array([[_HALF_AXIS], [-_HALF_AXIS]], np.float32)
_MOMENT = (board.TOBOGGAN_LENGTH**2 + board.TOBOGGAN_WIDTH**2) / 12
"""The moment of inertia, for a mass of 1."""
_RADII = np.array([board.CIGARETTE_RADIUS] * 2 + [board.BILLBOARD_RADIUS] * 2, np.float32) + _RADIUS
"""How near the axis may come to each of the four things that `_contacts` finds."""
_CELL, _MARGIN = 10, 100
_COLUMNS, _ROWS = (board.WIDTH + 2 * _MARGIN) // _CELL, (board.FOOT_Y + 2 * _MARGIN) // _CELL
_NOWHERE = complex(-1000, -1000)
_STUCK_SECONDS, _STUCK_MM = 0.3, 3


class Slope:
    """One mountain, with a map of the nearest cigarette and the nearest billboard to each cell of a grid."""

    def __init__(self, mountain: Mountain, steepness: int) -> None:
        self._pull, self._friction = board.forces(steepness)
        self._tick = 0.02 if steepness <= 14 else 0.01  # or a fast toboggan would pass through billboards
        holes = [complex(hole.x, hole.y) for hole in mountain.holes]
        posts = np.array([_NOWHERE, *(holes[hole] for hole in mountain.cigarettes)], np.complex64)
        ends = [(_NOWHERE, _NOWHERE + 1), *((holes[b.first], holes[b.second]) for b in mountain.billboards)]
        starts, stops = np.array(ends, np.complex64).T
        rows, columns = np.indices((_ROWS, _COLUMNS), np.float32).reshape(2, -1, 1) * _CELL + _CELL / 2 - _MARGIN
        cells = columns + 1j * rows
        to_posts = np.abs(posts - cells)
        to_boards = np.abs(_nearest_on(starts, stops - starts, cells) - cells)
        self._post = posts[to_posts.argmin(axis=1)]
        nearest = to_boards.argmin(axis=1)
        self._board_start, self._board_span = starts[nearest], (stops - starts)[nearest]
        reach = board.TOBOGGAN_LENGTH / 2 + board.CIGARETTE_RADIUS + _CELL / 2
        self._is_near = np.minimum(to_posts.min(axis=1), to_boards.min(axis=1)) < reach

    def points(self, x: Array, direction: Array, speed: Array, drift: Array) -> Array:
        """What each of these shots scores. The arguments are the fields of a `TobogganShot`."""
        axis = np.exp(1j * np.radians(direction / 10)).astype(np.complex64)
        place = (x + 1j * board.START_Y).astype(np.complex64)
        velocity, pull = (speed * axis).astype(np.complex64), (drift + 1j * self._pull).astype(np.complex64)
        spin, clean, live = np.zeros(len(x), np.float32), np.ones(len(x), bool), np.arange(len(x))
        points, earlier = np.zeros(len(x), int), place - 1j * _STUCK_MM
        for tick in range(round(board.RUN_MS / 1000 / self._tick)):
            # Forces act from the middle of one tick to the middle of the next.
            seconds = self._tick if tick else self._tick / 2
            slowing = np.float32(np.exp(-DRAG * seconds))
            velocity += pull * seconds
            velocity *= np.maximum(slowing - self._friction * seconds / (np.abs(velocity) + 1e-6), 0)
            spin *= slowing
            place += velocity * self._tick
            axis *= _turn(spin * self._tick)
            if len(near := np.flatnonzero(self._is_near.take(_cell(place), mode="clip"))):
                clean[self._bounce(near, place, velocity, axis, spin)] = False

            arrived, off = place.imag > board.FOOT_Y, np.abs(place.real - board.WIDTH / 2) > board.WIDTH / 2
            ended = arrived | off
            if tick % round(_STUCK_SECONDS / self._tick) == 0:
                ended |= np.abs(place - earlier) < _STUCK_MM
                earlier = place.copy()
            if ended.any():
                scored = np.flatnonzero(arrived & ~off)
                lanes = (place.real[scored] // board.LANE_WIDTH).astype(int)
                points[live[scored]] = np.take(board.LANES, lanes, mode="clip") * (1 + clean[scored])
                going = np.flatnonzero(~ended)
                if len(going) <= len(x) // 200:  # The last few are likely stuck, and not worth waiting for.
                    break
                place, velocity, axis, spin = place[going], velocity[going], axis[going], spin[going]
                pull, clean, live, earlier = pull[going], clean[going], live[going], earlier[going]
        return points

    def _bounce(self, near: Array, place: Array, velocity: Array, axis: Array, spin: Array) -> Array:
        """Settle the deepest contact of each of the `near` runs, in place. Returns the runs that touched something."""
        things = self._contacts(place[near], axis[near])
        depths = _RADII[:, None] - np.abs(things - things.real.clip(-_HALF_AXIS, _HALF_AXIS))
        touching = np.flatnonzero(depths.max(axis=0) > 0)
        runs: Array = near[touching]
        deepest = depths[:, touching].argmax(axis=0)
        thing, depth, ahead = things[deepest, touching], depths[deepest, touching], axis[runs]

        # From here on, x is along the toboggan.
        moving, spinning = velocity[runs] * ahead.conj(), spin[runs]
        _, normal, lever, closing = _contact(thing, moving, spinning)
        # Where a cigarette is struck decides the bounce, so go back to the moment of the touch.
        late = np.minimum(depth / np.maximum(closing, 1e-3), self._tick) * ((deepest < 2) & (closing > 0))
        gap, normal, lever, closing = _contact(thing + (moving + 1j * spinning * thing) * late, moving, spinning)
        give = 1 / (1 + lever**2 / _MOMENT)
        impulse = (1 + board.BOUNCE) * np.maximum(closing, 0) * give
        shift = impulse * late + np.maximum(_RADII[deepest] - gap, 0) * give
        velocity[runs] -= impulse * normal * ahead
        spin[runs] -= impulse * lever / _MOMENT
        place[runs] -= shift * normal * ahead
        axis[runs] *= _turn(-shift * lever / _MOMENT)
        return runs

    def _contacts(self, place: Array, axis: Array) -> Array:
        """The nearest cigarette to each end, and then the nearest point of a billboard, with x along the toboggan."""
        ends = place + _ENDS * axis
        cells = _cell(ends)
        boards = _nearest_on(self._board_start.take(cells), self._board_span.take(cells), ends)
        things: Array = (np.concatenate([self._post.take(cells), boards]) - place) * axis.conj()
        return things


def _contact(thing: Array, velocity: Array, spin: Array) -> tuple[Array, Array, Array, Array]:
    """A point's distance from the axis, the direction to it, the lever of a push there, and the speed towards it."""
    along = thing.real.clip(-_HALF_AXIS, _HALF_AXIS)
    gap = np.abs(thing - along) + 1e-6
    normal = (thing - along) / gap
    lever = along * normal.imag
    return gap, normal, lever, (velocity * normal.conj()).real + spin * lever


def _nearest_on(start: Array, span: Array, point: Array) -> Array:
    nearest: Array = start + span * ((point - start) / span).real.clip(0, 1)
    return nearest


def _cell(point: Array) -> Array:
    row, column = (((part + _MARGIN) / _CELL).astype(np.intp) for part in (point.imag, point.real))
    cell: Array = row * _COLUMNS + column
    return cell


def _turn(radians: Array) -> Array:
    turn: Array = np.cos(radians) + 1j * np.sin(radians)
    return turn
