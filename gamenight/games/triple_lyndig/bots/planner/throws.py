"""Where the expert throws its obstacle: wherever that leaves the team on the ice the worst flicks."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.flick_estimates import open_zones
from gamenight.games.triple_lyndig.bots.obstacle_throws import throw_to
from gamenight.games.triple_lyndig.bots.planner.fans import narrow_fan
from gamenight.games.triple_lyndig.bots.planner.lies import QUALITY, lies_of
from gamenight.games.triple_lyndig.bots.planner.slides import BULLSEYES, NOWHERE, Array, Layout, slide
from gamenight.games.triple_lyndig.bots.planner.tours import soft_max
from gamenight.games.triple_lyndig.moves import OBSTACLES
from gamenight.games.triple_lyndig.schema import LyndigThrowObstacle
from gamenight.games.triple_lyndig.state import LyndigState

_ROUNDS = ((1, 10), (3, 4), (8, 1))
"""In each round, the shakes with which every throw is tried, and how many throws are kept."""
_ZONES_IN_REACH = 3
_GAP = 8
"""How far from a puck an obstacle is meant to stop, in mm."""
_KNOCK_SPEEDS = (1100, 1700)


def throw(state: LyndigState) -> LyndigThrowObstacle:
    """Try every throw without shake, and then the better ones with more and more shakes."""
    throws = list(dict.fromkeys(_throws_to_try(state)))
    totals = np.zeros(len(throws))
    for shakes, kept in _ROUNDS:
        totals += shakes * _prospects_after(state, throws, shakes)
        best = np.argsort(totals, kind="stable")[:kept]
        throws, totals = [throws[index] for index in best], totals[best]
    return throws[0]


def _throws_to_try(state: LyndigState) -> Iterator[LyndigThrowObstacle]:
    """Obstacles laid between each puck and the nearest bullseyes, and hard throws that knock a puck away."""
    targets = BULLSEYES[open_zones(state)]
    for puck in state.pucks:
        place = complex(puck.x, puck.y)
        ways = sorted((complex(target) - place for target in targets), key=abs)[:_ZONES_IN_REACH]
        for way in ways:
            for kind in OBSTACLES:
                spot = place + way / max(abs(way), 1) * (rink.RADII["puck"] + rink.RADII[kind] + _GAP)
                yield throw_to(state, kind, spot.real, spot.imag)
        for edge in rink.EDGE_LENGTHS:
            along = puck.x if edge in ("top", "bottom") else puck.y
            start = rink.on_edge(edge, along)
            if abs(complex(*start) - place) < rink.ZONE_SIZE:
                for speed in _KNOCK_SPEEDS:
                    yield LyndigThrowObstacle("octopus", edge, along, ice.aim(*start, puck.x, puck.y)[0], speed)


def _prospects_after(state: LyndigState, throws: Sequence[LyndigThrowObstacle], shakes: int) -> Array:
    """The team's mean prospects after each throw, over a few evenly spread shakes."""
    layout, taken = Layout.of(state), state.on_the_ice()
    quantiles = np.array([NormalDist().inv_cdf((n + 0.5) / shakes) for n in range(shakes)])
    # Pair the errors of direction with those of speed in the order of the golden ratio, which spreads them evenly.
    aside, further = quantiles, quantiles[np.argsort((np.arange(shakes) * 0.618 + 0.5) % 1)]
    prospects = np.zeros(len(throws))
    for kind in OBSTACLES:
        chosen = [index for index, move in enumerate(throws) if move.obstacle == kind]
        starts, velocities = [], []
        for move in (throws[index] for index in chosen):
            by_direction, by_speed = ice.shake_of(kind, move.speed, state.options.shake)
            starts += [complex(*rink.free_spot(move.edge, move.along, rink.RADII[kind], taken))] * shakes
            directions = np.radians((move.direction + by_direction * aside) / 10)
            velocities += list((move.speed + by_speed * further) * np.exp(1j * directions))
        if chosen:
            places = np.vstack([np.tile(layout.places[:, None], len(starts)), starts])
            thrown = Layout(places, np.append(layout.radii, np.float32(rink.RADII[kind])), layout.flags)
            places, _ = slide(thrown, len(layout.radii), np.array(velocities))
            prospects[chosen] = _prospects(state, thrown._replace(places=places)).reshape(-1, shakes).mean(axis=1)
    return prospects


def _prospects(state: LyndigState, layouts: Layout) -> Array:
    """How well the team could meet in a nearby zone, from each of several positions ([piece, position])."""
    fan, size, zones = narrow_fan(state.options.shake), len(state.pucks), np.array(open_zones(state))
    middles = layouts.places[:size].mean(axis=0)
    zones = zones[np.argsort(np.abs(BULLSEYES[zones] - middles[:, None]), kind="stable")[:, :_ZONES_IN_REACH]]
    together = np.ones(zones.shape)
    for index in range(size):
        ways = BULLSEYES[zones] - layouts.places[index][:, None]
        velocities = np.exp(1j * np.angle(ways))[..., None] * fan.velocities.ravel()
        places = np.repeat(layouts.places, velocities[0].size, axis=1)
        if index:
            places[0] = NOWHERE  # The Skater will have gone.
        stops = slide(layouts._replace(places=places), index, velocities.ravel())[0][index].reshape(velocities.shape)
        quality = fan.blurred(QUALITY[lies_of(stops, zones[..., None])]).max(axis=-1)
        # The fan has no gentle flicks, and from so near, one hardly misses.
        quality[np.abs(ways) < 170] = 0.95
        together *= 0.5 + quality  # A miss is not the end, since it can be followed by a second try.
    return soft_max(together, 0.08 * size)
