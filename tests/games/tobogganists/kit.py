from msgspec.structs import replace

from gamenight.games.tobogganists.mountain import Mountain
from gamenight.games.tobogganists.rules import Tobogganists
from gamenight.games.tobogganists.schema import TobogganBillboard, TobogganHole, TobogganPush, TobogganRun
from gamenight.games.tobogganists.state import TobogganState
from gamenight.kit.chance import Chance, seed_from

TABLES = [
    (4, {"teams": [[0, 2], [1, 3]]}),
    (6, {"teams": [[5, 0], [1, 2], [4, 3]], "steepness": 12}),
]

RULES = Tobogganists()
SPARE_HOLES = [(100, 1250), (200, 1250)]


def mountain(cigarettes=(), billboards=(), empty=SPARE_HOLES, seats=2, **options):
    """A table without shake. Holes are given as (x, y) and numbered in that order, the cigarettes' first."""
    holes = tuple(TobogganHole(*hole) for hole in (*cigarettes, *empty))
    board = Mountain(holes, tuple(range(len(cigarettes))), tuple(TobogganBillboard(*ends) for ends in billboards))
    return TobogganState(seats, RULES.parse_options({"shake": 0, **options}), board)


def with_pad(state, *points):
    runs = [TobogganRun(n % state.seats, "touched" if p else "stuck", None, p, 0, 0, 900) for n, p in enumerate(points)]
    return replace(state, runs=tuple(runs))


def play(state, move, seed=0):
    RULES.check(state, state.to_play, move)
    return RULES.apply(state, {state.to_play: move}, Chance(seed_from(seed)))


def push(state, x=300, direction=900, speed=700, seed=0):
    """The state after a push, and its event."""
    after, events = play(state, TobogganPush(x, direction, speed), seed)
    return after, events[0]
