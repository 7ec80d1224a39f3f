"""A quick model of the ice that slides thousands of shots at once. A point or a velocity is a complex number, x + iy.

Pieces slow evenly and in straight lines, so a slide is a few legs, each of which ends at a contact or at rest. The
model moves one piece at a time, the last one struck first, so it errs only where two moving pieces would meet.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.state import LyndigState

Array = NDArray[Any]

BULLSEYES = np.array([complex(*middle) for middle in rink.BULLSEYES], np.complex64)
NOWHERE = np.complex64(-10_000)
"""A place that is out of everything's way."""
_MOST_LEGS = 7


class Layout(NamedTuple):
    """What lies on the ice. The pieces are the pucks and then the obstacles."""

    places: Array
    radii: Array
    flags: Array

    @classmethod
    def of(cls, state: LyndigState) -> "Layout":
        discs = np.array(state.on_the_ice(), np.float32)
        points, pieces = discs[:, 0] + 1j * discs[:, 1], len(state.pucks) + len(state.obstacles)
        return cls(points[:pieces], discs[:pieces, 2], points[pieces:])

    def without(self, piece: int) -> "Layout":
        """The same, with this piece taken off the ice. The others keep their numbers."""
        places = self.places.copy()
        places[piece] = NOWHERE
        return self._replace(places=places)


def slide(layout: Layout, shooter: int, velocities: Array) -> tuple[Array, Array]:
    """Where each piece stops in each shot, and whether it fell, as [piece, shot].

    The layout's `places` may be [piece, shot] too, to start each shot from a position of its own.
    """
    pieces, shots = len(layout.radii), len(velocities)
    places = np.empty((pieces + len(layout.flags), shots), np.complex64)
    places[:pieces], places[pieces:] = layout.places.reshape(pieces, -1), layout.flags[:, None]
    radii = np.append(layout.radii, np.full(len(layout.flags), rink.FLAG_RADIUS, np.float32))
    moving, fallen = np.zeros((pieces, shots), np.complex64), np.zeros((pieces, shots), bool)
    struck_in = np.zeros((pieces, shots), np.int8)  # the leg in which a piece began to move, or 0 if it is at rest
    moving[shooter], struck_in[shooter] = velocities, 1
    live, mover = np.arange(shots), np.full(shots, shooter)
    for leg in range(2, _MOST_LEGS + 2):
        start, velocity = places[mover, live], moving[mover, live]
        speed = np.maximum(np.abs(velocity), 1e-3)
        heading, travel = velocity / speed, speed * speed / (2 * ice.FRICTION)
        around = (places.take(live, axis=1) - start) * heading.conj()
        around[:pieces][struck_in.take(live, axis=1) > 0] = -1  # What moves is taken to be behind, and is not met.
        hit, other, travel = _first_contacts(around, radii, radii[mover], travel)

        end = start + heading * travel
        on_ice = end.real.clip(0, rink.LENGTH) + 1j * end.imag.clip(0, rink.WIDTH)
        places[mover, live], fallen[mover, live] = on_ice, on_ice != end
        stops = np.ones(len(live), bool)
        stops[hit] = False
        struck_in[mover[stops], live[stops]] = 0

        shot, striker = live[hit], mover[hit]
        velocity = heading[hit] * np.sqrt(np.maximum(speed[hit] ** 2 - 2 * ice.FRICTION * travel[hit], 0))
        normal = places[other, shot] - end[hit]
        normal /= np.maximum(np.abs(normal), 1e-3)
        closing, is_piece = normal * (velocity * normal.conj()).real, other < pieces
        bounce = ice.PIECE_BOUNCE * np.where(is_piece, ice.PIECE_BOUNCE, ice.FLAG_BOUNCE)
        share = np.where(
            is_piece, radii[other] ** 2 / (radii[other] ** 2 + radii[striker] ** 2), 1
        )  # of the two masses
        moving[striker, shot] = velocity - (1 + bounce) * share * closing
        moving[other[is_piece], shot[is_piece]] = ((1 + bounce) * (1 - share) * closing)[is_piece]
        struck_in[other[is_piece], shot[is_piece]] = leg

        live = np.flatnonzero(struck_in.any(axis=0))
        if not len(live):
            break
        mover = struck_in[:, live].argmax(axis=0)
    return places[:pieces], fallen


def _first_contacts(around: Array, radii: Array, own_radius: Array, travel: Array) -> tuple[Array, Array, Array]:
    """The shots that meet something, what each meets first, and how far every shot gets.

    `around` is [thing, shot]: where each thing is, ahead of the mover (x) and to one side of it (y).
    """
    near = (np.abs(around.imag) < radii[:, None] + rink.RADII["puck"]) & (around.real > 0)
    thing, shot = np.divmod(np.flatnonzero(near), around.shape[1])
    offset = around[thing, shot]
    depth = (radii[thing] + own_radius[shot]) ** 2 - offset.imag**2
    distance = np.where(depth > 0, np.maximum(offset.real - np.sqrt(np.abs(depth)), 0), np.inf)
    travel = travel.copy()
    np.minimum.at(travel, shot, distance)
    is_first = distance == travel[shot]
    met = np.full(len(travel), -1)
    met[shot[is_first]] = thing[is_first]
    hit = np.flatnonzero(met >= 0)
    return hit, met[hit], travel
