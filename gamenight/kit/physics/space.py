"""Collisions, by the C library inside pymunk (Munk2D, a fork of Chipmunk).

We call the library's functions as pymunk's classes do, but without those classes, which often cost more than all the
rest of a shot. That is not pymunk's public interface, so `pyproject.toml` pins its minor version.

Each shot has a new space. A space that was used before would meet simultaneous contacts in another order, and a shot's
result would then depend on the shots before it.
"""

from collections.abc import Sequence
from math import inf
from typing import Any

from pymunk import Arbiter, ShapeFilter
from pymunk._chipmunk_cffi import ffi, lib
from pymunk._collision_handler import CollisionHandler

from gamenight.kit.physics.mover import Mover
from gamenight.kit.physics.things import TENTHS, Body, Obstacle

SOLVER_ITERATIONS = 30
"""A heavy body that pins a light one to a post needs more than the usual 10."""

_MOVING, _FIXED = 1, 2
_IS_MOVING = ffi.new("cpShapeFilter *", ShapeFilter(categories=_MOVING))[0]
_ONLY_FIXED = ffi.new("cpShapeFilter *", ShapeFilter(mask=_FIXED))[0]
_ANY_TYPE = int(ffi.cast("uintptr_t", ~0))

# A space takes some 300 KB, which glibc would give back to the system after each shot and then fetch again, page by
# page. Once it has seen a larger block freed, it keeps that much: see M_MMAP_THRESHOLD in mallopt(3).
bytes(2**20)


class Space:
    """The bodies and obstacles of one shot, numbered in that order. Call `close` to free its memory."""

    def __init__(self, bodies: Sequence[Body], obstacles: Sequence[Obstacle]) -> None:
        self._space = space = lib.cpSpaceNew()
        self._solids: list[Any] = []
        self._shapes: list[Any] = []
        self._nearest = ffi.new("cpPointQueryInfo *")
        self.met: list[tuple[int, int]] = []
        """The pairs of things that have begun to touch, each with the lower number first. The reader empties it."""
        lib.cpSpaceSetIterations(space, SOLVER_ITERATIONS)
        for body in bodies:
            self._add_body(body)
        self._add_obstacles(obstacles)
        self._handler = CollisionHandler(lib.cpSpaceAddCollisionHandler(space, _ANY_TYPE, _ANY_TYPE), None)  # type: ignore[arg-type]
        self._handler.begin = _note_meeting
        self._handler.data["begin"] = self._shapes, self.met

    def _add_body(self, body: Body) -> None:
        if body.length:
            ends = (-body.length / 2, 0), (body.length / 2, 0)
            solid = lib.cpBodyNew(body.mass, lib.cpMomentForSegment(body.mass, *ends, body.radius))
            shape = lib.cpSegmentShapeNew(solid, *ends, body.radius)
            lib.cpBodySetAngle(solid, body.angle / TENTHS)
        else:
            solid = lib.cpBodyNew(body.mass, inf)
            shape = lib.cpCircleShapeNew(solid, body.radius, (0, 0))
        lib.cpBodySetPosition(solid, (body.x, body.y))
        lib.cpShapeSetElasticity(shape, body.bounce)
        lib.cpShapeSetFilter(shape, _IS_MOVING)
        self._solids.append(lib.cpSpaceAddBody(self._space, solid))
        self._shapes.append(lib.cpSpaceAddShape(self._space, shape))

    def _add_obstacles(self, obstacles: Sequence[Obstacle]) -> None:
        space, ground = self._space, lib.cpSpaceGetStaticBody(self._space)
        for obstacle in obstacles:
            if not obstacle.bounce >= 0:  # the library would abort the process
                raise ValueError(f"An obstacle needs a bounce of at least 0: {obstacle}")
            if obstacle.to:
                shape = lib.cpSegmentShapeNew(ground, (obstacle.x, obstacle.y), obstacle.to, obstacle.radius)
            else:
                shape = lib.cpCircleShapeNew(ground, obstacle.radius, (obstacle.x, obstacle.y))
            lib.cpShapeSetElasticity(shape, obstacle.bounce)
            self._shapes.append(lib.cpSpaceAddShape(space, shape))

    def close(self) -> None:
        lib.cpSpaceFree(self._space)
        for shape in self._shapes:
            lib.cpShapeFree(shape)
        for solid in self._solids:
            lib.cpBodyFree(solid)

    def remove(self, body: int) -> None:
        lib.cpSpaceRemoveShape(self._space, self._shapes[body])
        lib.cpSpaceRemoveBody(self._space, self._solids[body])

    def distance_to_obstacle(self, x: float, y: float, limit: float) -> float:
        """From a point to the nearest obstacle's surface, or `limit` if none is nearer."""
        lib.cpSpacePointQueryNearest(self._space, (x, y), limit, _ONLY_FIXED, self._nearest)
        distance: float = self._nearest.distance
        return distance

    def advance(self, steps: int, seconds: float) -> int:
        """Take up to this many steps of this length, but stop after one in which things met. Gives the steps taken."""
        step, space, met = lib.cpSpaceStep, self._space, self.met
        taken = 0
        while taken < steps and not met:
            step(space, seconds)
            taken += 1
        return taken

    def copy_from(self, mover: Mover) -> None:
        solid = self._solids[mover.index]
        lib.cpBodySetVelocity(solid, (mover.vx, mover.vy))
        if mover.spin:
            lib.cpBodySetAngularVelocity(solid, mover.spin)
        if mover.coasted:
            mover.coasted = False
            lib.cpBodySetPosition(solid, (mover.x, mover.y))
            if mover.spec.length:
                lib.cpBodySetAngle(solid, mover.angle)

    def copy_to(self, mover: Mover) -> None:
        solid = self._solids[mover.index]
        position, velocity = lib.cpBodyGetPosition(solid), lib.cpBodyGetVelocity(solid)
        mover.x, mover.y = position.x, position.y
        mover.vx, mover.vy = velocity.x, velocity.y
        if mover.spec.length:
            mover.angle, mover.spin = lib.cpBodyGetAngle(solid), lib.cpBodyGetAngularVelocity(solid)


def _note_meeting(arbiter: Arbiter, _: object, data: tuple[list[Any], list[tuple[int, int]]]) -> None:
    shapes, met = data
    pair = ffi.new("cpShape *[2]")
    lib.cpArbiterGetShapes(arbiter._arbiter, pair, pair + 1)
    first, second = shapes.index(pair[0]), shapes.index(pair[1])
    met.append((first, second) if first < second else (second, first))
